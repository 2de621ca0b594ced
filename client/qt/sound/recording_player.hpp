#pragma once

#include <QObject>
#include <memory>

namespace pairlez::qt {

/// Plays one recording at a time. Its calls may block, so it lives on a thread of its own.
class RecordingPlayer : public QObject {
    Q_OBJECT

public:
    /// `device_found` follows if there is anything to play on.
    void look_for_device();

    /// False if the file is damaged. It cuts the last one short.
    bool play(const std::string& bytes, double volume);

    void stop();

Q_SIGNALS:
    void device_found();

private:
    std::unique_ptr<QObject> playing_;
};

} // namespace pairlez::qt
