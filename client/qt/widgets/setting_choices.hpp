#pragma once

#include "client/qt/widgets/combo_box.hpp"
#include "common/base/millis.hpp"
#include "common/game/level.hpp"
#include "common/game/mode.hpp"
#include "common/words/media.hpp"

#include <QCoreApplication>

namespace pairlez::qt {

/// The entries for the settings that rooms and lessons share.
class SettingChoices {
    Q_DECLARE_TR_FUNCTIONS(SettingChoices)

public:
    static void offer_boards(ComboBox& box, Mode mode, int most_pairs, int current);
    static void offer_levels(ComboBox& box, Level current);
    static void offer_showings(ComboBox& box, bool has_pictures, Showing current);
    static void offer_pauses(ComboBox& box, Millis current);
    static void offer_turn_clocks(ComboBox& box, int current_s);

private:
    static QString seconds(double count);
};

} // namespace pairlez::qt
