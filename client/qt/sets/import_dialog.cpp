#include "client/qt/sets/import_dialog.hpp"

#include "client/qt/base/language.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/sets/details_dialog.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/base/text.hpp"

#include <QFileInfo>
#include <QKeyEvent>
#include <QPromise>
#include <QtConcurrentRun>

namespace pairlez::qt {
namespace {

constexpr int progress_steps = 100;

void read_source(QPromise<Result<wordlist::Reading>>& promise, const ImportSource& source,
                 const wordlist::Options& options, const MediaStore::Shelf& shelf) {
    promise.setProgressRange(0, progress_steps);
    const auto progress = [&promise](double share) {
        promise.setProgressValue(static_cast<int>(share * progress_steps));
        return !promise.isCanceled();
    };
    Result<wordlist::Reading> reading =
        source.file.isEmpty()
            ? wordlist::read_pasted(source.text.toStdString(), source.html.toStdString(), options, progress)
            : wordlist::read_file(QFileInfo(source.file).filesystemFilePath(), options, progress);
    for (const auto& [id, bytes] : reading ? std::exchange(reading->media, {}) : media::Files()) {
        if (const Result<std::string> kept = shelf.keep(bytes); !kept) {
            reading = kept.error();
            break;
        }
    }
    promise.addResult(std::move(reading));
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, const Library& library, ImportSource source, const SharedDraft& open_draft,
                           bool is_paste)
    : QDialog(parent), library_(library), source_(std::move(source)),
      open_set_(open_draft ? open_draft->details() : SetDetails()), format_(ui::one_line("", "muted", "format")),
      doubts_(ui::paragraph("", "doubt", "doubts")), problem_(ui::paragraph("", "error", "problem")),
      from_(new LanguageBox("from", open_set_.from)), to_(new LanguageBox("to", open_set_.to)),
      confirm_(ui::button(tr("Import"), "confirm", [this] { accept(); }, "primary")) {
    QPushButton* one_column = ui::button(tr("Paste as one column"), "one_column", [this] {
        reject();
        Q_EMIT one_column_chosen();
    });
    options_->setFixedWidth(300);
    progress_->setObjectName("progress");
    progress_->setTextVisible(false);
    const QString title = source_.file.isEmpty() ? tr("Pasted words") : QFileInfo(source_.file).fileName();
    ui::fill_dialog(this, tr("Import"),
                    ui::column({ui::column({ui::one_line(title, "heading"), format_}, 0),
                                {ui::row({options_, {make_preview(), 1}}, 20), 1},
                                doubts_,
                                make_destination(open_draft, is_paste),
                                ui::row({one_column,
                                         {problem_, 1},
                                         {progress_, 1},
                                         ui::stretch,
                                         ui::button(tr("Cancel"), "cancel", [this] { reject(); }),
                                         confirm_})},
                               12));
    one_column->setVisible(is_paste && !source_.text.contains('\t'));
    doubts_->hide();
    confirm_->setDefault(true);
    name_->setFocus();
    resize(QSize(940, 660).boundedTo(parent->window()->size() - QSize(20, 20)));

    connect(options_, &ImportOptions::changed, this, [this] { read(); });
    connect(&reader_, &QFutureWatcherBase::progressValueChanged, progress_, &QProgressBar::setValue);
    connect(&reader_, &QFutureWatcherBase::finished, this, [this] {
        if (!reader_.isCanceled()) {
            take_reading(reader_.future().takeResult());
        }
    });
    read();
}

ImportDialog::~ImportDialog() {
    reader_.cancel();
}

QLayout* ImportDialog::make_preview() {
    pairs_tab_ = ui::button(tr("Pairs"), "tab_pairs", [this] { show_rows(); }, "tab");
    skipped_tab_ = ui::button(tr("Skipped"), "tab_skipped", [this] { show_rows(); }, "tab");
    for (QPushButton* tab : {pairs_tab_, skipped_tab_}) {
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
    }
    pairs_tab_->setChecked(true);
    rows_->set_row_height(32);
    return ui::column({ui::panel(ui::column({ui::row({pairs_tab_, skipped_tab_, ui::stretch}, 0), {rows_, 1}}, 0), 8)});
}

QLayout* ImportDialog::make_destination(const SharedDraft& open_draft, bool is_paste) {
    destination_->addItem(tr("A new set"));
    if (open_draft && (open_draft->is_mine() || is_paste)) {
        destination_->addItem(qs(open_set_.name));
        destination_->setCurrentIndex(is_paste || open_draft->rows().empty() ? 1 : 0);
    }
    destination_->setFixedWidth(210);
    name_->setObjectName("set_name");
    new_set_fields_ = ui::box(ui::row({{ui::field(tr("Name"), name_), 4},
                                       {ui::field(tr("Words are in"), from_), 3},
                                       {ui::field(tr("Translations are in"), to_), 3}}));
    for (const QComboBox* box : std::initializer_list<QComboBox*>{destination_, from_, to_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::show_destination);
    }
    QBoxLayout* row = ui::row({ui::field(tr("Put them in"), destination_), {new_set_fields_, 1000}, ui::stretch});
    new_set_fields_->setHidden(!makes_new_set());
    return row;
}

void ImportDialog::read(bool takes_media) {
    has_media_ = takes_media;
    reader_.cancel();
    confirm_->setEnabled(false);
    problem_->hide();
    progress_->reset();
    progress_->show();
    rows_->set_empty_text(tr("Reading…"));
    wordlist::Options options = options_->options();
    options.takes_media = takes_media;
    reader_.setFuture(QtConcurrent::run(&read_source, source_, options, library_.media().shelf()));
}

void ImportDialog::take_reading(Result<wordlist::Reading> reading) {
    progress_->hide();
    const std::size_t doubts_before = reading_.doubts.size();
    reading_ = reading ? std::move(*reading) : wordlist::Reading();
    reading ? options_->show_reading(reading_) : options_->show_failure(!source_.file.isEmpty());
    failure_ = reading ? "" : sentence_for(reading.error());
    const QString files =
        reading_.media_named > 0 ? tr("%Ln pictures and recordings", nullptr, reading_.media_named) : "";
    format_->setText(reading ? Wording::facts({translated(reading_.format), files}) : tr("Nothing has been imported."));

    suggest_details();
    pairs_tab_->setText(Wording::pairs(static_cast<int>(reading_.pairs.size())));
    skipped_tab_->setText(tr("%L1 skipped").arg(reading_.skipped.size()));
    for (QWidget* control : std::initializer_list<QWidget*>{confirm_, destination_, new_set_fields_}) {
        control->setEnabled(!reading_.pairs.empty());
    }
    show_rows();
    if (has_media_ && reading_.doubts.size() == doubts_before) { // Otherwise the player reads first what was left out.
        accept();
    }
}

void ImportDialog::suggest_details() {
    if (const std::pair named(reading_.from, reading_.to); std::exchange(named_languages_, named) != named) {
        // If the list names only one language, the other is taken from the open set.
        const auto other_than = [this](const std::string& tag) {
            return tag == open_set_.from ? open_set_.to : open_set_.from;
        };
        if (!named.first.empty() || !named.second.empty()) {
            from_->select(named.first.empty() ? other_than(named.second) : named.first);
            to_->select(named.second.empty() ? other_than(named.first) : named.second);
        }
    }
    if (std::exchange(named_after_sheet_, reading_.sheet) != reading_.sheet && !name_->isModified()) {
        const QString stem = source_.file.isEmpty() ? tr("My words") : QFileInfo(source_.file).completeBaseName();
        name_->setText(
            qs(library_.unused_name(text::clean(reading_.title.empty() ? stem.toStdString() : reading_.title))));
        name_->setCursorPosition(0);
    }
}

void ImportDialog::show_doubts() {
    QStringList doubts;
    std::ranges::transform(reading_.doubts, std::back_inserter(doubts), &translated);
    if (makes_new_set() && !reading_.pairs.empty() && (reading_.from.empty() || reading_.to.empty())) {
        doubts << tr("The list does not name its languages. Check them below.");
    }
    ui::say(doubts_, failure_.isEmpty() ? doubts.join('\n') : failure_);
    ui::set_role(doubts_, failure_.isEmpty() ? "doubt" : "failure");
}

void ImportDialog::show_rows() {
    show_doubts();
    if (pairs_tab_->isChecked()) {
        rows_->set_columns({{Wording::language(makes_new_set() ? from_->tag() : open_set_.from)},
                            {Wording::language(makes_new_set() ? to_->tag() : open_set_.to)}});
        rows_->set_rows(reading_.pairs.size(), [this](int row) {
            return QStringList{qs(reading_.pairs[row].term), qs(reading_.pairs[row].translation)};
        });
        rows_->set_empty_text(reading_.is_text ? tr("No pairs were found. Try another separator.")
                                               : tr("There is nothing to import."));
    } else {
        rows_->set_columns({{tr("Line"), 64, Qt::AlignRight}, {tr("Text")}, {tr("Why it was skipped")}});
        rows_->set_rows(reading_.skipped.size(), [this](int row) {
            const wordlist::Skipped& skipped = reading_.skipped[row];
            return QStringList{QString::number(skipped.line), qs(skipped.text), translated(skipped.reason)};
        });
        rows_->set_empty_text(tr("Nothing was skipped."));
    }
}

void ImportDialog::show_destination() {
    new_set_fields_->setVisible(makes_new_set());
    show_rows();
}

/// Enter in a separator's field means "try this one", not "import".
void ImportDialog::keyPressEvent(QKeyEvent* event) {
    const bool is_enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!is_enter || !options_->isAncestorOf(focusWidget())) {
        QDialog::keyPressEvent(event);
    }
}

void ImportDialog::accept() {
    const bool is_as_named = !reading_.language.empty() && from_->tag() == reading_.from && to_->tag() == reading_.to;
    const SetDetails details{text::clean(name_->text().toStdString()), from_->tag(), to_->tag(),
                             is_as_named ? reading_.language : likely_learnt(from_->tag(), to_->tag())};
    ui::say(problem_, makes_new_set() ? fault_in_details(details) : "");
    if (!problem_->isHidden() || !confirm_->isEnabled()) {
        return;
    }
    if (reading_.media_named > 0 && !has_media_) {
        read(true);
    } else {
        QDialog::accept();
        makes_new_set() ? Q_EMIT new_set_chosen(details, reading_.pairs) : Q_EMIT addition_chosen(reading_.pairs);
    }
}

} // namespace pairlez::qt
