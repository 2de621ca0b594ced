#pragma once

#include <filesystem>
#include <string_view>

namespace pairlez::platform {

/// $XDG_DATA_HOME/pairlez, or ~/.local/share/pairlez. On Windows it is %LOCALAPPDATA%\Pairlez.
std::filesystem::path default_data_folder();

/// Makes a folder that only its owner can open. One that exists is left as it is.
std::error_code create_private_folder(const std::filesystem::path& folder);

/// Writes a file that only its owner can read, whole or not at all. False if it could not.
bool replace_private_file(const std::filesystem::path& file, std::string_view content);

/// Adds to such a file in one write, so that several programs can share it. False if it could not.
bool append_to_private_file(const std::filesystem::path& file, std::string_view content);

} // namespace pairlez::platform
