#include "common/media/sound.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/media/media_file.hpp"

#include <sndfile.h>

#include <algorithm>
#include <memory>
#include <numeric>

namespace pairlez::media {
namespace {

/// What libsndfile reads and writes in place of a file.
struct MemoryFile {
    std::string bytes;
    sf_count_t at = 0;

    std::unique_ptr<SNDFILE, decltype(&sf_close)> open(int mode, SF_INFO& info) {
        SF_VIRTUAL_IO calls{[](void* file) { return sf_count_t{std::ssize(of(file).bytes)}; }, seek, read, write,
                            [](void* file) { return of(file).at; }};
        return {sf_open_virtual(&calls, mode, &info, this), &sf_close};
    }

    static MemoryFile& of(void* file) { return *static_cast<MemoryFile*>(file); }

    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        MemoryFile& file = of(self);
        const sf_count_t size = std::ssize(file.bytes);
        const sf_count_t start_or_end = whence == SEEK_SET ? 0 : size;
        const sf_count_t from = whence == SEEK_CUR ? file.at : start_or_end;
        return file.at = from + std::clamp(offset, -from, size - from);
    }

    static sf_count_t read(void* to, sf_count_t count, void* self) {
        MemoryFile& file = of(self);
        const auto copied = static_cast<sf_count_t>(file.bytes.copy(static_cast<char*>(to), count, file.at));
        file.at += copied;
        return copied;
    }

    static sf_count_t write(const void* from, sf_count_t count, void* self) {
        MemoryFile& file = of(self);
        file.bytes.replace(file.at, count, static_cast<const char*>(from), count);
        file.at += count;
        return count;
    }
};

bool plays_everywhere(const SF_INFO& info) {
    constexpr std::array<int, 6> encodings{SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16, SF_FORMAT_PCM_24,
                                           SF_FORMAT_PCM_32, SF_FORMAT_FLOAT,  SF_FORMAT_MPEG_LAYER_III};
    return std::ranges::count(encodings, info.format & SF_FORMAT_SUBMASK) > 0 && info.channels <= 8 &&
           info.samplerate >= 8000 && info.samplerate <= 192'000;
}

} // namespace

Result<Sound> decode_sound(std::string_view bytes) {
    const Error damaged(ErrorCode::bad_request, msg::media_damaged);
    // The library reads many other formats, whose parsers a stranger's file must not reach.
    if (const FileKind* kind = kind_of(bytes); kind == nullptr || kind->medium != Medium::sound) {
        return damaged;
    }
    MemoryFile file{std::string(bytes)};
    SF_INFO info{};
    const auto reader = file.open(SFM_READ, info);
    if (!reader || !plays_everywhere(info)) {
        return damaged;
    }
    constexpr int frames_at_a_time = 4096;
    Sound sound{info.samplerate};
    std::vector<float> frames(static_cast<std::size_t>(frames_at_a_time) * info.channels);
    while (const sf_count_t count = sf_readf_float(reader.get(), frames.data(), frames_at_a_time)) {
        for (auto frame = frames.begin(); frame < frames.begin() + (count * info.channels); frame += info.channels) {
            const float mean = std::reduce(frame, frame + info.channels) / static_cast<float>(info.channels);
            sound.samples.push_back(static_cast<std::int16_t>(mean > -1 ? std::min(mean, 1.F) * INT16_MAX : INT16_MIN));
        }
        if (std::ssize(sound.samples) > (limits::recording.count() * sound.rate) + frames_at_a_time) {
            return Error(ErrorCode::bad_request, msg::recording_too_long(limits::recording.count()));
        }
    }
    return sound.samples.empty() ? Result<Sound>(damaged) : std::move(sound);
}

std::string as_wav(const Sound& sound) {
    MemoryFile file;
    SF_INFO info{.samplerate = sound.rate, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    sf_write_short(file.open(SFM_WRITE, info).get(), sound.samples.data(), std::ssize(sound.samples));
    return std::move(file.bytes);
}

Sound tidied_recording(Sound sound) {
    constexpr int quietest_voice = 300;
    constexpr int full_loudness = 28'000;
    std::vector<std::int16_t>& samples = sound.samples;
    int peak = 0;
    for (const std::int16_t sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    if (peak < quietest_voice) {
        return {sound.rate};
    }
    const auto is_voice = [peak](std::int16_t sample) { return std::abs(sample) > peak / 10; };
    const auto drop_quiet = [&](const auto& first, const auto& last) {
        return std::max<std::ptrdiff_t>(0, std::find_if(first, last, is_voice) - first - (sound.rate / 5));
    };
    samples.erase(samples.end() - drop_quiet(samples.rbegin(), samples.rend()), samples.end());
    samples.erase(samples.begin(), samples.begin() + drop_quiet(samples.begin(), samples.end()));
    for (std::int16_t& sample : samples) {
        sample = static_cast<std::int16_t>(sample * full_loudness / peak);
    }
    return sound;
}

} // namespace pairlez::media
