#pragma once

#include "common/base/result.hpp"
#include "common/words/media.hpp"

#include <map>

namespace pairlez::media {

/// Bytes by their ids.
using Files = std::map<std::string, std::string>;

struct FileKind {
    Medium medium = Medium::picture;
    std::string_view type; ///< For HTTP.
    std::string_view extension;
};

/// Told by how the bytes begin. Null for a kind that Pairlez does not take.
const FileKind* kind_of(std::string_view bytes);

/// The kind of a file that is readable and within the limits. It decodes a recording, so it takes a while.
Result<FileKind> checked_file(std::string_view bytes);

/// A hash of the content. So a file is stored once, has one id on every server, and cannot be named without having it.
std::string id_of(std::string_view bytes);

std::string as_base64(std::string_view bytes);

} // namespace pairlez::media
