#pragma once

#include "client/qt/sound/cues.hpp"
#include "common/media/sound.hpp"
#include <QByteArray>
#include <QObject>
#include <functional>
#include <memory>

namespace pairlez::qt {

// What the window needs of the computer's sound system. client/qt/system has it for Windows and for the rest.

bool has_loudspeaker();

/// Plays until the result is destroyed. `gain` is a factor from 0 to 1.
std::unique_ptr<QObject> start_playing(const media::Sound& sound, float gain);

/// Passes on 16-bit mono samples until the result is destroyed. Null if there is no microphone, or it may not be used.
std::unique_ptr<QObject> start_listening(int rate, const std::function<void(const QByteArray&)>& heard);

/// Holds the cues ready, so that none is late. Several may sound at once.
class CuePlayer : public QObject {
public:
    virtual void load() = 0;
    virtual void play(Cue cue, float gain) = 0;
};

std::unique_ptr<CuePlayer> system_cue_player();

/// From a volume between 0 and 1, on a scale of perceived loudness.
inline float gain_of(double volume) {
    return static_cast<float>(volume * volume * volume);
}

} // namespace pairlez::qt
