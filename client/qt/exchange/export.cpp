#include "client/qt/exchange/export.hpp"

#include "client/qt/background.hpp"
#include "client/qt/exchange/file_dialog.hpp"
#include "client/qt/exchange/printed_cards.hpp"
#include "client/qt/wording.hpp"
#include "common/wordlist/writer.hpp"

#include <QRegularExpression>
#include <QSaveFile>

namespace pairlez::qt {
namespace {

class Exporting {
    Q_DECLARE_TR_FUNCTIONS(Exporting)
};

/// Gives a sentence about how it went. A file that was there is replaced only by a whole new one.
QString write_export(const QString& path, const SetDetails& details, const Rows& rows, const ExportFormat& format) {
    const SetReview review = review_of(rows);
    const QString name = Wording::isolated(QFileInfo(path).fileName());
    if (review.pairs.empty()) {
        return Exporting::tr("The set has no finished pairs, so “%1” was not written.").arg(name);
    }
    const std::string bytes = format.bytes_of(
        {{.name = details.name, .from = details.from, .to = details.to, .language = details.language}, review.pairs});
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) < 0 || !file.commit()) {
        return Exporting::tr("“%1” could not be written: %2.").arg(name, file.errorString());
    }
    const QString done =
        Exporting::tr("%1 written to “%2”.").arg(Wording::pairs(static_cast<int>(review.pairs.size())), name);
    return review.left_out == 0 ? done : done + ' ' + Exporting::tr("The marked rows are left out.");
}

} // namespace

std::vector<ExportFormat> export_formats() {
    return {
        {"export_csv", Exporting::tr("CSV for a spreadsheet"), "csv", &wordlist::to_csv},
        {"export_anki", Exporting::tr("Anki text"), "txt", &wordlist::to_anki_text},
        {"export_pdf", Exporting::tr("PDF of cards to print"), "pdf", &to_printed_cards},
    };
}

void ask_to_export(QWidget* parent, Session& session, const Draft& draft, const ExportFormat& format) {
    static const QRegularExpression unfit_for_a_file(R"(^\.|[/\\:*?"<>|])");
    constexpr int longest_stem = 60;
    QFileDialog* dialog =
        open_file_dialog(parent, session.profile(), Exporting::tr("Export"),
                         {QString("%1 (*.%2)").arg(format.title, format.suffix)}, QFileDialog::AcceptSave,
                         [&session, details = draft.details(), rows = draft.rows(), format](const QString& path) {
                             in_background(
                                 &session, [=] { return write_export(path, details, rows, format); },
                                 [&session](const QString& news) { Q_EMIT session.noticed(news); });
                         });
    dialog->setDefaultSuffix(format.suffix);
    dialog->selectFile(qs(draft.details().name).replace(unfit_for_a_file, "-").left(longest_stem) + '.' +
                       format.suffix);
}

} // namespace pairlez::qt
