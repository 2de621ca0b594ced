#include "client/qt/results/results_page.hpp"

#include "client/qt/media/image.hpp"

#include "client/qt/results/ending_banner.hpp"

#include "client/qt/results/picture_results.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/results/memory_results.hpp"
#include "client/qt/results/word_results.hpp"
#include "client/qt/widgets/ui.hpp"

namespace pairlez::qt {

ResultsPage::ResultsPage(WindowSession& session, ServerConnection& connection, Speech& speech)
    : connection_(connection), game_(connection.state().game().value()),
      shares_screen_(session.partner().connection() != nullptr), news_(ui::paragraph("", "muted", "news")),
      to_room_(ui::button("", "to_room", [this] { go([this] { connection_.dismiss_result(); }); })),
      again_(ui::button(
          "", "again", [this, &session] { go([this, &session] { press_ready(connection_, session.partner()); }); },
          "go")) {
    news_->setAlignment(Qt::AlignCenter);
    QPushButton* leave =
        ui::button(tr("Leave"), "leave", [this, &session] { go([&session] { session.leave_room(); }); });
    QBoxLayout* next_steps =
        ui::column({ui::stretch, again_, ui::row({{to_room_, 1}, leave}, 8), news_, ui::stretch}, 8);
    QWidget* details = nullptr;
    if (game_.view.showing == Showing::two_pictures) {
        details = new PictureResults(game_.view, speech);
        again_->setIcon(Image::asset("again").pixmap({44, 44}, devicePixelRatio()));
        again_->setIconSize({44, 44});
        setFocusProxy(again_);
    } else if (game_.view.mode == Mode::words) {
        auto* words = new WordResults(session, connection, game_, speech);
        connect(words, &WordResults::recall_chosen, this, &ResultsPage::recall_chosen);
        details = words;
    } else {
        details = memory_ = new MemoryResults(session, connection, game_, again_);
        next_steps->insertWidget(1, MemoryResults::make_invitation(), 0, Qt::AlignCenter);
        setFocusProxy(memory_);
    }
    auto* banner = new EndingBanner(connection, game_, shares_screen_, next_steps);
    banner->setMaximumHeight(340);
    QWidget* whole = ui::box(ui::column({{banner, 20}, details, ui::stretch}, 14));
    whole->setMaximumWidth(1500);
    QBoxLayout* centred = ui::row({ui::stretch, {whole, 1000}, ui::stretch}, 0);
    centred->setContentsMargins(24, 16, 24, 20);
    setLayout(ui::column({ui::scroller(centred)}));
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
    ui::say(news_, news);
    ui::set_role(news_, is_awaited && !is_ready ? "good" : "muted");

    const bool is_full = std::ssize(room->players) >= room->seats;
    const QString change = game_.view.mode == Mode::words ? tr("Change the words") : tr("Change the game");
    to_room_->setText(is_full ? change : tr("Back to the room"));
    ui::set_role(to_room_, is_full ? "" : "go");
    again_->setVisible(is_full);
    again_->setEnabled(!is_ready);
    again_->setText(is_ready ? tr("Waiting…") : tr("Play again"));
}

} // namespace pairlez::qt
