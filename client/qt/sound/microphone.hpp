#pragma once

#include "common/media/sound.hpp"
#include <QObject>
#include <memory>

namespace pairlez::qt {

/// Records from the system's usual microphone.
class Microphone : public QObject {
    Q_OBJECT

public:
    /// False if there is none, or it may not be used.
    bool start();

    bool is_on() const { return source_ != nullptr; }

    /// Gives what was said, without the quiet around it.
    media::Sound stop();

Q_SIGNALS:
    /// From 0 to 1.
    void heard(double loudness);

    /// The recording is as long as one may be.
    void full();

private:
    std::unique_ptr<QObject> source_;
    QByteArray heard_;
};

} // namespace pairlez::qt
