#pragma once

#include "common/base/result.hpp"

#include <cstdint>
#include <vector>

namespace pairlez::media {

/// One channel of 16-bit samples.
struct Sound {
    int rate = 0;
    std::vector<std::int16_t> samples;
};

/// Takes MP3, and the WAV that browsers play. It stops at the limit on a recording's length.
Result<Sound> decode_sound(std::string_view bytes);

std::string as_wav(const Sound& sound);

/// Without the quiet before and after the voice, and at full loudness. Empty if nothing was said.
Sound tidied_recording(Sound sound);

} // namespace pairlez::media
