// Times each frame that a window of 1920x1080 paints while cards turn. See docs/performance.md.

#include "client/qt/widgets/theme.hpp"
#include "tests/client/qt/player.hpp"
#include "tests/support/temp_folder.hpp"

#include <QApplication>
#include <QElapsedTimer>

#include <iostream>

namespace {

/// A window paints all that has changed, and flushes it to the screen, in one UpdateRequest.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        const bool is_frame = event->type() == QEvent::UpdateRequest && receiver->isWidgetType();
        QElapsedTimer timer;
        timer.start();
        const bool handled = QApplication::notify(receiver, event);
        if (is_frame) {
            frames.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
        return handled;
    }

    std::vector<double> frames;
};

void time_frames(TimedApplication& application, pairlez::test::Player& player, const char* what) {
    player.find("board");
    QTest::qWait(500);
    application.frames.clear();
    for (qsizetype click = 0; click < 16; ++click) {
        pairlez::test::wait_until([&] { return player.can_flip(); }, "a turn");
        auto cards = player.cards();
        cards.removeIf([](const QWidget* card) { return !card->isEnabled(); });
        QTest::mouseClick(cards[click * 5 % cards.size()], Qt::LeftButton);
        QTest::qWait(250);
    }
    std::vector<double> frames = application.frames;
    std::ranges::sort(frames);
    std::cout << what << ", ms a frame, of " << frames.size() << ": median " << frames.at(frames.size() / 2)
              << ", 99th " << frames.at(frames.size() * 99 / 100) << ", worst " << frames.back() << '\n';
}

} // namespace

int main(int argc, char** argv) try {
    TimedApplication application(argc, argv);
    pairlez::qt::theme::apply();
    const pairlez::test::TempFolder folder;
    for (const std::string mode : {"words", "pictures"}) {
        pairlez::test::Player player(folder / mode);
        player.window().resize(1920, 1080);
        player.play_as_guest("Ada").click(mode == "words" ? "computer" : "pictures/play");
        if (mode == "words") {
            player.choose("pause", "0.5 seconds");
            player.click("ready");
        }
        time_frames(application, player, mode.c_str());
    }
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
