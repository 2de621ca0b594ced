#pragma once

#include "common/base/ids.hpp"
#include "common/base/limits.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace pairlez::app {

/// A file is written and read a part at a time, so that no game waits for one, and no download holds one.
/// The size is a multiple of three, so that the parts can be joined as base64 too.
inline constexpr std::size_t media_part_bytes = 192 * limits::kib;

struct StoredMedia {
    std::string id;
    std::string type;
    std::size_t size = 0;

    int parts() const { return static_cast<int>((size + media_part_bytes - 1) / media_part_bytes); }
};

/// Pictures and recordings. One stays for as long as a set has it, and for a while after an upload or its last use.
class MediaTable {
public:
    virtual ~MediaTable() = default;

    /// Only a whole one.
    virtual std::optional<StoredMedia> find(const std::string& id) = 0;
    virtual std::optional<std::string> part(const std::string& id, int index) = 0;

    /// Gives true if it is here already. Otherwise its parts must follow, in order.
    virtual bool note_upload(const StoredMedia& file, const UserId& user) = 0;
    virtual void add_part(const StoredMedia& file, int index, std::string_view bytes) = 0;

    /// The bytes of what the user's sets have, and of what they have uploaded lately.
    virtual std::size_t total_of(const UserId& user) = 0;

    virtual void link(const SetId& set, std::span<const std::string> added, std::span<const std::string> removed) = 0;

    /// Clears a little away, and gives true if there may be more.
    virtual bool sweep(Millis now, Millis unused_since) = 0;
};

} // namespace pairlez::app
