#pragma once

#include "common/media/sound.hpp"

#include <cmath>

namespace pairlez::test {

/// As much of a PNG file as the server reads, which is its header. A client cannot draw it.
inline std::string png_header(std::uint32_t width, std::uint32_t height = 1) {
    using namespace std::string_literals;
    std::string bytes = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s;
    for (const std::uint32_t number : {width, height}) {
        for (int shift = 24; shift >= 0; shift -= 8) {
            bytes += static_cast<char>(number >> shift);
        }
    }
    return bytes + "\x08\0\0\0\0....\0\0\0\1IDAT....."s;
}

inline media::Sound tone(int hertz, double seconds = 0.2, double loudness = 0.5) {
    media::Sound sound{.rate = 8000};
    for (int at = 0; at < seconds * sound.rate; ++at) {
        sound.samples.push_back(
            static_cast<std::int16_t>(32767 * loudness * std::sin(6.2832 * hertz * at / sound.rate)));
    }
    return sound;
}

} // namespace pairlez::test
