#include "client/qt/media/media_store.hpp"

#include "client/qt/base/background.hpp"
#include "client/qt/base/wording.hpp"
#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include <QSaveFile>

namespace pairlez::qt {

Result<std::string> MediaStore::Shelf::keep(const std::string& bytes) const {
    std::string id = media::id_of(bytes);
    QDir().mkpath(folder_);
    QSaveFile file(path_of(id));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) < 0 || !file.commit()) {
        return Error(ErrorCode::storage_failed, msg::cannot_save);
    }
    return id;
}

void MediaStore::Shelf::release(const std::vector<std::string>& ids) const {
    QDir folder(folder_);
    for (const QString& name : ids.empty() ? QStringList() : folder.entryList(QDir::Files)) {
        if (std::ranges::binary_search(ids, name.toStdString())) {
            folder.remove(name);
        }
    }
}

QString MediaStore::Shelf::path_of(const std::string& id) const {
    return QDir(folder_).filePath(is_media_id(id) ? qs(id) : "none");
}

MediaStore::MediaStore(client::Network& network, const std::filesystem::path& data_dir, Places places)
    : network_(network), shelf_(qs((data_dir / "drafts" / "media").string())), places_(std::move(places)),
      cache_(96 * limits::mib) {}

SharedImage MediaStore::picture(const std::optional<std::string>& id) {
    if (!id) {
        return nullptr;
    }
    if (const std::optional<std::string> name = built_in_picture(*id)) {
        const Image* drawing = Image::picture(*name);
        return drawing != nullptr ? SharedImage(drawing, [](const Image*) {}) : nullptr; // It lasts for good.
    }
    fetch_into_cache(*id);
    const Cached* cached = cache_.object(qs(*id));
    return cached != nullptr ? cached->image : nullptr;
}

void MediaStore::fetch_ahead(const std::vector<std::string>& ids) {
    constexpr std::size_t most_on_a_board = std::size_t{4} * limits::most_pairs;
    for (const std::string& id : std::span(ids).first(std::min(ids.size(), most_on_a_board))) {
        picture(id);
    }
}

void MediaStore::fetch_into_cache(const std::string& id) {
    if (cache_.contains(qs(id)) || (not_again_until_.contains(id) && !not_again_until_.at(id).hasExpired())) {
        return;
    }
    not_again_until_[id] = QDeadlineTimer::Forever;
    load(id, this, [this, id](const Result<std::string>& bytes) {
        if (!bytes) {
            not_again_until_[id] = QDeadlineTimer(std::chrono::seconds(3));
            return;
        }
        const media::FileKind* kind = media::kind_of(*bytes);
        const bool is_picture = kind != nullptr && kind->medium == Medium::picture;
        in_background(
            this, [=] { return is_picture ? Cached{Image::load(id, *bytes)} : Cached{nullptr, *bytes}; },
            [this, id, is_picture](Cached made) {
                const qsizetype cost = 1024 + std::ssize(made.bytes) + (made.image ? made.image->bytes() : 0);
                cache_.insert(qs(id), new Cached(std::move(made)), cost);
                not_again_until_.erase(id);
                if (is_picture) {
                    ++pictures_decoded_;
                    Q_EMIT picture_ready();
                }
            });
    });
}

void MediaStore::load(const std::string& id, const QObject* context, Loaded loaded) {
    if (const Cached* cached = cache_.object(qs(id)); cached != nullptr && !cached->bytes.empty()) {
        QTimer::singleShot(0, context, [loaded = std::move(loaded), bytes = cached->bytes] { loaded(bytes); });
        return;
    }
    waiting_.push_back({id, context, std::move(loaded)});
    start_next();
}

void MediaStore::load_all(const std::vector<std::string>& ids, const QObject* context,
                          const std::function<void(const Result<std::shared_ptr<media::Files>>&)>& loaded) {
    struct Gathering {
        std::shared_ptr<media::Files> files = std::make_shared<media::Files>();
        std::size_t bytes = 0;
        QPointer<QObject> run; ///< Deleting it drops the files that are still to come.
    };
    const auto all = std::make_shared<Gathering>();
    if (ids.empty()) {
        loaded(all->files);
        return;
    }
    all->run = new QObject(this);
    const auto end = [all, loaded, alive = QPointer(context)](const Result<std::shared_ptr<media::Files>>& outcome) {
        if (all->run.isNull()) {
            return;
        }
        std::exchange(all->run, nullptr)->deleteLater();
        if (!alive.isNull()) {
            loaded(outcome);
        }
    };
    for (const std::string& id : ids) {
        load(id, all->run, [=, count = ids.size()](const Result<std::string>& bytes) {
            if (!bytes) {
                end(bytes.error());
                return;
            }
            all->bytes += bytes->size();
            (*all->files)[id] = *bytes;
            if (all->bytes > limits::media_in_a_file) {
                end(Error(ErrorCode::bad_request, msg::set_file_too_large(limits::media_in_a_file / limits::mib)));
            } else if (all->files->size() == count) {
                end(all->files);
            }
        });
    }
}

/// The newest wish goes first, since that is what the player is looking at.
void MediaStore::start_next() {
    constexpr int most_at_once = 4;
    while (under_way_ < most_at_once && !waiting_.empty()) {
        const Wanted wanted = std::move(waiting_.back());
        waiting_.pop_back();
        if (wanted.context.isNull()) {
            continue;
        }
        ++under_way_;
        const auto read_shelf = [path = shelf_.path_of(wanted.id)] {
            QFile file(path);
            return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
        };
        in_background(this, read_shelf, [this, wanted](const std::string& bytes) {
            const Error nowhere(ErrorCode::not_found, msg::no_such_media);
            bytes.empty()
                ? fetch_from(is_media_id(wanted.id) ? places_() : std::vector<client::HttpPlace>(), wanted, nowhere)
                : finish(wanted, bytes);
        });
    }
}

void MediaStore::fetch_from(std::vector<client::HttpPlace> places, const Wanted& wanted, const Error& so_far) {
    if (places.empty()) {
        finish(wanted, so_far);
        return;
    }
    const client::HttpPlace place = places.front();
    places.erase(places.begin());
    client::fetch_media(network_, place, wanted.id, [=, this, alive = QPointer(this)](Result<std::string> bytes) {
        if (!alive) {
            return;
        }
        // A stranger's server must not be able to put another picture in the place of one's own.
        if (bytes && media::id_of(*bytes) == wanted.id) {
            finish(wanted, bytes);
        } else {
            fetch_from(places, wanted, bytes || bytes.error().code == ErrorCode::not_found ? so_far : bytes.error());
        }
    });
}

void MediaStore::finish(const Wanted& wanted, const Result<std::string>& bytes) {
    --under_way_;
    if (!wanted.context.isNull()) {
        wanted.loaded(bytes);
    }
    start_next();
}

} // namespace pairlez::qt
