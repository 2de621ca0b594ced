#include "client/qt/sound/recording_player.hpp"

#include <QTimer>

#include "common/base/millis.hpp"

#include "common/media/sound.hpp"
#include <QAudioSink>
#include <QMediaDevices>

namespace pairlez::qt {

RecordingPlayer::RecordingPlayer() = default;
RecordingPlayer::~RecordingPlayer() = default;

void RecordingPlayer::look_for_device() {
    if (!QMediaDevices::audioOutputs().isEmpty()) {
        Q_EMIT device_found();
    }
}

bool RecordingPlayer::play(const std::string& bytes, double volume) {
    Result<media::Sound> sound = media::decode_sound(bytes);
    stop();
    if (!sound || QMediaDevices::audioOutputs().isEmpty()) {
        return static_cast<bool>(sound);
    }
    // Both ends get cut, as they do for the cues.
    std::vector<std::int16_t>& samples = sound->samples;
    samples.insert(samples.begin(), sound->rate / 30, 0);
    samples.insert(samples.end(), sound->rate / 3, 0);
    samples_ = std::make_unique<QBuffer>();
    samples_->setData(reinterpret_cast<const char*>(samples.data()), static_cast<int>(std::span(samples).size_bytes()));
    samples_->open(QIODevice::ReadOnly);

    QAudioFormat format;
    format.setSampleRate(sound->rate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    sink_ = std::make_unique<QAudioSink>(format);
    sink_->setVolume(
        QAudio::convertVolume(static_cast<float>(volume), QAudio::CubicVolumeScale, QAudio::LinearVolumeScale));
    // An open sink keeps waking the program.
    QTimer::singleShot(Millis(1000 + (1000 * std::ssize(samples) / sound->rate)), sink_.get(), &QAudioSink::stop);
    sink_->start(samples_.get());
    return true;
}

void RecordingPlayer::stop() {
    sink_.reset();
    samples_.reset();
}

} // namespace pairlez::qt
