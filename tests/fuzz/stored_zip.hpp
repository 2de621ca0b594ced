#pragma once

#include <boost/crc.hpp>

#include <map>
#include <string>
#include <string_view>

namespace pairlez::fuzz {

/// Made in memory and without compression, so that the time goes to the readers.
inline std::string stored_zip(const std::map<std::string_view, std::string_view>& members) {
    const auto two = [](std::size_t n) { return std::string{static_cast<char>(n), static_cast<char>(n >> 8)}; };
    const auto four = [&](std::size_t n) { return two(n) + two(n >> 16); };
    std::string zip;
    std::string index;
    for (const auto& [name, bytes] : members) {
        boost::crc_32_type crc;
        crc.process_bytes(bytes.data(), bytes.size());
        const std::string version = two(10);
        const std::string header = version + std::string(8, '\0') + four(crc.checksum()) + four(bytes.size()) +
                                   four(bytes.size()) + two(name.size()) + two(0);
        index.append("PK\1\2").append(version).append(header).append(10, '\0').append(four(zip.size())).append(name);
        zip.append("PK\3\4").append(header).append(name).append(bytes);
    }
    const std::string count = two(members.size());
    return zip + index + "PK\5\6" + four(0) + count + count + four(index.size()) + four(zip.size()) + two(0);
}

} // namespace pairlez::fuzz
