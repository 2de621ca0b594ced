#pragma once

#include "client/qt/sound/sounds.hpp"

#include <QCoreApplication>
#include <QPushButton>

namespace pairlez::qt {

/// A loudspeaker that shows whether sound is on, and drops down the mute switch and the volume.
class SoundButton : public QPushButton {
    Q_DECLARE_TR_FUNCTIONS(SoundButton)

public:
    explicit SoundButton(Sounds& sounds);

private:
    void show_controls();
    void paintEvent(QPaintEvent* event) override;

    Sounds& sounds_;
};

} // namespace pairlez::qt
