#pragma once

#include "common/words/word_set.hpp"
#include "proto/discovery.hpp"
#include "server/app/access/client_session.hpp"
#include "server/app/ports/context.hpp"
#include "server/app/sets/upload.hpp"

namespace pairlez::app {

/// The whole server above its sockets, threads and database. One thread calls it.
class App {
public:
    explicit App(Context context);
    ~App();

    /// Call once, before any connection, inside a transaction: stores the built-in sets and resumes games.
    void start(Tables& tables, const std::vector<WordSet>& built_in_sets);

    std::shared_ptr<ClientSession> connect(Peer& peer, Origin origin);
    void disconnect(ClientSession& session);

    /// Answers one message, then calls `done`. The session's next message must wait until then.
    void receive(std::shared_ptr<ClientSession> session, std::string_view text, std::function<void()> done);

    /// Gives `done` leave to send the file, or the reason why not.
    void admit_upload(Origin origin, UploadRequest request, UploadAdmitted done);

    /// Parts count from 0.
    void read_media(std::string id, int part, MediaPartRead done);

    /// Gives `done` Prometheus text, or nothing unless the request is from loopback or has an admin's token.
    void metrics(Origin origin, std::string bearer, std::function<void(std::optional<std::string>)> done);

    /// The answer to a LAN search. The caller fills in the address and the port.
    proto::Announcement announcement() const;

private:
    class Features;
    std::unique_ptr<Features> features_;
};

} // namespace pairlez::app
