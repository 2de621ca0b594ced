#pragma once

#include "client/core/media_transfer.hpp"
#include "client/qt/media/image.hpp"
#include "common/media/media_file.hpp"
#include <QCache>
#include <QDeadlineTimer>
#include <QDir>
#include <QPointer>
#include <deque>
#include <set>

namespace pairlez::qt {

/// The pictures and recordings that the window has come across. A file has the same id on every server, so it is taken
/// from whichever has it.
class MediaStore : public QObject {
    Q_OBJECT

public:
    using Places = std::function<std::vector<client::HttpPlace>()>;
    using Loaded = std::function<void(const Result<std::string>& bytes)>;

    /// Files that no server has yet. Any thread may use it.
    class Shelf {
    public:
        explicit Shelf(QString folder) : folder_(std::move(folder)) {}

        /// Gives the id.
        Result<std::string> keep(const std::string& bytes) const;

        /// Call once a set on the home server has them. The ids must be sorted.
        void release(const std::vector<std::string>& ids) const;

        QString path_of(const std::string& id) const;

    private:
        QString folder_;
    };

    MediaStore(client::Network& network, const std::filesystem::path& data_dir, Places places);

    client::Network& network() { return network_; }
    const Shelf& shelf() const { return shelf_; }

    /// Null until it has been fetched and decoded, which this begins. `picture_ready` then follows.
    SharedImage picture(const std::optional<std::string>& id);

    /// So that they are there when their cards turn.
    void fetch_ahead(const std::vector<std::string>& ids);

    /// `loaded` is called later, unless `context` has gone. The error is `not_found` if no server has the file.
    void load(const std::string& id, const QObject* context, Loaded loaded);

    /// The same for all of a set's, as long as one file can hold them.
    void load_all(const std::vector<std::string>& ids, const QObject* context,
                  const std::function<void(const Result<std::shared_ptr<media::Files>>&)>& loaded);

    int pictures_decoded() const { return pictures_decoded_; }

Q_SIGNALS:
    void picture_ready();

private:
    /// A picture keeps only its image, and a recording only its bytes.
    struct Cached {
        SharedImage image;
        std::string bytes;
    };

    struct Wanted {
        std::string id;
        QPointer<const QObject> context;
        Loaded loaded;
    };

    void fetch_into_cache(const std::string& id);
    void start_next();
    void fetch_from(std::vector<client::HttpPlace> places, const Wanted& wanted, const Error& so_far);
    void finish(const Wanted& wanted, const Result<std::string>& bytes);

    client::Network& network_;
    Shelf shelf_;
    Places places_;
    QCache<QString, Cached> cache_;
    std::map<std::string, QDeadlineTimer> not_again_until_; ///< Those that are on their way, or have just failed.
    std::deque<Wanted> waiting_;
    int under_way_ = 0;
    int pictures_decoded_ = 0;
};

} // namespace pairlez::qt
