#include "client/qt/results/results_page.hpp"

#include "client/qt/results/picture_results.hpp"

#include "client/core/verdict.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/results/memory_results.hpp"
#include "client/qt/results/word_results.hpp"
#include "client/qt/widgets/ui.hpp"

namespace pairlez::qt {

ResultsPage::ResultsPage(WindowSession& session, ServerConnection& connection, Speech& speech)
    : connection_(connection), game_(connection.state().game().value()), over_(game_.over.value()),
      shares_screen_(session.partner().connection() != nullptr), news_(ui::one_line("", "muted", "news")),
      to_room_(ui::button("", "to_room", [this] { go([this] { connection_.dismiss_result(); }); })),
      again_(ui::button(
          "", "again", [this, &session] { go([this, &session] { press_ready(connection_, session.partner()); }); },
          "primary")) {
    news_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QPushButton* leave =
        ui::button(tr("Leave"), "leave", [this, &session] { go([&session] { session.leave_room(); }); });
    QBoxLayout* top = ui::row({{ui::one_line(headline(), "title", "headline"), 1}, leave, to_room_}, 10);
    QWidget* panels = nullptr;
    if (game_.view.showing == Showing::two_pictures) {
        panels =
            ui::box(ui::column({new PictureResults(game_.view, over_.reason == EndReason::finished, speech, again_)}));
        setFocusProxy(again_);
    } else if (game_.view.mode == Mode::words) {
        top->addWidget(again_);
        auto* words = new WordResults(session, connection, game_, speech);
        connect(words, &WordResults::recall_chosen, this, &ResultsPage::recall_chosen);
        panels = words;
    } else {
        panels = memory_ = new MemoryResults(session, connection, game_, again_);
        setFocusProxy(memory_);
    }
    panels->layout()->setContentsMargins(0, 14, 0, 0);
    fill_with(ui::column({top, ui::row({ui::one_line(summary(), "muted", "summary"), {news_, 1}}), {panels, 1}}, 4));
}

void ResultsPage::go(const std::function<void()>& onward) {
    memory_ != nullptr ? memory_->after_signing(onward) : onward();
}

void ResultsPage::refresh() {
    const auto& room = connection_.state().room();
    if (!room) {
        return;
    }
    QString news;
    bool is_ready = false;
    bool is_awaited = false;
    for (const proto::Player& player : game_.players) {
        const proto::Player* now = client::find_player(room->players, player.id);
        const QString name = Wording::isolated(Wording::player_name(player));
        if (player.id == game_.players[game_.my_seat].id) {
            is_ready = now != nullptr && now->ready;
        } else if (player.level || shares_screen_) {
            continue;
        } else if (now == nullptr) {
            news = tr("%1 has left the room.").arg(name);
        } else if (!now->connected) {
            news = tr("%1 is disconnected.").arg(name);
        } else if (now->ready) {
            news = tr("%1 wants a rematch.").arg(name);
            is_awaited = true;
        }
    }
    for (const proto::Player& player : room->players) {
        if (!player.level && client::find_player(game_.players, player.id) == nullptr) {
            news = tr("%1 has joined the room.").arg(Wording::isolated(Wording::player_name(player)));
        }
    }
    const auto& next = room->set_summary;
    if (next && game_.set && (next->id != game_.set->id || room->pairs != pairs_on(game_.view))) {
        const QString plan =
            Wording::facts({Wording::language(next->language), Wording::set_name(*next), Wording::pairs(room->pairs)});
        news = (news + ' ' + tr("Next: %1").arg(plan)).trimmed();
    }
    news_->setText(news);
    ui::set_role(news_, is_awaited && !is_ready ? "good" : "muted");

    const bool is_full = std::ssize(room->players) >= room->seats;
    const QString change = game_.view.mode == Mode::words ? tr("See or change the words") : tr("Change the game");
    to_room_->setText(is_full ? change : tr("Back to the room"));
    again_->setVisible(is_full);
    again_->setEnabled(!is_ready);
    again_->setText(is_ready ? tr("Waiting…") : tr("Play again"));
}

QString ResultsPage::headline() const {
    const auto [ending, winner, loser] = client::verdict_of(over_);
    if (ending == client::Ending::cleared) {
        return tr("Board cleared in %1 clicks").arg(over_.clicks);
    }
    if (ending == client::Ending::unfinished) {
        return game_.players.size() == 1 ? tr("Game ended early") : tr("Game stopped");
    }
    if (ending == client::Ending::draw) {
        return tr("A draw, %1 all").arg(over_.scores.front());
    }
    const QString name = Wording::isolated(Wording::player_name(game_.players[winner]));
    QString wins = winner == game_.my_seat && !shares_screen_ ? tr("You win") : tr("%1 wins").arg(name);
    if (ending == client::Ending::won_by_forfeit) {
        return wins;
    }
    return tr("%1, %2 to %3").arg(wins, QString::number(over_.scores[winner]), QString::number(over_.scores[loser]));
}

QString ResultsPage::summary() const {
    QString reason;
    if (const auto [ending, winner, loser] = client::verdict_of(over_); ending == client::Ending::won_by_forfeit) {
        const bool is_me = loser == game_.my_seat && !shares_screen_;
        const QString name = Wording::isolated(Wording::player_name(game_.players[loser]));
        if (over_.reason == EndReason::resigned) {
            reason = is_me ? tr("You resigned") : tr("%1 resigned").arg(name);
        } else {
            reason = is_me ? tr("You did not come back") : tr("%1 did not come back").arg(name);
        }
    }
    if (over_.reason == EndReason::stalled) {
        reason = tr("The game reached its limit of turns");
    }
    return Wording::facts({reason, game_.set ? Wording::set_name(*game_.set) : Wording::mode(game_.view.mode),
                           Wording::turns(over_.turns), Wording::duration(over_.duration_ms)});
}

} // namespace pairlez::qt
