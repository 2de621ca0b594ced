// Plays each cue as the window does, for sounds.py to record. The arguments are a data folder and a volume.
// Files after those are played instead, as the recordings of words.

#include "client/qt/sound/sounds.hpp"
#include "client/qt/sound/speech.hpp"

#include <QCoreApplication>
#include <QFile>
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

    pairlez::client::Network network([](const auto& /*call*/) {});
    pairlez::qt::MediaStore media(network, arguments.value(1).toStdString(),
                                  [] { return std::vector<pairlez::client::HttpPlace>(); });
    pairlez::qt::Speech speech(profile, sounds, media);
    for (const QString& path : arguments.mid(3)) {
        QTest::qWait(2000);
        if (QFile file(path); file.open(QFile::ReadOnly)) {
            speech.teach({.text = "word", .lang = "fr", .audio = *media.shelf().keep(file.readAll().toStdString())});
        }
    }
    for (const Cue cue : {Cue::flip, Cue::match, Cue::miss, Cue::your_turn, Cue::celebration}) {
        if (arguments.size() <= 3) {
            QTest::qWait(2000);
            sounds.play(cue);
        }
    }
    QTest::qWait(3500);
}
