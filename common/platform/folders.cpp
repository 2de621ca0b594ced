#include "common/platform/folders.hpp"

namespace pairlez::platform {

bool replace_private_file(const std::filesystem::path& file, std::string_view content) {
    const std::filesystem::path draft = std::filesystem::path(file) += ".new";
    std::error_code failure;
    std::filesystem::remove(draft, failure); // A crash may have left one.
    if (failure || !append_to_private_file(draft, content)) {
        return false;
    }
    std::filesystem::rename(draft, file, failure);
    return !failure;
}

} // namespace pairlez::platform
