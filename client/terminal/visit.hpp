#pragma once

#include "client/core/history_copier.hpp"
#include "client/terminal/session.hpp"

namespace pairlez::terminal {

/// While it lasts, what the player does on someone else's server is copied to their home.
class Visit {
public:
    /// If home cannot be reached, it says so and copies nothing.
    Visit(Session& session, Connection& player);
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    /// Gives up the seat, and waits a moment for the last copy.
    ~Visit();

private:
    Console& console_;
    Connection& player_;
    Connection* home_ = nullptr;
    std::optional<client::HistoryCopier> copier_;
};

} // namespace pairlez::terminal
