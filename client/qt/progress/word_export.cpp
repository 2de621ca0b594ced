#include "client/qt/progress/word_export.hpp"

#include "client/core/word_record.hpp"
#include "client/qt/exchange/export.hpp"
#include "client/qt/wording.hpp"
#include "common/wordlist/own_export.hpp"

#include <QDateTime>

namespace pairlez::qt {
namespace {

class ProgressExport {
    Q_DECLARE_TR_FUNCTIONS(ProgressExport)
};

QString text_cell(const std::string& text) {
    return '"' + qs(wordlist::guarded(text)).replace('"', "\"\"") + '"';
}

} // namespace

std::string progress_csv(const std::vector<proto::WordRow>& words) {
    std::string csv = "\xEF\xBB\xBFWord,Translation,From,To,Success %,Chances,Recalls,Matches,Next review\r\n";
    for (const proto::WordRow& word : words) {
        const auto rate = client::tally_of(word).rate();
        const QDate due = word.due_at ? QDateTime::fromMSecsSinceEpoch(word.due_at->count()).date() : QDate();
        const QStringList cells{text_cell(word.term),
                                text_cell(word.translation),
                                text_cell(word.from),
                                text_cell(word.to),
                                rate ? QString::number(qRound(*rate * 100)) : QString(),
                                QString::number(word.chances),
                                QString::number(word.recalls),
                                QString::number(word.matches),
                                due.toString(Qt::ISODate)};
        csv += cells.join(',').toStdString() + "\r\n";
    }
    return csv;
}

void ask_to_export_progress(QWidget* parent, Session& session, const std::string& language,
                            std::vector<proto::WordRow> words) {
    ask_to_write(parent, session, ProgressExport::tr("%1 progress").arg(Wording::language(language)),
                 ProgressExport::tr("CSV for a spreadsheet"), "csv", [words = std::move(words)](const QString& path) {
                     const QString failure = write_whole(path, progress_csv(words));
                     return failure.isEmpty() ? written(static_cast<int>(words.size()), path) : failure;
                 });
}

} // namespace pairlez::qt
