#include "client/qt/sound/audio_devices.hpp"
#include "common/base/enum_names.hpp"
#include "common/base/millis.hpp"

#include <QAudioSink>
#include <QAudioSource>
#include <QBuffer>
#include <QMediaDevices>
#include <QSoundEffect>
#include <QTimer>

namespace pairlez::qt {
namespace {

QAudioFormat mono_format(int rate) {
    QAudioFormat format;
    format.setSampleRate(rate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

class Playing final : public QObject {
public:
    Playing(const media::Sound& sound, float gain) : sink_(mono_format(sound.rate)) {
        samples_.setData(reinterpret_cast<const char*>(sound.samples.data()),
                         static_cast<int>(std::span(sound.samples).size_bytes()));
        samples_.open(QIODevice::ReadOnly);
        sink_.setVolume(gain);
        // An open sink keeps waking the program.
        QTimer::singleShot(Millis(1000 + (1000 * std::ssize(sound.samples) / sound.rate)), &sink_, &QAudioSink::stop);
        sink_.start(&samples_);
    }

private:
    QBuffer samples_;
    QAudioSink sink_;
};

class SoundEffects final : public CuePlayer {
public:
    void load() override {
        // With no device, an effect would claim to be playing for ever.
        if (!effects_.empty() || !has_loudspeaker()) {
            return;
        }
        for (const Cue cue : {Cue::flip, Cue::match, Cue::miss, Cue::your_turn, Cue::celebration, Cue::nearly}) {
            effects_[cue] = new QSoundEffect(this);
            effects_[cue]->setSource(QUrl(QString("qrc:/sounds/%1.wav").arg(name_of(cue))));
        }
    }

    void play(Cue cue, float gain) override {
        load();
        if (const auto found = effects_.find(cue); found != effects_.end()) {
            found->second->setVolume(gain);
            found->second->play();
        }
    }

private:
    std::map<Cue, QSoundEffect*> effects_;
};

} // namespace

bool has_loudspeaker() {
    return !QMediaDevices::audioOutputs().isEmpty();
}

std::unique_ptr<QObject> start_playing(const media::Sound& sound, float gain) {
    return std::make_unique<Playing>(sound, gain);
}

std::unique_ptr<QObject> start_listening(int rate, const std::function<void(const QByteArray&)>& heard) {
    if (QMediaDevices::audioInputs().isEmpty()) {
        return nullptr;
    }
    auto source = std::make_unique<QAudioSource>(mono_format(rate));
    QIODevice* stream = source->start();
    if (stream == nullptr || source->error() != QAudio::NoError) {
        return nullptr;
    }
    QObject::connect(stream, &QIODevice::readyRead, source.get(), [stream, heard] {
        const auto call = heard; // It may stop the recording, and so destroy this function.
        call(stream->readAll());
    });
    return source;
}

std::unique_ptr<CuePlayer> system_cue_player() {
    return std::make_unique<SoundEffects>();
}

} // namespace pairlez::qt
