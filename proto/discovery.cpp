#include "proto/discovery.hpp"

#include "proto/json_reader.hpp"
#include "proto/json_writer.hpp"

namespace pairlez::proto {
namespace {

constexpr std::string_view search_words = R"({"type":"pairlez.search"})";

} // namespace

std::string encode_search() {
    std::string search(search_words);
    search.resize(search_size, ' ');
    return search;
}

bool is_search(std::string_view datagram) {
    return datagram.size() >= search_size && datagram.starts_with(search_words);
}

std::string encode_announcement(Announcement announcement) {
    std::string datagram = JsonWriter::text_of(announcement);
    while (datagram.size() > search_size && announcement.rooms.size() + announcement.lessons.size() > 0) {
        announcement.rooms.empty() ? announcement.lessons.pop_back() : announcement.rooms.pop_back();
        datagram = JsonWriter::text_of(announcement);
    }
    return datagram;
}

std::optional<Announcement> decode_announcement(std::string_view datagram) try {
    const Result<Json> json = parse_object(datagram);
    if (!json || !json->contains("type") || json->at("type") != Announcement::type) {
        return std::nullopt;
    }
    Announcement announcement;
    JsonReader<Strictness::tolerant>::read(*json, announcement);
    constexpr int last_port = 65535;
    return announcement.port > 0 && announcement.port <= last_port ? std::optional(announcement) : std::nullopt;
} catch (const Malformed&) {
    return std::nullopt;
}

} // namespace pairlez::proto
