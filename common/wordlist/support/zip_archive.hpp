#pragma once

#include "common/wordlist/support/import_job.hpp"

#include <memory>

struct zip;

namespace pairlez::wordlist {

/// A zip file. Entries are unpacked one by one on request, and all together count against the limit.
class ZipArchive {
public:
    explicit ZipArchive(const std::filesystem::path& file);

    /// The bytes must outlive the archive.
    explicit ZipArchive(std::string_view bytes);
    ZipArchive(const ZipArchive&) = delete;
    ZipArchive& operator=(const ZipArchive&) = delete;
    ~ZipArchive();

    bool has(const std::string& name) const;
    std::string unpack(const std::string& name, ImportJob& job);

    /// At most that many bytes of an entry. They do not count against the limit.
    std::string unpack_start(const std::string& name, std::size_t most) const;

private:
    ::zip* zip_ = nullptr;
    std::size_t unpacked_ = 0;
};

std::string zstd_unpacked(std::string_view packed, ImportJob& job);

} // namespace pairlez::wordlist
