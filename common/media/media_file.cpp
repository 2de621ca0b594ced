#include "common/media/media_file.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/media/sound.hpp"

#include <fmt/format.h>
#include <openssl/evp.h>
#include <stb/stb_image.h>
#include <webp/decode.h>

namespace pairlez::media {
namespace {

constexpr FileKind png{Medium::picture, "image/png", "png"};
constexpr FileKind jpeg{Medium::picture, "image/jpeg", "jpg"};
constexpr FileKind webp{Medium::picture, "image/webp", "webp"};
constexpr FileKind mp3{Medium::sound, "audio/mpeg", "mp3"};
constexpr FileKind wav{Medium::sound, "audio/wav", "wav"};

const unsigned char* unsigned_bytes(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

/// Only the header is read. Zero if that is damaged.
std::int64_t pixels_in(std::string_view bytes) {
    int width = 0;
    int height = 0;
    const int is_read =
        kind_of(bytes) == &webp
            ? WebPGetInfo(unsigned_bytes(bytes), bytes.size(), &width, &height)
            : stbi_info_from_memory(unsigned_bytes(bytes), static_cast<int>(bytes.size()), &width, &height, nullptr);
    return is_read != 0 ? std::int64_t{width} * height : 0;
}

} // namespace

const FileKind* kind_of(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG\r\n\x1A\n")) {
        return &png;
    }
    if (bytes.starts_with("\xFF\xD8\xFF")) {
        return &jpeg;
    }
    if (bytes.starts_with("RIFF") && bytes.size() > 12) {
        const std::string_view form = bytes.substr(8, 4);
        if (form == "WEBP") {
            return &webp;
        }
        return form == "WAVE" ? &wav : nullptr;
    }
    const bool begins_a_layer_3_frame = bytes.size() > 2 && bytes[0] == '\xFF' && (bytes[1] & 0xE6) == 0xE2;
    return bytes.starts_with("ID3") || begins_a_layer_3_frame ? &mp3 : nullptr;
}

Result<FileKind> checked_file(std::string_view bytes) {
    const auto refuse = [](Message why) { return Error(ErrorCode::bad_request, std::move(why)); };
    if (bytes.size() > limits::media_bytes) {
        return refuse(msg::media_too_large(limits::media_bytes / limits::mib));
    }
    const FileKind* kind = kind_of(bytes);
    if (kind == nullptr) {
        return refuse(msg::media_kind_refused);
    }
    if (kind->medium == Medium::sound) {
        const Result<Sound> sound = decode_sound(bytes);
        return sound ? Result<FileKind>(*kind) : sound.error();
    }
    const std::int64_t pixels = pixels_in(bytes);
    if (pixels > limits::picture_pixels) {
        return refuse(msg::picture_too_large(limits::picture_pixels / 1'000'000));
    }
    return pixels > 0 ? Result<FileKind>(*kind) : refuse(msg::media_damaged);
}

std::string id_of(std::string_view bytes) {
    // Hashing twice, with our name, keeps a file's well-known checksum from being its id.
    std::array<unsigned char, 32 + 7> digest{'P', 'a', 'i', 'r', 'l', 'e', 'z'};
    EVP_Digest(bytes.data(), bytes.size(), &digest[7], nullptr, EVP_sha256(), nullptr);
    std::array<unsigned char, 32> id{};
    EVP_Digest(digest.data(), digest.size(), id.data(), nullptr, EVP_sha256(), nullptr);
    return fmt::format("{:02x}", fmt::join(std::span(id).first(16), ""));
}

std::string as_base64(std::string_view bytes) {
    std::string text(((bytes.size() + 2) / 3 * 4) + 1, '\0');
    text.resize(EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()), unsigned_bytes(bytes),
                                static_cast<int>(bytes.size())));
    return text;
}

} // namespace pairlez::media
