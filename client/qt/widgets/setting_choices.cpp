#include "client/qt/widgets/setting_choices.hpp"

#include "client/qt/base/wording.hpp"

namespace pairlez::qt {

void SettingChoices::offer_boards(ComboBox& box, Mode mode, int most_pairs, int current) {
    QList<int> sizes{2, 4, 6, 8, 10, 12, 15, 18, 21, 24, most_pairs};
    sizes.removeIf([&](int pairs) { return pairs > most_pairs || !has_board(mode, pairs); });
    box.offer(sizes, current, [&](int pairs) { return Wording::board_of(mode, pairs); });
}

void SettingChoices::offer_levels(ComboBox& box, Level current) {
    const std::array captions{tr("Easy: forgets like a small child"), tr("Medium: recalls a few turns"),
                              tr("Hard: forgets little"), tr("Perfect: forgets nothing")};
    box.offer({0, 1, 2, 3}, static_cast<int>(current), [&](int each) { return captions.at(each); });
}

void SettingChoices::offer_showings(ComboBox& box, bool has_pictures, Showing current) {
    QList<int> offered;
    using enum Showing;
    for (const Showing each : {words, picture_word, sound_word, picture_sound, two_pictures}) {
        if (has_pictures || !needs_pictures(each)) {
            offered << static_cast<int>(each);
        }
    }
    box.offer(offered, static_cast<int>(current),
              [](int each) { return Wording::showing(static_cast<Showing>(each)); });
}

void SettingChoices::offer_pauses(ComboBox& box, Millis current) {
    box.offer({500, 1000, 2000, 3000, 5000, 10'000}, static_cast<int>(current.count()),
              [](int ms) { return seconds(ms / 1000.0); });
}

void SettingChoices::offer_turn_clocks(ComboBox& box, int current_s) {
    box.offer({0, 10, 20, 30, 60}, current_s, [](int limit) { return limit == 0 ? tr("Off") : seconds(limit); });
}

QString SettingChoices::seconds(double count) {
    return count == 1 ? tr("1 second") : tr("%L1 seconds").arg(count);
}

} // namespace pairlez::qt
