#pragma once

#include "client/qt/session/session.hpp"

#include <QWidget>

namespace pairlez::qt {

struct ExportFormat {
    const char* name;
    QString title;
    QString suffix;
    std::string (*bytes_of)(const WordSet& set); ///< Runs on another thread.
};

std::vector<ExportFormat> export_formats();

/// Asks where, writes the draft's finished rows there, and says how it went. Returns at once.
void ask_to_export(QWidget* parent, Session& session, const Draft& draft, const ExportFormat& format);

} // namespace pairlez::qt
