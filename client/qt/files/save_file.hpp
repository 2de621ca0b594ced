#pragma once

#include "client/qt/session/window_session.hpp"
#include "common/media/media_file.hpp"

#include <QWidget>

namespace pairlez::qt {

struct ExportFormat {
    const char* name;
    QString title;
    QString suffix;
    std::string (*bytes_of)(const WordSet& set, const media::Files& files); ///< Runs on another thread.
    std::vector<Medium> media;                                              ///< The files that it needs.
};

std::vector<ExportFormat> export_formats();

/// Asks for a file name, runs `write` on another thread, and shows the sentence that it returns. It does not block.
void ask_to_write(QWidget* parent, WindowSession& session, QString name, const QString& kind, const QString& suffix,
                  const std::function<QString(const QString& path)>& write);

/// The same for a file that `bytes` makes whole.
void ask_to_save(QWidget* parent, WindowSession& session, const QString& name, const QString& kind,
                 const QString& suffix, const std::function<std::string()>& bytes);

/// Returns the reason for a failure, or an empty string. An existing file is replaced only by a complete new one.
QString write_whole(const QString& path, const std::string& bytes);

/// "12 pairs written to “Pets.csv”."
QString written(int pairs, const QString& path);

/// Asks where, writes the draft's finished rows there, and says how it went. Returns at once.
void ask_to_export(QWidget* parent, WindowSession& session, const Draft& draft, const ExportFormat& format);

} // namespace pairlez::qt
