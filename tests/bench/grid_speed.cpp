// Times the word grid with a full set of 20,000 rows. See docs/performance.md.

#include "client/qt/widgets/theme.hpp"
#include "tests/client/qt/typist.hpp"
#include "tests/support/temp_folder.hpp"

#include <QApplication>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QScrollBar>

#include <iostream>

namespace {

void report(const char* what, int times, const std::function<void(int)>& action) {
    std::vector<double> taken;
    for (int time = 0; time < times; ++time) {
        QElapsedTimer timer;
        timer.start();
        action(time);
        QCoreApplication::processEvents(); // Paints.
        taken.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(taken);
    std::cout << what << ", ms, of " << times << ": median " << taken[times / 2] << ", worst " << taken.back() << '\n';
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    pairlez::qt::theme::apply();
    const pairlez::test::TempFolder folder;
    pairlez::test::Typist ada(folder / "ada");
    ada.play_as_guest("Ada").click("tab_sets");
    ada.start_set("Large");
    QString list;
    for (int row = 0; row < 20'000; ++row) {
        list += QString("the word %1\tle mot numéro %1\n").arg(row);
    }
    report("paste, preview and save", 1, [&](int) {
        ada.paste(list);
        ada.click("dialog/confirm");
        ada.wait_for_text("summary", "20,000 pairs");
        ada.wait_until_saved();
    });
    QScrollBar* bar = ada.grid().verticalScrollBar();
    report("scroll to a new screenful", 500, [&](int time) { bar->setValue(bar->maximum() / 500 * time); });
    ada.click_cell(0, 0);
    report("type a cell", 20, [&](int time) { ada.keys(QString::number(time) + '\n'); });
    report("search", 5, [&](int time) { ada.type("search", "numero 199" + QString::number(time)); });
    report("sort", 5, [&](int time) { Q_EMIT ada.grid().horizontalHeader()->sectionClicked(time % 2); });
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
