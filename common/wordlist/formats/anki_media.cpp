#include "common/wordlist/formats/formats.hpp"
#include "common/wordlist/support/strings.hpp"

#include <nlohmann/json.hpp>

namespace pairlez::wordlist {
namespace {

std::uint64_t take_number(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (int shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        number |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            break;
        }
    }
    return number;
}

/// Takes field 1, a string or a message, off the front of a Protocol Buffers message.
std::optional<std::string_view> take_first_field(std::string_view& message) {
    constexpr std::uint64_t field_1_with_a_length = 0x0A;
    if (take_number(message) != field_1_with_a_length) {
        return std::nullopt;
    }
    const std::uint64_t length = take_number(message);
    const std::string_view field = message.substr(0, length);
    message.remove_prefix(field.size());
    return field;
}

} // namespace

void list_anki_media(ZipArchive& archive, ImportJob& job) try {
    const std::string list = archive.has("media") ? archive.unpack("media", job) : "";
    const auto add = [&](std::string_view name, const std::string& entry) {
        if (archive.has(entry)) {
            job.packed.entries[text::nfc(name)] = entry;
        }
    };
    // Newer packages list their files in order, and older ones in a JSON object.
    job.packed.are_compressed = list.starts_with("\x28\xB5\x2F\xFD");
    if (job.packed.are_compressed) {
        const std::string whole = zstd_unpacked(list, job);
        std::string_view rest = whole;
        for (int number = 0; auto file = take_first_field(rest); ++number) {
            add(take_first_field(*file).value_or(""), std::to_string(number));
            job.tick(0, 1);
        }
        return;
    }
    std::string entry;
    const auto take = [&](int depth, nlohmann::json::parse_event_t event, const nlohmann::json& parsed) {
        if (depth == 1 && parsed.is_string()) {
            const auto& text = parsed.get_ref<const std::string&>();
            event == nlohmann::json::parse_event_t::key ? void(entry = text) : add(text, entry);
        }
        return depth == 0 || event == nlohmann::json::parse_event_t::key; // No value is kept.
    };
    std::ignore = nlohmann::json::parse(list, take, false);
} catch (const Refusal&) {
    job.report(0, 1); // The words can be read without their media, unless the user has cancelled.
}

} // namespace pairlez::wordlist
