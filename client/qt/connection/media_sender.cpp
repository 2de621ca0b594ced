#include "client/qt/connection/media_sender.hpp"

#include "common/base/message_ids.hpp"

namespace pairlez::qt {
namespace {

/// Sends one file after another, and then deletes itself.
class MediaSender : public QObject {
public:
    MediaSender(ServerConnection& connection, MediaStore& store, std::vector<std::string> ids, QObject* context,
                MediaSent sent)
        : QObject(context), place_(connection.client().http_place()), token_(connection.client().token()),
          store_(store), ids_(std::move(ids)), sent_(std::move(sent)) {}

    void send_next() {
        if (ids_.empty()) {
            finish(lost_);
            return;
        }
        store_.load(ids_.back(), this, [this](const Result<std::string>& bytes) {
            const std::string id = std::move(ids_.back());
            ids_.pop_back();
            if (bytes) {
                upload(*bytes);
            } else if (bytes.error().code == ErrorCode::not_found) {
                lost_.push_back(id);
                send_next();
            } else {
                finish(bytes.error());
            }
        });
    }

private:
    void upload(const std::string& bytes) {
        client::upload_media(store_.network(), place_, token_, bytes,
                             [alive = QPointer(this)](const Result<std::string>& answer) {
                                 if (alive) {
                                     answer ? alive->send_next() : alive->finish(answer.error());
                                 }
                             });
    }

    void finish(const Result<std::vector<std::string>>& outcome) {
        deleteLater();
        sent_(outcome);
    }

    client::HttpPlace place_;
    std::string token_;
    MediaStore& store_;
    std::vector<std::string> ids_;
    std::vector<std::string> lost_;
    MediaSent sent_;
};

} // namespace

void send_media(ServerConnection& connection, MediaStore& store, const std::vector<std::string>& ids, QObject* context,
                const MediaSent& sent) {
    if (ids.empty()) {
        sent(ids);
        return;
    }
    connection.call(proto::MediaMissing{{ids}}, context,
                    [=, &connection, &store](const Result<proto::MediaIds>& missing) {
                        if (missing) {
                            (new MediaSender(connection, store, missing->media, context, sent))->send_next();
                        } else if (missing.error().code == ErrorCode::unknown_type) {
                            sent(Error(ErrorCode::unknown_type, msg::server_without_media));
                        } else {
                            sent(missing.error());
                        }
                    });
}

void remove_media(std::vector<WordPair>& pairs, const std::vector<std::string>& ids) {
    const std::set<std::string> gone(ids.begin(), ids.end());
    for (WordPair& pair : pairs) {
        for (const MediaSlot slot : media_slots) {
            if (gone.contains((pair.*slot).value_or(""))) {
                (pair.*slot).reset();
            }
        }
    }
}

} // namespace pairlez::qt
