#include "client/qt/sound/voice.hpp"

#include <QTextToSpeech>

#include <map>

namespace pairlez::qt {
namespace {

class SystemVoice final : public Voice {
    QList<Speaker> start() override {
        engine_ = new QTextToSpeech(this);
        QList<Speaker> speakers;
        if (engine_->state() == QTextToSpeech::Error) {
            return speakers;
        }
        // Qt lists the voices of one locale at a time.
        for (const QLocale& locale : engine_->availableLocales()) {
            engine_->setLocale(locale);
            for (const QVoice& voice : engine_->availableVoices()) {
                // espeak-ng has a hundred variants of each voice, such as "French (France)+whisper".
                if (!voice.name().contains('+')) {
                    speakers.push_back({voice.name(), locale});
                    voices_[{voice.name(), locale.name()}] = voice;
                }
            }
        }
        return speakers;
    }

    void utter(const QString& text, const Speaker& speaker, double volume) override {
        if (const QVoice& voice = voices_.at({speaker.name, speaker.locale.name()});
            std::exchange(in_use_, &voice) != &voice) {
            engine_->setLocale(speaker.locale);
            engine_->setVoice(voice);
        }
        engine_->setVolume(volume);
        engine_->say(text);
    }

    QTextToSpeech* engine_ = nullptr;
    std::map<std::pair<QString, QString>, QVoice> voices_; ///< By name and locale.
    const QVoice* in_use_ = nullptr;
};

} // namespace

std::unique_ptr<Voice> system_voice() {
    return std::make_unique<SystemVoice>();
}

} // namespace pairlez::qt
