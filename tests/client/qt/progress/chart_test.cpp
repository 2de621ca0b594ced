#include "client/qt/progress/overview.hpp"
#include "client/qt/widgets/theme.hpp"
#include "tests/client/qt/player.hpp"

#include <QScopeGuard>

namespace pairlez::test {
namespace {

/// Returns the height of each run of columns that has the accent colour, from left to right.
std::vector<int> painted_heights(QWidget& widget) {
    const QImage image = widget.grab().toImage();
    std::vector<int> heights;
    bool is_in_run = false;
    for (int x = 0; x < image.width(); ++x) {
        int height = 0;
        for (int y = 0; y < image.height(); ++y) {
            height += image.pixel(x, y) == qt::theme::colours().accent.rgb() ? 1 : 0;
        }
        if (!std::exchange(is_in_run, height > 0) && height > 0) {
            heights.push_back(0);
        }
        if (height > 0) {
            heights.back() = std::max(heights.back(), height);
        }
    }
    return heights;
}

TEST(Charts, BarsAreToScaleAndOnlyZeroHasNone) {
    qt::DueChart chart;
    chart.resize(400, 240);
    chart.show_due({"fr", 0, 800, {400, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}});
    const std::vector<int> heights = painted_heights(chart);
    ASSERT_EQ(heights.size(), 3);
    EXPECT_GT(heights[0], 150);
    EXPECT_NEAR(heights[0], 2 * heights[1], 3);
    EXPECT_THAT(chart.accessibleDescription().toStdString(), testing::HasSubstr(": 800, 400, 0, 1, 0,"));
}

TEST(Charts, ArePaintedInBothSchemesWithFewGamesOrMany) {
    const auto restore = qScopeGuard([] { qt::theme::apply(); });
    for (const auto& [scheme, colours] : {std::pair{"light", qt::Look::light()}, {"dark", qt::Look::dark()}}) {
        qt::theme::apply(colours);
        for (const int count : {2, 30}) {
            std::vector<proto::PlayedGame> games;
            games.reserve(count);
            for (int game = 0; game < count; ++game) {
                games.push_back(
                    {{.duration_ms = Millis(40'000 + (game * 37 % 23 * 9'000)), .score = (game + 3) * 5 % 13},
                     10,
                     10 - (game * 7 % 11)});
            }
            qt::Overview overview;
            overview.resize(944, 480);
            overview.show_language(
                {}, games, {"fr", 0, count * count, {count * 9, 1, 0, count, 0, 0, count * 4, 0, 0, 0, 2, 0, 0, 3}});
            overview.show();
            for (const char* name : {"recall_chart", "score_chart", "time_chart", "due_chart"}) {
                EXPECT_FALSE(painted_heights(*overview.findChild<QWidget*>(name)).empty()) << name << ' ' << scheme;
            }
            if (const QString folder = qEnvironmentVariable("PAIRLEZ_SCREENSHOTS"); !folder.isEmpty()) {
                overview.grab().save(QString("%1/charts-%2-%3.png").arg(folder, scheme).arg(count));
            }
        }
    }
}

} // namespace
} // namespace pairlez::test
