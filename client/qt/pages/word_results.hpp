#pragma once

#include "client/qt/session/session.hpp"

#include <QCoreApplication>
#include <QWidget>

namespace pairlez::qt {

class Figures;
class WordRates;

/// After a word game: the language's high scores, and the statistics of each player at this computer.
class WordResults : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(WordResults)

public:
    WordResults(Session& session, Connection& connection, client::PlayedGame game);

private:
    void show_statistics(Connection& whose);

    client::PlayedGame game_;
    std::optional<std::string> language_;
    WordRates* words_;
    Figures* figures_;
};

} // namespace pairlez::qt
