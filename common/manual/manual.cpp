#include "common/manual/manual.hpp"

#include "common/base/embedded_file.hpp"

#include <md4c-html.h>

#include <cctype>
#include <regex>
#include <vector>

namespace pairlez {

std::vector<EmbeddedFile> manual_source_files();

namespace {

/// As code hosts make it, so that one link serves there and here.
std::string anchor_of(std::string_view heading) {
    std::string anchor;
    for (const unsigned char letter : heading) {
        if (std::isalnum(letter) != 0 || letter == '-' || letter == ' ') {
            anchor += letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
        }
    }
    return anchor;
}

std::string with_anchors(std::string html) {
    for (const std::string_view tag : {"<h2>", "<h3>"}) {
        for (std::size_t at = html.find(tag); at != std::string::npos; at = html.find(tag, at)) {
            const std::size_t start = at + tag.size();
            html.insert(start - 1, " id=\"" + anchor_of(html.substr(start, html.find('<', start) - start)) + '"');
        }
    }
    return html;
}

std::string html_of(std::string_view markdown) {
    std::string html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
        static_cast<std::string*>(to)->append(text, size);
    };
    md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &html, MD_FLAG_TABLES | MD_FLAG_NOHTML, 0);

    // The rest of the source tree is not in the program.
    static const std::regex link_out(R"(<a href="\.\./[^"]*">(.*?)</a>)");
    return with_anchors(html.find("\"../") == std::string::npos ? html : std::regex_replace(html, link_out, "$1"));
}

} // namespace

const std::map<std::string, std::string>& manual_files() {
    static const auto files = [] {
        std::map<std::string, std::string> made;
        for (const auto& [name, content] : manual_source_files()) {
            made.emplace(name, name.ends_with(".md") ? html_of(content) : std::string(content));
        }
        return made;
    }();
    return files;
}

} // namespace pairlez
