#include "client/qt/sound/sounds.hpp"

#include <QTimer>

namespace pairlez::qt {

Sounds::Sounds(Profile& profile) : profile_(profile) {}

void Sounds::prepare() {
    if (thread_ || is_muted()) {
        return;
    }
    speaker_ = system_cue_player().release();
    thread_.emplace(speaker_);
    QMetaObject::invokeMethod(speaker_, [speaker = speaker_] { speaker->load(); });
}

void Sounds::play(Cue cue) {
    // These two cues accompany a match or a miss, so they wait until its sound has played.
    const bool follows = cue == Cue::your_turn || cue == Cue::celebration;
    QTimer::singleShot(Millis(follows ? 550 : 0), this, [this, cue] {
        if (is_muted()) {
            return;
        }
        prepare();
        const float loudness = gain_of(volume() / 100.0);
        QMetaObject::invokeMethod(speaker_, [speaker = speaker_, cue, loudness] { speaker->play(cue, loudness); });
    });
}

bool Sounds::is_muted() const {
    return is_silenced_ || profile_.is_on(Profile::Recent::muted, false);
}

void Sounds::set_silenced(bool silenced) {
    if (std::exchange(is_silenced_, silenced) != silenced) {
        Q_EMIT changed();
    }
}

void Sounds::set_muted(bool muted) {
    profile_.set_on(Profile::Recent::muted, muted);
    Q_EMIT changed();
}

int Sounds::volume() const {
    constexpr int usual = 85;
    const QString remembered = profile_.recent(Profile::Recent::volume);
    return remembered.isEmpty() ? usual : std::clamp(remembered.toInt(), 0, 100);
}

void Sounds::set_volume(int volume) {
    profile_.set_recent(Profile::Recent::volume, QString::number(volume));
    Q_EMIT changed();
}

} // namespace pairlez::qt
