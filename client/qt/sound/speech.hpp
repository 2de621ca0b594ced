#pragma once

#include "client/qt/media/media_store.hpp"
#include "client/qt/sound/recording_player.hpp"
#include "client/qt/sound/sounds.hpp"
#include "client/qt/sound/voice.hpp"
#include "common/game/face.hpp"

#include <QSet>

namespace pairlez::qt {

/// Speaks words, by their recordings or else by an engine, at the volume of the sounds.
/// No engine is started until a word is due, and no call waits for one.
class Speech : public QObject {
    Q_OBJECT

public:
    Speech(Profile& profile, const Sounds& sounds, MediaStore& media)
        : profile_(profile), sounds_(sounds), media_(media) {}

    MediaStore& media() { return media_; }

    /// Replaces the system's speech engine.
    void set_voice(std::unique_ptr<Voice> voice);

    /// Whether words are spoken as they come up, without being asked for.
    bool is_automatic() const;
    void set_automatic(bool automatic);

    /// Starts the engine if words will be spoken, so that the first is not late.
    void prepare();

    /// Speaks a word that has just appeared, if speech is turned on.
    void offer(const WordFace& word);

    /// Speaks a word that the player has asked to hear.
    void say(const WordFace& word);

    /// Plays a recording that is not a word's yet.
    void play(const std::string& bytes);

    /// Speaks a word that is being taught, unless the sound is off.
    void teach(const WordFace& word);

    /// `language_found` follows if there is a voice for that language.
    void look_for(const std::string& language_tag);

    /// Finds out whether words of that language can be heard, for can_say().
    void prepare_for(const std::string& language_tag);

    /// These two are false too while that is not known yet. The first does not ask whether anything can be heard.
    bool has_sound_for(const WordFace& word) const;
    bool can_say(const WordFace& word) const;

Q_SIGNALS:
    void language_found(const QString& language_tag);

    /// Says why a word was not spoken. A missing engine or voice is reported only once.
    void noticed(const QString& news);

private:
    Voice& voice();
    RecordingPlayer& player();
    void synthesize(const WordFace& word);
    bool can_be_heard();
    void notice_once(const QString& news);

    Profile& profile_;
    const Sounds& sounds_;
    MediaStore& media_;
    QSet<QString> told_;
    QSet<QString> languages_found_; ///< Primary subtags.
    bool has_device_ = false;
    int words_said_ = 0;
    RecordingPlayer* player_ = nullptr;
    std::optional<AudioThread> player_thread_;
    Voice* voice_ = nullptr;
    std::optional<AudioThread> thread_;
};

} // namespace pairlez::qt
