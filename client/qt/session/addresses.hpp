#pragma once

#include "client/qt/session/session.hpp"

#include <QStringList>

#include <optional>

namespace pairlez::qt {

/// Where others reach the connection's server, as they would type it, the likeliest first. Empty if they cannot, and
/// nothing while the server is still opening to the LAN.
std::optional<QStringList> invitation_addresses(Session& session, const Connection& connection);

/// What a browser opens to join that room or lesson at one of those addresses.
QString invitation_link(const QString& address, const QString& code);

} // namespace pairlez::qt
