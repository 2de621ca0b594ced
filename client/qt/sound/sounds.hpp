#pragma once

#include "client/qt/base/profile.hpp"
#include "client/qt/sound/audio_devices.hpp"
#include "client/qt/sound/audio_thread.hpp"

namespace pairlez::qt {

/// Plays cues, at a remembered volume. The audio system is used only from a thread of its own, and only once a sound is
/// due, so that a missing or stuck one costs nothing but the sound.
class Sounds : public QObject {
    Q_OBJECT

public:
    explicit Sounds(Profile& profile);

    /// Loads the sounds, so that the first is not late.
    void prepare();
    void play(Cue cue);

    bool is_muted() const;
    void set_muted(bool muted);

    /// A teacher's "Mute all", which is not remembered and which the player cannot lift.
    bool is_silenced() const { return is_silenced_; }
    void set_silenced(bool silenced);

    /// The volume runs from 0 to 100, on a scale of perceived loudness.
    int volume() const;
    void set_volume(int volume);

Q_SIGNALS:
    void changed();

private:
    Profile& profile_;
    std::optional<AudioThread> thread_;
    CuePlayer* speaker_ = nullptr;
    bool is_silenced_ = false;
};

} // namespace pairlez::qt
