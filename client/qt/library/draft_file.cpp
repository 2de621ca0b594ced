#include "client/qt/library/draft_file.hpp"

#include "common/words/media.hpp"

#include "client/qt/base/wording.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QUuid>

namespace pairlez::qt {

std::unique_ptr<DraftFile> DraftFile::fresh(const QDir& folder) {
    return std::make_unique<DraftFile>(folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"));
}

std::vector<std::unique_ptr<DraftFile>> DraftFile::left_in(const QDir& folder) {
    std::vector<std::unique_ptr<DraftFile>> files;
    for (const QString& name : folder.entryList({"*.json"}, QDir::Files)) {
        if (auto file = std::make_unique<DraftFile>(folder.filePath(name)); file->lock_.tryLock()) {
            files.push_back(std::move(file));
        }
    }
    return files;
}

DraftFile::DraftFile(const QString& path) : path_(path), lock_(path + ".lock") {
    lock_.setStaleLockTime(0);
}

SharedDraft DraftFile::read() const {
    QFile file(path_);
    const QJsonObject object =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    if (!object["rows"].isArray()) {
        return nullptr;
    }
    const auto text = [](const QJsonValue& value) { return value.toString().toStdString(); };
    const auto if_any = [&](const QJsonValue& value) {
        return text(value).empty() ? std::nullopt : std::optional(text(value));
    };
    Rows rows;
    for (const QJsonArray all = object["rows"].toArray(); const QJsonValue row : all) {
        rows.push_back({text(row[0]), text(row[1]), if_any(row[2]), if_any(row[3]), if_any(row[4]), if_any(row[5]),
                        if_any(row[6]), if_any(row[7])});
    }
    std::optional<WordSet> stored;
    if (object.contains("set")) {
        stored = WordSet{{.id = SetId(text(object["set"])), .revision = object["revision"].toInt()}};
    }
    const SetDetails details{text(object["name"]), text(object["from"]), text(object["to"]), text(object["language"]),
                             object["private"].toBool(true)};
    return std::make_shared<Draft>(details, std::move(rows), std::move(stored), true);
}

std::optional<QString> DraftFile::write(const Draft& draft) {
    QJsonArray rows;
    for (const WordPair& row : draft.rows()) {
        QJsonArray cells{qs(row.term), qs(row.translation), qs(row.note.value_or("")), qs(row.example.value_or(""))};
        for (const MediaSlot slot : media_slots) {
            cells.append(qs((row.*slot).value_or("")));
        }
        rows.append(cells);
    }
    const SetDetails& details = draft.details();
    QJsonObject object{{"name", qs(details.name)},         {"from", qs(details.from)},      {"to", qs(details.to)},
                       {"language", qs(details.language)}, {"private", details.is_private}, {"rows", rows}};
    // After a crash, rows that were meant for someone else's set come back as a new one.
    if (const auto& stored = draft.stored(); stored && !draft.is_lent()) {
        object["set"] = qs(stored->id.text());
        object["revision"] = stored->revision;
    }
    QDir().mkpath(QFileInfo(path_).path());
    if (!lock_.isLocked()) {
        lock_.tryLock();
    }
    QSaveFile file(path_);
    const bool written = file.open(QIODevice::WriteOnly) &&
                         file.write(QJsonDocument(object).toJson(QJsonDocument::Compact)) > 0 && file.commit();
    return written ? std::nullopt : std::optional(file.errorString());
}

void DraftFile::erase() {
    QFile::remove(path_);
    lock_.unlock();
}

} // namespace pairlez::qt
