#pragma once

#include "common/media/media_file.hpp"
#include "proto/editing.hpp"
#include "server/app/access/allowances.hpp"
#include "server/app/sets/upload.hpp"

namespace pairlez::app {

/// The files that a set gains and loses when it is saved.
class MediaChange {
public:
    MediaChange(const std::vector<std::string>& before, const WordSet& after);

    /// Saves nothing if the set names a file that is not here.
    std::optional<Error> save_with(const WordSet& set, Tables& tables) const;

private:
    std::vector<std::string> added_;
    std::vector<std::string> removed_;
};

/// Stores and serves pictures and recordings.
class MediaLibrary {
public:
    MediaLibrary(const Context& context, Allowances& allowances) : context_(context), allowances_(allowances) {}

    Handled<proto::MediaMissing> handle(Caller caller, proto::MediaMissing request);

    /// Takes that many bytes from what the sender may store, or says why not.
    Task<std::optional<Error>> make_room(const ClientSession& sender, std::size_t bytes);

    /// The file must have been checked. Gives its id.
    Task<std::string> add(const UserId& user, std::string_view bytes);

    /// The files of a set, unless they are more than `most_bytes` in all.
    Task<Result<media::Files>> files_of(const WordSet& set, std::size_t most_bytes);

    Detached read_part(std::string id, int index, MediaPartRead done);

private:
    const Context& context_;
    Allowances& allowances_;
};

} // namespace pairlez::app
