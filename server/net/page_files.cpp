#include "server/net/page_files.hpp"

#include "common/base/embedded_file.hpp"

#include <zlib.h>

#include <array>
#include <map>
#include <mutex>
#include <vector>

namespace pairlez {

std::vector<EmbeddedFile> page_source_files();
std::vector<EmbeddedFile> page_asset_files();

namespace net {
namespace {

using PageFiles = std::map<std::string, PageFile, std::less<>>;

std::string_view media_type_of(std::string_view name) {
    constexpr auto types = std::to_array<std::pair<std::string_view, std::string_view>>({
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".json", "application/json"},
        {".svg", "image/svg+xml"},
        {".wav", "audio/wav"},
    });
    for (const auto& [extension, type] : types) {
        if (name.ends_with(extension)) {
            return type;
        }
    }
    return "application/octet-stream";
}

PageFiles page_files_by_path() {
    PageFiles files;
    for (const std::vector<EmbeddedFile>& group : {page_source_files(), page_asset_files()}) {
        for (const auto& [name, content] : group) {
            const std::string etag = '"' + std::to_string(std::hash<std::string_view>()(content)) + '"';
            const std::string_view path = name == "index.html" ? "" : name.substr(0, name.find(".html"));
            files['/' + std::string(path)] = {content, media_type_of(name), etag};
        }
    }
    return files;
}

} // namespace

const PageFile* page_file_at(std::string_view path) {
    static const PageFiles files = page_files_by_path();
    const auto found = files.find(path);
    return found == files.end() ? nullptr : &found->second;
}

const std::string& deflated(const PageFile& file) {
    static std::mutex making; // A window and its tests may run several servers.
    const std::scoped_lock lock(making);
    if (file.deflated.empty()) {
        uLongf size = compressBound(static_cast<uLong>(file.content.size()));
        file.deflated.resize(size);
        compress(reinterpret_cast<Bytef*>(file.deflated.data()), &size,
                 reinterpret_cast<const Bytef*>(file.content.data()), static_cast<uLong>(file.content.size()));
        file.deflated.resize(size);
    }
    return file.deflated;
}

} // namespace net
} // namespace pairlez
