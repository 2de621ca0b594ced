#include "client/qt/sound/recording_player.hpp"

#include "client/qt/sound/audio_devices.hpp"

namespace pairlez::qt {

void RecordingPlayer::look_for_device() {
    if (has_loudspeaker()) {
        Q_EMIT device_found();
    }
}

bool RecordingPlayer::play(const std::string& bytes, double volume) {
    Result<media::Sound> sound = media::decode_sound(bytes);
    stop();
    if (sound && has_loudspeaker()) {
        // Both ends get cut, as they do for the cues.
        sound->samples.insert(sound->samples.begin(), sound->rate / 30, 0);
        sound->samples.insert(sound->samples.end(), sound->rate / 3, 0);
        playing_ = start_playing(*sound, gain_of(volume));
    }
    return static_cast<bool>(sound);
}

void RecordingPlayer::stop() {
    playing_.reset();
}

} // namespace pairlez::qt
