#include "client/qt/sound/microphone.hpp"

#include "client/qt/sound/audio_devices.hpp"

#include "common/base/limits.hpp"
namespace pairlez::qt {
namespace {

constexpr int recording_rate = 22'050;

std::span<const std::int16_t> samples_in(const QByteArray& bytes) {
    return {reinterpret_cast<const std::int16_t*>(bytes.constData()), static_cast<std::size_t>(bytes.size() / 2)};
}

} // namespace

bool Microphone::start() {
    heard_.clear();
    source_ = start_listening(recording_rate, [this](const QByteArray& more) {
        heard_ += more;
        if (more.size() > 1) {
            Q_EMIT heard(std::max(0.0, static_cast<double>(std::ranges::max(samples_in(more))) / INT16_MAX));
        }
        if (std::ssize(samples_in(heard_)) >= (limits::recording.count() - 1) * recording_rate) {
            Q_EMIT full();
        }
    });
    return is_on();
}

media::Sound Microphone::stop() {
    source_.reset();
    const std::span samples = samples_in(heard_);
    return media::tidied_recording({recording_rate, {samples.begin(), samples.end()}});
}

} // namespace pairlez::qt
