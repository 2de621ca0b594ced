#include "client/qt/sound/speech.hpp"

#include "client/qt/base/system.hpp"

#include "client/qt/base/wording.hpp"
#include "common/words/entry.hpp"

namespace pairlez::qt {

void Speech::set_voice(std::unique_ptr<Voice> voice) {
    voice_ = voice.release();
    connect(voice_, &Voice::lacks_engine, this, [this] {
        notice_once(
            is_on_windows
                ? tr("Words cannot be spoken: this computer has no voice. Add one in Windows’ Settings, under Time & "
                     "language.")
                : tr("Words cannot be spoken: this computer has no speech engine, such as speech-dispatcher with "
                     "espeak-ng."));
    });
    connect(voice_, &Voice::lacks_language, this, [this](const QString& tag) {
        notice_once(tr("This computer has no voice for %1.").arg(Wording::language(tag.toStdString())));
    });
    connect(voice_, &Voice::language_found, this, [this](const QString& tag) {
        languages_found_ << qs(primary_subtag(tag.toStdString()));
        Q_EMIT language_found(tag);
    });
    thread_.emplace(voice_);
}

bool Speech::is_automatic() const {
    return profile_.is_on(Profile::Recent::speech, false);
}

void Speech::set_automatic(bool automatic) {
    profile_.set_on(Profile::Recent::speech, automatic);
    if (automatic && can_be_heard()) {
        prepare();
    }
}

void Speech::prepare() {
    if (is_automatic() && !sounds_.is_muted()) {
        QMetaObject::invokeMethod(&voice(), &Voice::prepare);
    }
}

void Speech::offer(const WordFace& word) {
    if (is_automatic() && !sounds_.is_muted()) {
        say(word);
    }
}

void Speech::say(const WordFace& word) {
    if (!can_be_heard()) {
        return;
    }
    const int number = ++words_said_;
    if (!word.audio) {
        synthesize(word);
        return;
    }
    media_.load(*word.audio, this, [this, word, number](const Result<std::string>& bytes) {
        if (number != words_said_) { // It has come too late.
            return;
        }
        RecordingPlayer* player = &this->player();
        QMetaObject::invokeMethod(player, [=, this, volume = sounds_.volume() / 100.0] {
            if (!bytes || !player->play(*bytes, volume)) {
                QMetaObject::invokeMethod(this, [this, word] { synthesize(word); });
            }
        });
    });
}

void Speech::play(const std::string& bytes) {
    if (can_be_heard()) {
        RecordingPlayer* player = &this->player();
        QMetaObject::invokeMethod(player,
                                  [player, bytes, volume = sounds_.volume() / 100.0] { player->play(bytes, volume); });
    }
}

void Speech::synthesize(const WordFace& word) {
    if (player_ != nullptr) {
        QMetaObject::invokeMethod(player_, &RecordingPlayer::stop);
    }
    voice().say_soon(qs(parse_entry(word.text, word.lang).spoken), qs(word.lang), sounds_.volume() / 100.0);
}

void Speech::prepare_for(const std::string& language_tag) {
    QMetaObject::invokeMethod(&player(), &RecordingPlayer::look_for_device);
    look_for(language_tag);
}

bool Speech::has_sound_for(const WordFace& word) const {
    return word.audio || languages_found_.contains(qs(primary_subtag(word.lang)));
}

bool Speech::can_say(const WordFace& word) const {
    return has_device_ && !sounds_.is_muted() && sounds_.volume() > 0 && has_sound_for(word);
}

RecordingPlayer& Speech::player() {
    if (player_ == nullptr) {
        player_ = new RecordingPlayer;
        connect(player_, &RecordingPlayer::device_found, this, [this] { has_device_ = true; });
        player_thread_.emplace(player_);
    }
    return *player_;
}

void Speech::teach(const WordFace& word) {
    if (!sounds_.is_muted()) {
        say(word);
    }
}

void Speech::look_for(const std::string& language_tag) {
    voice().look_for(qs(language_tag));
}

Voice& Speech::voice() {
    if (voice_ == nullptr) {
        set_voice(system_voice());
    }
    return *voice_;
}

bool Speech::can_be_heard() {
    if (sounds_.is_muted()) {
        Q_EMIT noticed(sounds_.is_silenced()
                           ? tr("Your teacher has turned the sound off")
                           : tr("Sound is off. Turn it on with the loudspeaker button to hear words."));
    }
    return !sounds_.is_muted();
}

void Speech::notice_once(const QString& news) {
    if (!told_.contains(news)) {
        told_ << news;
        Q_EMIT noticed(news);
    }
}

} // namespace pairlez::qt
