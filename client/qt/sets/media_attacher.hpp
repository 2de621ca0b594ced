#pragma once

#include "client/qt/session/window_session.hpp"
#include "client/qt/sets/word_model.hpp"
#include <QMimeData>

namespace pairlez::qt {

/// Gives the cells of a draft their pictures and recordings. Files are prepared on another thread, so a cell is found
/// again by its words.
class MediaAttacher : public QObject {
    Q_OBJECT

public:
    MediaAttacher(WindowSession& session, WordModel& words, QObject* parent)
        : QObject(parent), session_(session), words_(words) {}

    /// Whether it is a picture, a recording or a folder, and not words.
    static bool can_take(const QMimeData& content);

    /// One picture or recording goes to the cell, if that has a word. Otherwise files go by their names.
    void take(const QMimeData& content, const QModelIndex& cell);

    void attach_file(const QString& path, const QModelIndex& cell);
    void attach_recording(const std::string& wav, const QModelIndex& cell);
    void attach_by_names(const QStringList& files_and_folders);

    /// Null takes it away.
    void set(const QModelIndex& cell, Medium medium, const std::optional<std::string>& id);

    /// The cell's own, if it has one.
    std::optional<std::string> media_of(const QModelIndex& cell, Medium medium) const;

    bool has_word(const QModelIndex& cell) const;

private:
    struct Attachment {
        std::string row; ///< Its pair_key().
        int row_then = 0;
        Side side = Side::term;
        Medium medium = Medium::picture;
        std::optional<std::string> id;
    };

    struct Outcome {
        std::vector<Attachment> made;
        QStringList unmatched;
        QString refusal; ///< The first.
    };

    static void add(Outcome& outcome, Attachment place, const QString& name, const Result<std::string>& bytes,
                    const MediaStore::Shelf& shelf);
    static void apply(Draft& draft, const std::vector<Attachment>& attachments);
    Attachment place_of(const QModelIndex& cell) const;
    void attach(const QModelIndex& cell, const QString& name, std::function<Result<std::string>()> prepare);

    WindowSession& session_;
    WordModel& words_;
};

} // namespace pairlez::qt
