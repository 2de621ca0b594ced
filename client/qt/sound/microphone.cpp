#include "client/qt/sound/microphone.hpp"

#include "common/base/limits.hpp"
#include <QAudioSource>
#include <QMediaDevices>

namespace pairlez::qt {
namespace {

constexpr int recording_rate = 22'050;

std::span<const std::int16_t> samples_in(const QByteArray& bytes) {
    return {reinterpret_cast<const std::int16_t*>(bytes.constData()), static_cast<std::size_t>(bytes.size() / 2)};
}

} // namespace

Microphone::Microphone() = default;
Microphone::~Microphone() = default;

bool Microphone::start() {
    if (QMediaDevices::audioInputs().isEmpty()) {
        return false;
    }
    QAudioFormat format;
    format.setSampleRate(recording_rate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    heard_.clear();
    source_ = std::make_unique<QAudioSource>(format);
    QIODevice* stream = source_->start();
    if (stream == nullptr || source_->error() != QAudio::NoError) {
        source_.reset();
        return false;
    }
    connect(stream, &QIODevice::readyRead, this, [this, stream] {
        const QByteArray more = stream->readAll();
        heard_ += more;
        if (more.size() > 1) {
            Q_EMIT heard(std::max(0.0, static_cast<double>(std::ranges::max(samples_in(more))) / INT16_MAX));
        }
        if (std::ssize(samples_in(heard_)) >= (limits::recording.count() - 1) * recording_rate) {
            Q_EMIT full();
        }
    });
    return true;
}

media::Sound Microphone::stop() {
    source_.reset();
    const std::span samples = samples_in(heard_);
    return media::tidied_recording({recording_rate, {samples.begin(), samples.end()}});
}

} // namespace pairlez::qt
