#pragma once

#include "common/base/result.hpp"
#include "server/app/access/client_session.hpp"

#include <functional>
#include <map>
#include <memory>

namespace pairlez::app {

/// A file that someone is about to send, as its HTTP header announces it.
struct UploadRequest {
    /// `set_file` goes the other way. It is here because it takes a share of memory just as an upload does.
    enum class Kind : std::uint8_t { word_list, class_list, media, set_file };

    Kind kind = Kind::word_list;
    std::string bearer;
    std::size_t bytes = 0;
    std::map<std::string, std::string> options;
};

/// Leave to send that file. It holds the sender's share of memory until it is destroyed.
class Upload {
public:
    using Read = std::function<void(Result<std::string> answer)>;

    virtual ~Upload() = default;

    /// The upload and the bytes must last until `done` is called.
    virtual void read(std::string_view bytes, Read done) = 0;
};

using UploadAdmitted = std::function<void(Result<std::unique_ptr<Upload>>)>;

/// Some of a picture or a recording that is being fetched.
struct MediaPart {
    std::string type;
    std::size_t size = 0; ///< Of the whole file.
    std::string bytes;
    bool is_last = false;
};

using MediaPartRead = std::function<void(Result<MediaPart>)>;

} // namespace pairlez::app
