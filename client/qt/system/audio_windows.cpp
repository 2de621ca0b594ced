#include "client/qt/sound/audio_devices.hpp"
#include "common/base/enum_names.hpp"
#include "common/base/millis.hpp"

#include <QFile>
#include <QTimer>

#include <windows.h>

#include <mmsystem.h>

#include <array>
#include <map>

namespace pairlez::qt {
namespace {

WAVEFORMATEX mono_format(int rate) {
    constexpr WORD bytes = sizeof(std::int16_t);
    return {WAVE_FORMAT_PCM, 1, static_cast<DWORD>(rate), static_cast<DWORD>(rate * bytes), bytes, 8 * bytes};
}

WAVEHDR header_for(std::vector<std::int16_t>& samples) {
    return {reinterpret_cast<char*>(samples.data()), static_cast<DWORD>(std::span(samples).size_bytes())};
}

class Playing final : public QObject {
public:
    Playing(const media::Sound& sound, float gain) : samples_(sound.samples), header_(header_for(samples_)) {
        for (std::int16_t& sample : samples_) {
            sample = static_cast<std::int16_t>(sample * gain);
        }
        const WAVEFORMATEX format = mono_format(sound.rate);
        if (waveOutOpen(&device_, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR) {
            device_ = nullptr;
            return;
        }
        waveOutPrepareHeader(device_, &header_, sizeof header_);
        waveOutWrite(device_, &header_, sizeof header_);
        // An open device keeps the computer awake.
        QTimer::singleShot(Millis(1000 + (1000 * std::ssize(samples_) / sound.rate)), this, &Playing::close);
    }

    ~Playing() override { close(); }

private:
    void close() {
        if (HWAVEOUT device = std::exchange(device_, nullptr)) {
            waveOutReset(device);
            waveOutUnprepareHeader(device, &header_, sizeof header_);
            waveOutClose(device);
        }
    }

    std::vector<std::int16_t> samples_;
    WAVEHDR header_;
    HWAVEOUT device_ = nullptr;
};

/// Lends the device a ring of buffers, and collects those that it has filled.
class Listening final : public QObject {
public:
    Listening(HWAVEIN device, int rate, std::function<void(const QByteArray&)> heard)
        : device_(device), heard_(std::move(heard)) {
        for (auto& [samples, header] : buffers_) {
            samples.resize(rate / 20);
            header = header_for(samples);
            waveInPrepareHeader(device_, &header, sizeof header);
            waveInAddBuffer(device_, &header, sizeof header);
        }
        waveInStart(device_);
        startTimer(Millis(40));
    }

    ~Listening() override {
        waveInReset(device_);
        for (auto& [samples, header] : buffers_) {
            waveInUnprepareHeader(device_, &header, sizeof header);
        }
        waveInClose(device_);
    }

private:
    struct Buffer {
        std::vector<std::int16_t> samples;
        WAVEHDR header{};
    };

    void timerEvent(QTimerEvent* /*event*/) override {
        QByteArray more;
        for (; (buffers_[next_].header.dwFlags & WHDR_DONE) != 0; next_ = (next_ + 1) % buffers_.size()) {
            WAVEHDR& header = buffers_[next_].header;
            more.append(header.lpData, header.dwBytesRecorded);
            header.dwFlags &= ~DWORD{WHDR_DONE};
            waveInAddBuffer(device_, &header, sizeof header);
        }
        const auto heard = heard_; // It may stop the recording, and so destroy this.
        heard(more);
    }

    HWAVEIN device_;
    std::function<void(const QByteArray&)> heard_;
    std::array<Buffer, 20> buffers_;
    std::size_t next_ = 0;
};

class DecodedCues final : public CuePlayer {
    void load() override {} // They are short enough to decode when they are due.

    void play(Cue cue, float gain) override {
        QFile file(QString(":/sounds/%1.wav").arg(name_of(cue)));
        file.open(QIODevice::ReadOnly);
        if (const Result<media::Sound> sound = media::decode_sound(file.readAll().toStdString())) {
            playing_[cue] = start_playing(*sound, gain);
        }
    }

    std::map<Cue, std::unique_ptr<QObject>> playing_;
};

} // namespace

bool has_loudspeaker() {
    return waveOutGetNumDevs() > 0;
}

std::unique_ptr<QObject> start_playing(const media::Sound& sound, float gain) {
    return std::make_unique<Playing>(sound, gain);
}

std::unique_ptr<QObject> start_listening(int rate, const std::function<void(const QByteArray&)>& heard) {
    const WAVEFORMATEX format = mono_format(rate);
    HWAVEIN device = nullptr;
    const bool is_open = waveInOpen(&device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) == MMSYSERR_NOERROR;
    return is_open ? std::make_unique<Listening>(device, rate, heard) : nullptr;
}

std::unique_ptr<CuePlayer> system_cue_player() {
    return std::make_unique<DecodedCues>();
}

} // namespace pairlez::qt
