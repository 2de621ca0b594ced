#pragma once

#include "client/qt/pages/page.hpp"
#include "client/qt/widgets/combo_box.hpp"
#include "client/qt/widgets/statistics.hpp"

namespace pairlez::qt {

/// The player's statistics on the server in use, a language at a time.
class ProgressPage : public Page {
    Q_OBJECT

public:
    ProgressPage(Session& session, Connection& connection);

private:
    void load();

    Connection& connection_;
    ComboBox* language_ = new ComboBox("language");
    Figures* figures_ = new Figures(6);
    WordRates* words_ = new WordRates(WordRates::Detail::full);
};

} // namespace pairlez::qt
