#include "client/qt/sets/media_attacher.hpp"

#include "client/qt/base/background.hpp"
#include "client/qt/base/language.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/media/preparing.hpp"
#include "common/base/limits.hpp"
#include <QDirIterator>
#include <QUrl>

namespace pairlez::qt {
namespace {

QStringList local_files_in(const QMimeData& content) {
    QStringList paths;
    for (const QUrl& url : content.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

QStringList media_among(const QStringList& files_and_folders) {
    constexpr int most_looked_at = 10 * limits::media_files_in_a_set; // Someone may drop their whole home folder.
    QStringList found;
    for (int looked_at = 0; const QString& path : files_and_folders) {
        if (looks_like_media(path) && !QFileInfo(path).isDir()) {
            found << path;
        }
        for (QDirIterator inside(path, QDir::Files, QDirIterator::Subdirectories);
             inside.hasNext() && ++looked_at < most_looked_at;) {
            if (looks_like_media(inside.next())) {
                found << inside.filePath();
            }
        }
    }
    found.sort();
    return found.mid(0, limits::media_files_in_a_set);
}

Side side_at(const QModelIndex& cell) {
    return cell.column() == WordModel::term_column ? Side::term : Side::translation;
}

} // namespace

bool MediaAttacher::can_take(const QMimeData& content) {
    const QStringList paths = local_files_in(content);
    if (!paths.isEmpty()) {
        return QFileInfo(paths.first()).isDir() || std::ranges::any_of(paths, looks_like_media);
    }
    // A spreadsheet offers a picture of the cells that were copied, beside their text.
    return content.hasImage() && (content.hasUrls() || content.text().trimmed().isEmpty());
}

void MediaAttacher::take(const QMimeData& content, const QModelIndex& cell) {
    const QStringList paths = local_files_in(content);
    if (!words_.draft()) {
        Q_EMIT session_.noticed(tr("Open a word set first."));
    } else if (paths.size() == 1 && !QFileInfo(paths.first()).isDir() && has_word(cell)) {
        attach_file(paths.first(), cell);
    } else if (!paths.isEmpty()) {
        attach_by_names(paths);
    } else if (const auto picture = content.imageData().value<QImage>(); has_word(cell) && !picture.isNull()) {
        attach(cell, {}, [picture] { return Result<std::string>(prepared_picture(picture)); });
    } else {
        Q_EMIT session_.noticed(tr("Click the word that the picture is for first."));
    }
}

void MediaAttacher::attach_file(const QString& path, const QModelIndex& cell) {
    attach(cell, QFileInfo(path).fileName(), [path] { return prepared_file(path); });
}

void MediaAttacher::attach_recording(const std::string& wav, const QModelIndex& cell) {
    attach(cell, {}, [wav] { return Result<std::string>(wav); });
}

void MediaAttacher::attach(const QModelIndex& cell, const QString& name, std::function<Result<std::string>()> prepare) {
    const auto work = [place = place_of(cell), name, prepare = std::move(prepare), shelf = session_.media().shelf()] {
        Outcome outcome;
        add(outcome, place, name, prepare(), shelf);
        return outcome;
    };
    in_background(&session_, work, [&session = session_, draft = words_.draft()](const Outcome& outcome) {
        outcome.made.empty() ? Q_EMIT session.noticed(outcome.refusal) : apply(*draft, outcome.made);
    });
}

void MediaAttacher::attach_by_names(const QStringList& files_and_folders) {
    const SharedDraft draft = words_.draft();
    const auto work = [=, rows = draft->rows(), details = draft->details(), shelf = session_.media().shelf()] {
        const QStringList paths = media_among(files_and_folders);
        std::vector<std::string> names;
        for (const QString& path : paths) {
            names.push_back(QFileInfo(path).fileName().toStdString());
        }
        Outcome outcome;
        std::vector<bool> is_matched(names.size());
        for (const auto& [file, row, side] : cells_named_by(names, rows, details.from, details.to)) {
            is_matched[file] = true;
            add(outcome, {pair_key(rows[row]), row, side}, qs(names[file]), prepared_file(paths[file]), shelf);
        }
        for (std::size_t file = 0; file < names.size(); ++file) {
            if (!is_matched[file]) {
                outcome.unmatched << qs(names[file]);
            }
        }
        return outcome;
    };
    Q_EMIT session_.noticed(tr("Reading…"));
    in_background(&session_, work, [&session = session_, draft](const Outcome& outcome) {
        apply(*draft, outcome.made);
        QStringList news{tr("%Ln files added.", nullptr, static_cast<int>(outcome.made.size())), outcome.refusal};
        if (const auto count = static_cast<int>(outcome.unmatched.size()); count > 0) {
            news << tr("%Ln are not named after one word of the set, such as “%1”.", nullptr, count)
                        .arg(Wording::isolated(outcome.unmatched.first()));
        }
        Q_EMIT session.noticed(news.join(' ').simplified());
    });
}

void MediaAttacher::set(const QModelIndex& cell, Medium medium, const std::optional<std::string>& id) {
    Attachment attachment = place_of(cell);
    attachment.medium = medium;
    attachment.id = id;
    apply(*words_.draft(), {attachment});
}

std::optional<std::string> MediaAttacher::media_of(const QModelIndex& cell, Medium medium) const {
    return words_.row_at(cell.row()).*slot_of(side_at(cell), medium);
}

bool MediaAttacher::has_word(const QModelIndex& cell) const {
    return cell.isValid() && cell.column() <= WordModel::translation_column &&
           !(words_.row_at(cell.row()).*WordModel::side_of(cell.column())).empty();
}

void MediaAttacher::add(Outcome& outcome, Attachment place, const QString& name, const Result<std::string>& bytes,
                        const MediaStore::Shelf& shelf) {
    const Result<std::string> id = bytes ? shelf.keep(*bytes) : bytes.error();
    if (id) {
        place.medium = media::kind_of(*bytes)->medium;
        place.id = *id;
        outcome.made.push_back(std::move(place));
    } else if (outcome.refusal.isEmpty()) {
        const QString why = sentence_for(id.error());
        outcome.refusal = name.isEmpty() ? why : tr("“%1” was not added. %2").arg(Wording::isolated(name), why);
    }
}

void MediaAttacher::apply(Draft& draft, const std::vector<Attachment>& attachments) {
    Rows rows = draft.rows();
    for (const Attachment& each : attachments) {
        const bool has_stayed = each.row_then < std::ssize(rows) && pair_key(rows[each.row_then]) == each.row;
        const auto row = has_stayed ? rows.begin() + each.row_then : std::ranges::find(rows, each.row, pair_key);
        if (row != rows.end()) {
            (*row).*slot_of(each.side, each.medium) = each.id;
        }
    }
    draft.set_rows(std::move(rows));
}

MediaAttacher::Attachment MediaAttacher::place_of(const QModelIndex& cell) const {
    return {pair_key(words_.row_at(cell.row())), cell.row(), side_at(cell)};
}

} // namespace pairlez::qt
