#pragma once

#include "client/qt/base/profile.hpp"

#include <QFileDialog>

namespace pairlez::qt {

/// Opens in the folder last used, and returns at once. Without `filters` it asks for a folder.
QFileDialog* open_file_dialog(QWidget* parent, Profile& profile, const QString& title, const QStringList& filters,
                              QFileDialog::AcceptMode mode, const std::function<void(const QString&)>& chosen);

void ask_for_word_list(QWidget* parent, Profile& profile, const std::function<void(const QString&)>& chosen);

} // namespace pairlez::qt
