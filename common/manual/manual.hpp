#pragma once

#include <map>
#include <string>

namespace pairlez {

/// The manual in docs/, by file name, for Help in the window and in the page. Its Markdown has become the body of an
/// HTML document, whose links lead to the other files by those names. It starts at "README.md".
const std::map<std::string, std::string>& manual_files();

} // namespace pairlez
