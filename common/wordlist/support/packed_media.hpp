#pragma once

#include "common/wordlist/support/reading.hpp"

#include <memory>

namespace pairlez::wordlist {

class ImportJob;
class ZipArchive;

/// The pictures and recordings in the zip file that is being read. Each is unpacked when a pair first names it.
class PackedMedia {
public:
    std::shared_ptr<ZipArchive> archive;
    std::map<std::string, std::string> entries; ///< In the archive, by the names that the pairs use.
    bool are_compressed = false;                ///< Each by itself, with Zstandard.

    /// The file's id, if the options ask for media and it can be taken.
    std::optional<std::string> take(const std::string& name, Medium medium, ImportJob& job);

    /// Drops the files of pairs that were skipped, and says what was left out.
    void finish(ImportJob& job) const;

private:
    Result<std::string> unpack(const std::string& name, Medium medium, ImportJob& job);

    std::map<std::string, std::optional<std::string>> ids_;
    std::size_t bytes_ = 0;
    int left_out_ = 0;
    std::string first_left_out_;
    Message why_;
};

} // namespace pairlez::wordlist
