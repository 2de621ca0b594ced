#pragma once

#include <string>
#include <string_view>

namespace pairlez::net {

/// A part of the browser page: a file of client/web, or one of the desktop's pictures and sounds.
struct PageFile {
    std::string_view content;
    std::string_view type;
    std::string etag;
};

/// Null if the page has no such file. They are all inside the program, so no path reaches the disk.
const PageFile* page_file_at(std::string_view path);

} // namespace pairlez::net
