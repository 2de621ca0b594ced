#pragma once

#include "client/qt/session/window_session.hpp"
#include "client/qt/widgets/combo_box.hpp"
#include <QFrame>

namespace pairlez::qt {

/// For a child who cannot read: each picture starts a game, on a larger board than the last.
class FirstWordsPanel : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(FirstWordsPanel)

public:
    explicit FirstWordsPanel(WindowSession& session);

private:
    ComboBox* language_ = new ComboBox("first_words_language");
};

} // namespace pairlez::qt
