#pragma once

#include <string>
#include <string_view>

namespace pairlez::net {

/// A part of the browser page: a file of client/web, or one of the desktop's pictures and sounds.
struct PageFile {
    std::string_view content;
    std::string_view type;
    std::string etag;
    mutable std::string deflated; ///< Made when it is first asked for.
};

/// Null if the page has no such file. They are all inside the program, so no path reaches the disk.
const PageFile* page_file_at(std::string_view path);

/// The content in HTTP's "deflate" coding, which is about a third of the size.
const std::string& deflated(const PageFile& file);

} // namespace pairlez::net
