#pragma once

#include "client/qt/sound/speech.hpp"
#include "proto/history.hpp"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QPushButton>

namespace pairlez::qt {

/// The words that a player missed in one game, and the way to their recall check.
class GotAway : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(GotAway)

public:
    /// Words are spoken in `language`, the one being learnt.
    GotAway(Speech& speech, const std::string& language, const std::function<void()>& practise);

    void show_words(const std::vector<proto::GameWord>& words);

private:
    static QString note(const proto::GameWord& word);

    Speech& speech_;
    std::string language_;
    QBoxLayout* tiles_;
    QPushButton* practise_;
};

} // namespace pairlez::qt
