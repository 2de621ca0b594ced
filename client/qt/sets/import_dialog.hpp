#pragma once

#include "client/qt/library/library.hpp"
#include "client/qt/sets/import_options.hpp"
#include "client/qt/widgets/language_box.hpp"
#include "client/qt/widgets/read_only_table.hpp"

#include <QDialog>
#include <QFutureWatcher>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace pairlez::qt {

/// A file, or else what was pasted or dropped.
struct ImportSource {
    QString file;
    QString text;
    QString html;
};

/// Shows how a word list reads, and changes nothing until the player accepts it.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `open_draft`, if there is one, is offered as a place for the words, and is the first choice for a paste into it.
    ImportDialog(QWidget* parent, const Library& library, ImportSource source, const SharedDraft& open_draft,
                 bool is_paste);
    ~ImportDialog() override;

Q_SIGNALS:
    void new_set_chosen(const pairlez::qt::SetDetails& details, const pairlez::qt::Rows& rows);
    void addition_chosen(const pairlez::qt::Rows& rows);
    void one_column_chosen();

private:
    QLayout* make_preview();
    QLayout* make_destination(const SharedDraft& open_draft, bool is_paste);
    void read(bool takes_media = false);
    void take_reading(Result<wordlist::Reading> reading);
    void suggest_details();
    void show_rows();
    void show_destination();
    bool makes_new_set() const { return destination_->currentIndex() == 0; }
    void show_doubts();
    void keyPressEvent(QKeyEvent* event) override;
    void accept() override;

    const Library& library_;
    ImportSource source_;
    SetDetails open_set_;
    wordlist::Reading reading_;
    std::pair<std::string, std::string> named_languages_; ///< The languages that the list last named.
    std::optional<int> named_after_sheet_;
    QString failure_;
    bool has_media_ = false; ///< They are unpacked only once the player has accepted the words.
    QFutureWatcher<Result<wordlist::Reading>> reader_;
    ImportOptions* options_ = new ImportOptions;
    QLabel* format_;
    QLabel* doubts_;
    QLabel* problem_;
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* pairs_tab_ = nullptr;
    QPushButton* skipped_tab_ = nullptr;
    ReadOnlyTable* rows_ = new ReadOnlyTable("preview");
    ComboBox* destination_ = new ComboBox("destination");
    QLineEdit* name_ = new QLineEdit;
    LanguageBox* from_;
    LanguageBox* to_;
    QWidget* new_set_fields_ = nullptr;
    QPushButton* confirm_;
};

} // namespace pairlez::qt
