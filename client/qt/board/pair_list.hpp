#pragma once

#include "client/qt/connection/server_connection.hpp"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QFrame>
#include <QLabel>

#include <map>
#include <set>

namespace pairlez::qt {

/// The pairs found so far in a word game, the newest first.
class PairList : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(PairList)

public:
    explicit PairList(ServerConnection& connection);

    void show_game(const client::CurrentGame& game);

private:
    /// Indexes of cards, by their text.
    struct Sides {
        std::map<std::string, int> terms;
        std::map<std::string, int> translations;
    };

    /// Returns the cards in that state that are not listed yet.
    template <class State>
    Sides unlisted() const;

    void add(const Sides& cards, const WordPair& pair);
    void add_if_one_pair(const Sides& cards);
    void look_up_partners(const SetId& set);

    ServerConnection& connection_;
    GameView view_;
    std::set<int> listed_;
    int looked_up_ = 0; ///< How many pairs had been found when the set was last asked for.
    QLabel* count_;
    QWidget* hint_;
    QBoxLayout* rows_;
};

} // namespace pairlez::qt
