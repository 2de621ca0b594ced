#include "common/wordlist/support/pair_fields.hpp"
#include "common/wordlist/writer.hpp"

#include <nlohmann/json.hpp>
#include <zip.h>

#include <memory>

namespace pairlez::wordlist {

std::string to_set_file(const WordSet& set, const media::Files& files) {
    using Json = nlohmann::ordered_json;
    const std::string words =
        Json{{"version", 1}, {"name", set.name},         {"from", set.from},
             {"to", set.to}, {"language", set.language}, {"pairs", json_of_pairs<Json>(set.pairs)}}
            .dump(1);
    const auto require = [](bool has_worked) {
        if (!has_worked) {
            throw std::bad_alloc();
        }
    };
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), &zip_source_free);
    require(memory != nullptr);
    zip_source_keep(memory.get()); // Closing the archive lets go of it too.
    zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
    require(archive != nullptr);
    const auto add = [&](const std::string& name, const std::string& bytes, zip_int32_t method) {
        const zip_int64_t index =
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        require(index >= 0 && zip_set_file_compression(archive, index, method, 0) == 0);
    };
    add(set_file_words, words, ZIP_CM_DEFLATE);
    for (const auto& [id, bytes] : files) {
        if (const media::FileKind* kind = media::kind_of(bytes)) {
            add("media/" + id + '.' + std::string(kind->extension), bytes, ZIP_CM_STORE);
        }
    }
    zip_stat_t made{};
    require(zip_close(archive) == 0 && zip_source_stat(memory.get(), &made) == 0 && zip_source_open(memory.get()) == 0);
    std::string file(made.size, '\0');
    require(zip_source_read(memory.get(), file.data(), file.size()) == std::ssize(file));
    return file;
}

} // namespace pairlez::wordlist
