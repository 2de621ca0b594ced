#include "client/qt/files/file_dialog.hpp"

namespace pairlez::qt {

QFileDialog* open_file_dialog(QWidget* parent, Profile& profile, const QString& title, const QStringList& filters,
                              QFileDialog::AcceptMode mode, const std::function<void(const QString&)>& chosen) {
    const QString recent = profile.recent(Profile::Recent::folder);
    auto* dialog = new QFileDialog(parent, title, recent.isEmpty() ? QDir::homePath() : recent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    dialog->setAcceptMode(mode);
    dialog->setFileMode(mode == QFileDialog::AcceptOpen ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    if (filters.isEmpty()) {
        dialog->setFileMode(QFileDialog::Directory);
    }
    dialog->resize(820, 520);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [&profile, chosen](const QString& file) {
        profile.set_recent(Profile::Recent::folder, QFileInfo(file).path());
        chosen(file);
    });
    dialog->open();
    return dialog;
}

void ask_for_word_list(QWidget* parent, Profile& profile, const std::function<void(const QString&)>& chosen) {
    open_file_dialog(parent, profile, QFileDialog::tr("Import a word list"),
                     {QFileDialog::tr("Word lists") + " (*.pairlez *.csv *.tsv *.txt *.md *.xlsx *.xls *.ods *.docx "
                                                      "*.odt *.html *.htm *.apkg *.colpkg *.kvtml *.gz)",
                      QFileDialog::tr("All files") + " (*)"},
                     QFileDialog::AcceptOpen, chosen);
}

} // namespace pairlez::qt
