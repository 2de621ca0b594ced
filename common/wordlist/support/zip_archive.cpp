#include "common/wordlist/support/zip_archive.hpp"

#include "common/base/message_ids.hpp"
#include "common/wordlist/support/strings.hpp"

#include <zip.h>
#include <zstd.h>

namespace pairlez::wordlist {
namespace {

constexpr std::size_t unpacking_step = 256 * limits::kib;

} // namespace

ZipArchive::ZipArchive(const std::filesystem::path& file) : zip_(zip_open(file.string().c_str(), ZIP_RDONLY, nullptr)) {
    if (zip_ == nullptr) {
        throw Refusal(msg::zip_damaged);
    }
}

ZipArchive::ZipArchive(std::string_view bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_ = zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (zip_ == nullptr) {
        zip_source_free(source);
        throw Refusal(msg::zip_damaged);
    }
}

ZipArchive::~ZipArchive() {
    zip_discard(zip_);
}

bool ZipArchive::has(const std::string& name) const {
    return zip_name_locate(zip_, name.c_str(), ZIP_FL_NOCASE) >= 0;
}

std::string ZipArchive::unpack(const std::string& name, ImportJob& job) {
    std::string content = unpack_start(name, most_bytes - unpacked_ + 1);
    check_size(unpacked_ += content.size());
    job.report(0, 1);
    return content;
}

std::string ZipArchive::unpack_start(const std::string& name, std::size_t most) const {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen(zip_, name.c_str(), ZIP_FL_NOCASE),
                                                                   &zip_fclose);
    if (!entry) {
        throw Refusal(msg::zip_part_unopened(excerpt(name), zip_strerror(zip_)));
    }
    // The size that the entry states may be false, so what comes out is counted.
    std::string content;
    std::string buffer(unpacking_step, '\0');
    while (const zip_int64_t size =
               zip_fread(entry.get(), buffer.data(), std::min(buffer.size(), most - content.size()))) {
        if (size < 0) {
            throw Refusal(msg::zip_part_damaged(excerpt(name), zip_file_strerror(entry.get())));
        }
        content.append(buffer, 0, size);
    }
    return content;
}

std::string zstd_unpacked(std::string_view packed, ImportJob& job) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), &ZSTD_freeDCtx);
    if (!context) {
        throw std::bad_alloc();
    }
    std::string content;
    std::string buffer(unpacking_step, '\0');
    ZSTD_inBuffer in{packed.data(), packed.size(), 0};
    for (std::size_t unfinished = 1; unfinished != 0 || in.pos < in.size;) {
        ZSTD_outBuffer out{buffer.data(), buffer.size(), 0};
        unfinished = ZSTD_decompressStream(context.get(), &out, &in);
        const bool cut_short = unfinished != 0 && in.pos == in.size && out.pos < out.size;
        if (ZSTD_isError(unfinished) != 0 || cut_short) {
            throw Refusal(msg::anki_compression_damaged);
        }
        check_size(content.size() + out.pos);
        content.append(buffer, 0, out.pos);
        job.report(0, 1);
    }
    return content;
}

} // namespace pairlez::wordlist
