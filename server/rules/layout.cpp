#include "server/rules/layout.hpp"

#include <algorithm>
#include <array>

namespace pairlez::rules {
namespace {

struct Grid {
    int rows;
    int cols;
};

// Every area is even, so that the spare places come in twos. Never taller than wide: words need wide cards.
constexpr auto grids = std::to_array<Grid>(
    {{2, 2}, {2, 3}, {2, 4}, {3, 4}, {4, 4}, {4, 5}, {4, 6}, {5, 6}, {6, 6}, {5, 8}, {6, 7}, {6, 8}, {7, 8}});
constexpr Grid picture_grid{5, 4};

} // namespace

Layout layout_for(Mode mode, int pairs) {
    const int cards = 2 * pairs;
    const auto [rows, cols] = mode == Mode::pictures ? picture_grid : *std::ranges::find_if(grids, [&](Grid grid) {
        return grid.rows * grid.cols >= cards;
    });

    const int spare_each_side = ((rows * cols) - cards) / 2;
    const int spare_at_top = spare_each_side / 2;
    const int spare_at_bottom = spare_each_side - spare_at_top;

    Layout layout{.rows = rows, .cols = cols};
    for (int row = 0; row < rows; ++row) {
        const int indent = (row == 0 ? spare_at_top : 0) + (row == rows - 1 ? spare_at_bottom : 0);
        for (int col = indent; col < cols - indent; ++col) {
            layout.places.push_back({row, col});
        }
    }
    return layout;
}

} // namespace pairlez::rules
