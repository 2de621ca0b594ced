// Times a click on a card until both real windows have painted it turning. See docs/performance.md.

#include "client/qt/widgets/theme.hpp"
#include "tests/client/qt/player.hpp"
#include "tests/support/temp_folder.hpp"

#include <QApplication>
#include <QElapsedTimer>

#include <iostream>

namespace {

using pairlez::qt::CardButton;
using pairlez::test::Player;

/// Notes when a card is first painted after it has been given its face.
class PaintWatcher : public QObject {
public:
    explicit PaintWatcher(CardButton* card) : card_(card) { card->installEventFilter(this); }

    bool has_seen_it() const { return seen_; }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        seen_ = seen_ || (event->type() == QEvent::Paint && face_of(card_->card()) != nullptr);
        return false;
    }

    CardButton* card_;
    bool seen_ = false;
};

double time_one_click(Player& ada, Player& ben) {
    pairlez::test::wait_until([&] { return ada.can_flip() || ben.can_flip(); }, "a turn");
    QTest::qWait(250); // Until the last animation is over.
    const auto cards = (ada.can_flip() ? ada : ben).cards();
    const auto index = std::ranges::find_if(cards, &QWidget::isEnabled) - cards.begin();
    const PaintWatcher here(ada.cards().at(index));
    const PaintWatcher there(ben.cards().at(index));
    QElapsedTimer timer;
    timer.start();
    QTest::mouseClick(cards[index], Qt::LeftButton);
    while (!(here.has_seen_it() && there.has_seen_it()) && !timer.hasExpired(5000)) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    pairlez::qt::theme::apply();
    const pairlez::test::TempFolder folder;
    Player ada(folder / "ada");
    Player ben(folder / "ben");
    ben.window().move(1280, 0);
    ben.play_as_guest("Ben").join(ada.play_as_guest("Ada").host());
    ben.choose("pause", "0.5 seconds");
    ada.wait_for_text("pause", "0.5 seconds");
    start_game(ada, ben);

    std::vector<double> times(100);
    std::ranges::generate(times, [&] { return time_one_click(ada, ben); });
    std::ranges::sort(times);
    std::cout << "click to both windows, ms, of 100: median " << times[49] << ", 95th " << times[94] << ", worst "
              << times.back() << '\n';
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
