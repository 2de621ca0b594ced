#include "common/platform/folders.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

namespace pairlez::platform {
namespace {

namespace fs = std::filesystem;

fs::path from_environment(const char* name) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing sets the environment.
    return value != nullptr ? value : "";
}

} // namespace

fs::path default_data_folder() {
    const fs::path xdg = from_environment("XDG_DATA_HOME");
    return (xdg.is_absolute() ? xdg : from_environment("HOME") / ".local" / "share") / "pairlez";
}

std::error_code create_private_folder(const fs::path& folder) {
    std::error_code failure;
    if (!fs::is_directory(folder, failure)) {
        fs::create_directories(folder, failure);
        if (!failure) {
            fs::permissions(folder, fs::perms::owner_all, failure);
        }
    }
    return failure;
}

bool append_to_private_file(const fs::path& file, std::string_view content) {
    const int descriptor = open(file.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        return false;
    }
    const bool written = write(descriptor, content.data(), content.size()) == std::ssize(content);
    return close(descriptor) == 0 && written;
}

} // namespace pairlez::platform
