// Times each frame that a window of 1920x1080 paints through a game, and what it costs at rest. See
// docs/performance.md.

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

void report(TimedApplication& application, const std::string& what) {
    std::vector<double> frames = std::exchange(application.frames, {});
    std::ranges::sort(frames);
    std::cout << what << ", ms a frame, of " << frames.size() << ": median " << frames.at(frames.size() / 2)
              << ", 99th " << frames.at(frames.size() * 99 / 100) << ", worst " << frames.back() << '\n';
}

/// Lets the page's first paint pass, which is no frame of an animation.
void begin_timing(TimedApplication& application, pairlez::test::Player& player, const char* page) {
    player.find(page);
    QTest::qWait(60);
    application.frames.clear();
}

void time_a_game(TimedApplication& application, pairlez::test::Player& player, const std::string& mode,
                 const QList<QStringList>& words) {
    begin_timing(application, player, "board");
    QTest::qWait(1200);
    report(application, mode + ", the deal");
    pairlez::test::play_until({&player}, words, [] {
        QTest::qWait(200);
        return false;
    });
    report(application, mode + ", turns and pairs");
    begin_timing(application, player, "headline");
    QTest::qWait(3500);
    if (!application.frames.empty()) {
        report(application, mode + ", the ending");
    }

    const std::clock_t before = std::clock();
    QEventLoop rest;
    QTimer::singleShot(std::chrono::seconds(5), &rest, &QEventLoop::quit);
    rest.exec();
    std::cout << mode << ", at rest for 5 s: " << application.frames.size() << " frames, "
              << (std::clock() - before) * 1000 / CLOCKS_PER_SEC << " ms of CPU\n";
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
        QList<QStringList> words;
        if (mode == "words") {
            player.choose("pause", "0.5 seconds");
            words = player.rows_of("words");
            player.click("ready");
        }
        time_a_game(application, player, mode, words);
    }
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
