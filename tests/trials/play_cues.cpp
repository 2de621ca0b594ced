// Plays each cue as the window does, for sounds.py to record. The arguments are a data folder and a volume.

#include "client/qt/sound/sounds.hpp"

#include <QCoreApplication>
#include <QTest>

int main(int argc, char** argv) {
    using pairlez::qt::Cue;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    pairlez::qt::Profile profile(arguments.value(1).toStdString());
    pairlez::qt::Sounds sounds(profile);
    sounds.set_muted(arguments.value(2) == "muted");
    sounds.set_volume(arguments.value(2).toInt());
    sounds.prepare();
    for (const Cue cue : {Cue::flip, Cue::match, Cue::miss, Cue::your_turn, Cue::celebration}) {
        QTest::qWait(2000);
        sounds.play(cue);
    }
    QTest::qWait(3500);
}
