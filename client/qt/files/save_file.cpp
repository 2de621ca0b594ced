#include "client/qt/files/save_file.hpp"

#include "client/qt/base/language.hpp"

#include "client/qt/base/background.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/files/file_dialog.hpp"
#include "client/qt/files/printed_cards.hpp"
#include "client/qt/files/printed_list.hpp"
#include "common/wordlist/writer.hpp"

#include <QRegularExpression>
#include <QSaveFile>

namespace pairlez::qt {
namespace {

class Exporting {
    Q_DECLARE_TR_FUNCTIONS(Exporting)
};

QString file_name(const QString& path) {
    return Wording::isolated(QFileInfo(path).fileName());
}

template <std::string (*write)(const WordSet&)>
std::string from_words_alone(const WordSet& set, const media::Files& /*files*/) {
    return write(set);
}

std::vector<std::string> media_for(const ExportFormat& format, Rows rows) {
    for (const Medium medium : {Medium::picture, Medium::sound}) {
        for (WordPair& row : std::ranges::count(format.media, medium) == 0 ? std::span(rows) : std::span<WordPair>()) {
            (row.*slot_of(Side::term, medium)).reset();
            (row.*slot_of(Side::translation, medium)).reset();
        }
    }
    return uploaded_media(rows);
}

/// Returns a sentence that reports success or failure.
QString write_export(const QString& path, const SetDetails& details, const Rows& rows, const ExportFormat& format,
                     const media::Files& files) {
    const SetCheck review = check_rows(rows);
    if (review.pairs.empty()) {
        return Exporting::tr("The set has no finished pairs, so “%1” was not written.").arg(file_name(path));
    }
    const std::string bytes = format.bytes_of(
        {{.name = details.name, .from = details.from, .to = details.to, .language = details.language}, review.pairs},
        files);
    if (QString failure = write_whole(path, bytes); !failure.isEmpty()) {
        return failure;
    }
    const QString done = written(static_cast<int>(review.pairs.size()), path);
    return review.left_out == 0 ? done : done + ' ' + Exporting::tr("The marked rows are left out.");
}

} // namespace

std::vector<ExportFormat> export_formats() {
    return {
        {"export_set",
         Exporting::tr("Pairlez set, with pictures and sounds"),
         "pairlez",
         &wordlist::to_set_file,
         {Medium::picture, Medium::sound}},
        {"export_csv", Exporting::tr("CSV for a spreadsheet"), "csv",
         [](const WordSet& set, const media::Files&) { return wordlist::to_csv(set, wordlist::csv_separator()); }},
        {"export_anki", Exporting::tr("Anki text"), "txt", &from_words_alone<wordlist::to_anki_text>},
        {"export_pdf", Exporting::tr("PDF of cards to print"), "pdf", &to_printed_cards, {Medium::picture}},
        {"export_list", Exporting::tr("PDF of the list to print"), "pdf", &from_words_alone<to_printed_list>},
        {"export_test", Exporting::tr("PDF of a test, with its answer key"), "pdf", &from_words_alone<to_printed_test>},
    };
}

void ask_to_write(QWidget* parent, WindowSession& session, QString name, const QString& kind, const QString& suffix,
                  const std::function<QString(const QString& path)>& write) {
    static const QRegularExpression unfit_for_a_file(R"(^\.|[/\\:*?"<>|])");
    constexpr int longest_stem = 60;
    QFileDialog* dialog =
        open_file_dialog(parent, session.profile(), Exporting::tr("Export"), {QString("%1 (*.%2)").arg(kind, suffix)},
                         QFileDialog::AcceptSave, [&session, write](const QString& path) {
                             in_background(
                                 &session, [=] { return write(path); },
                                 [&session](const QString& news) { Q_EMIT session.noticed(news); });
                         });
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(name.replace(unfit_for_a_file, "-").left(longest_stem) + '.' + suffix);
}

void ask_to_save(QWidget* parent, WindowSession& session, const QString& name, const QString& kind,
                 const QString& suffix, const std::function<std::string()>& bytes) {
    ask_to_write(parent, session, name, kind, suffix, [bytes](const QString& path) {
        const QString failure = write_whole(path, bytes());
        return failure.isEmpty() ? Exporting::tr("“%1” has been saved.").arg(file_name(path)) : failure;
    });
}

QString write_whole(const QString& path, const std::string& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) < 0 || !file.commit()) {
        return Exporting::tr("“%1” could not be written: %2.").arg(file_name(path), file.errorString());
    }
    return {};
}

QString written(int pairs, const QString& path) {
    return Exporting::tr("%1 written to “%2”.").arg(Wording::pairs(pairs), file_name(path));
}

void ask_to_export(QWidget* parent, WindowSession& session, const Draft& draft, const ExportFormat& format) {
    const auto ask = [parent, &session, details = draft.details(), rows = draft.rows(),
                      format](const Result<std::shared_ptr<media::Files>>& files) {
        if (!files) {
            Q_EMIT session.noticed(sentence_for(files.error()));
            return;
        }
        ask_to_write(parent, session, qs(details.name), format.title, format.suffix,
                     [=](const QString& path) { return write_export(path, details, rows, format, **files); });
    };
    session.media().load_all(media_for(format, draft.rows()), parent, ask);
}

} // namespace pairlez::qt
