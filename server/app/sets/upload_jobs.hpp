#pragma once

#include "server/app/async/fair_gate.hpp"
#include "server/app/sets/media_library.hpp"
#include "server/app/sets/set_readers.hpp"

namespace pairlez::app {

struct UploadJob {
    UploadRequest request;
    ClientSession sender; ///< It has a user and an origin, but no connection.
    std::string group;
};

/// What is done with a file once it has arrived. One worker reads them all, with groups taking turns.
class UploadJobs {
public:
    UploadJobs(const Context& context, MediaLibrary& library, const SetReaders& readers)
        : context_(context), library_(library), readers_(readers) {}

    /// What can be told before the file is sent.
    Task<std::optional<Error>> refusal_in_advance(const UploadJob& job);

    /// Gives the body of the answer.
    Task<Result<std::string>> run(const UploadJob& job, std::string_view bytes);

private:
    Task<Result<std::string>> read_word_list(const UploadJob& job, std::string_view bytes);
    Task<Result<std::string>> store_media(const UploadJob& job, std::string_view bytes);
    Task<Result<std::string>> write_set_file(const UploadJob& job);

    const Context& context_;
    MediaLibrary& library_;
    const SetReaders& readers_;
    FairGate turns_{context_.scheduler, 1, 1};
};

} // namespace pairlez::app
