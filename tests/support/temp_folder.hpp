#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

namespace pairlez::test {

class TempFolder {
public:
    TempFolder() {
        while (!std::filesystem::create_directory(path_ = fresh_name())) {
        }
    }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

private:
    static std::filesystem::path fresh_name() {
        return std::filesystem::temp_directory_path() / ("pairlez-test-" + std::to_string(std::random_device()()));
    }

    std::filesystem::path path_;
};

inline std::string read_file(const std::filesystem::path& file) {
    return (std::ostringstream() << std::ifstream(file, std::ios::binary).rdbuf()).str();
}

} // namespace pairlez::test
