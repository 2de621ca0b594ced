#include "server/net/page_files.hpp"

#include "common/manual/manual.hpp"

#include "common/base/embedded_file.hpp"

#include <zlib.h>

#include <array>
#include <map>
#include <mutex>
#include <vector>

namespace pairlez {

std::vector<EmbeddedFile> page_script_files();
std::vector<EmbeddedFile> page_source_files();
std::vector<EmbeddedFile> page_asset_files();

namespace net {
namespace {

using PageFiles = std::map<std::string, PageFile, std::less<>>;

constexpr std::string_view manual_path = "/manual/";

std::string_view media_type_of(std::string_view name) {
    constexpr auto types = std::to_array<std::pair<std::string_view, std::string_view>>({
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".json", "application/json"},
        {".md", "text/html; charset=utf-8"},
        {".png", "image/png"},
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

PageFile page_file(std::string_view name, std::string_view content) {
    return {content, media_type_of(name), '"' + std::to_string(std::hash<std::string_view>()(content)) + '"'};
}

PageFiles page_files_by_path() {
    PageFiles files;
    for (const std::vector<EmbeddedFile>& group : {page_script_files(), page_source_files(), page_asset_files()}) {
        for (const auto& [name, content] : group) {
            const std::string_view path = name == "index.html" ? "" : name.substr(0, name.find(".html"));
            files['/' + std::string(path)] = page_file(name, content);
        }
    }
    return files;
}

/// Each chapter takes the place of the comment in client/web/manual.html.
PageFiles manual_files_by_path(std::string_view frame) {
    static std::map<std::string, std::string> contents = manual_files();
    PageFiles files;
    for (auto& [name, content] : contents) {
        if (name.ends_with(".md")) {
            content = std::string(frame).insert(frame.find("<!--"), content);
        }
        files[std::string(manual_path) + name] = page_file(name, content);
    }
    return files;
}

const PageFile* file_among(const PageFiles& files, std::string_view path) {
    const auto found = files.find(path);
    return found == files.end() ? nullptr : &found->second;
}

} // namespace

const PageFile* page_file_at(std::string_view path) {
    static const PageFiles files = page_files_by_path();
    if (path.starts_with(manual_path)) {
        static const PageFiles manual = manual_files_by_path(files.at("/manual").content);
        return file_among(manual, path);
    }
    return file_among(files, path == "/manual" ? "" : path);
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
