#include "client/qt/board/board_page.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/sound/sound_button.hpp"
#include "client/qt/widgets/ui.hpp"

namespace pairlez::qt {
namespace {

bool is_up(const CardView& card) {
    return std::holds_alternative<FaceUp>(card.state);
}

} // namespace

BoardPage::BoardPage(ServerConnection& connection, const LocalPartner& partner, Profile& profile, Sounds& sounds,
                     Speech& speech)
    : connection_(connection), partner_(partner), speech_(speech), game_(connection.state().game().value()),
      board_(new BoardView(game_.view, &speech)), pause_(ui::paragraph(tr("Eyes to the front"), "banner", "paused")),
      details_(ui::one_line("", "caption", "details")), footer_(ui::one_line("", "muted", "footer")),
      continue_(ui::button(
          tr("Turn them back"), "continue", [this] { turn_back(); }, "primary")),
      claim_(ui::button(tr("Claim the win"), "claim", [this] { connection_.tell(proto::GameClaim{}); })) {
    for (const proto::Player& player : game_.players) {
        badges_ << new PlayerBadge(static_cast<Seat>(badges_.size()), player);
    }
    details_->setAlignment(Qt::AlignCenter);
    QWidget* right = badges_.size() > 1 ? badges_.last() : new QWidget;
    QBoxLayout* top = ui::row({{badges_.first(), 3}, {ui::column({status_, details_}, 0), 4}, {right, 3}}, 4);
    resign_ = ui::button(badges_.size() > 1 ? tr("Resign") : tr("Give up"), "resign", [this] { ask_to_resign(); });
    QBoxLayout* bottom = ui::row({{footer_, 1}, continue_, claim_, new SoundButton(sounds), resign_}, 8);
    bottom->setContentsMargins(5, 0, 5, 0);
    QBoxLayout* table = ui::row({{board_, 13}}, 8);
    if (game_.view.mode == Mode::words) {
        pairs_ = new PairList(connection);
        table->addWidget(pairs_, 2);
        speech.prepare();
    }
    if (game_.view.mode == Mode::pictures) {
        namer_ = new PictureNamer(connection, profile, speech);
        bottom->insertWidget(bottom->indexOf(claim_) + 1, namer_);
    } else if (game_.view.showing == Showing::two_pictures && game_.set) {
        speech.prepare_for(game_.set->language);
    } else if (game_.view.mode == Mode::words) {
        bottom->insertWidget(bottom->indexOf(claim_) + 1,
                             ui::check_box(tr("Speak the cards"), "speak_cards", speech.is_automatic(),
                                           [&speech](bool on) { speech.set_automatic(on); }));
    }
    if (game_.set && (game_.view.showing == Showing::sound_word || game_.view.showing == Showing::picture_sound)) {
        speech.prepare_for(game_.set->language);
    }
    speech.media().fetch_ahead(game_.view.media.value_or(std::vector<std::string>()));
    table_ = ui::box(table);
    pause_->setAlignment(Qt::AlignCenter);
    setLayout(ui::column({top, {table_, 1}, {pause_, 1}, bottom}, 8));
    pause_->hide();
    layout()->setContentsMargins(12, 12, 12, 10);
    setFocusProxy(board_);

    connect(board_, &BoardView::card_chosen, this, &BoardPage::flip);
    connect(board_, &BoardView::nudged, this, &BoardPage::turn_back);
    connect(board_, &BoardView::card_taken, this, [this](const CardButton& card, Seat finder) {
        badges_.value(finder, badges_.first())->collect(card, this);
    });
    if (game_.view.seq == 0) {
        board_->deal();
    }
    sounds.prepare();
    clock_.callOnTimeout(this, &BoardPage::show_clock);
    clock_.start(std::chrono::milliseconds(250));
}

void BoardPage::refresh() {
    const client::RoomState& state = connection_.state();
    if (!state.game() || !state.room()) {
        return;
    }
    const GameView& view = state.game()->view;
    if (view.played_ms != game_.view.played_ms) {
        since_view_.restart();
    }
    const bool has_moved_on = view.seq != game_.view.seq && std::ranges::none_of(view.cards, is_up);
    if (has_moved_on) {
        since_turn_.restart();
    }
    follow_lesson();
    speak_new_card(view);
    game_ = *state.game();
    room_ = *state.room();
    if (pairs_ != nullptr) {
        pairs_->show_game(game_);
    }

    pending_.removeIf([&](int card) { return has_moved_on || face_of(view.cards.at(card)) != nullptr; });
    board_->show_view(view, mover() != nullptr, pending_);
    continue_->setVisible(room_.hold && view.outcome == Outcome::miss && mover() != nullptr);
    show_players();
    show_status();
    show_clock();
}

void BoardPage::flip(int card) {
    if (mover() == nullptr) {
        return;
    }
    // A quick second click is sent at once, naming the `seq` that the first will have made.
    const int seq = game_.view.seq + static_cast<int>(pending_.size());
    pending_ << card;
    refresh();
    mover()->call(proto::GameFlip{{card}, seq}, this, [this, card](const Result<proto::Done>& reply) {
        // The partner's answer can overtake the event, which then ends the wait.
        if (!reply) {
            pending_.removeOne(card);
        }
        refresh();
        // A late click is not reported, because the board shows what happened.
        constexpr std::array too_late{ErrorCode::stale,         ErrorCode::revealing, ErrorCode::not_your_turn,
                                      ErrorCode::card_not_down, ErrorCode::no_game,   ErrorCode::disconnected,
                                      ErrorCode::paused};
        if (!reply && std::ranges::find(too_late, reply.error().code) == too_late.end()) {
            connection_.report(reply.error());
        }
    });
}

void BoardPage::turn_back() {
    // A second press is refused as too late, which is not worth reporting.
    if (continue_->isVisible() && mover() != nullptr) {
        mover()->call(proto::GameContinue{}, this, [](const Result<proto::Done>&) {});
    }
}

void BoardPage::ask_to_resign() {
    const bool alone = badges_.size() == 1;
    QString consequence = alone ? tr("It will not count towards the high scores.") : tr("The other player will win.");
    if (shares_screen()) {
        consequence =
            tr("%1 resigns, and the other player wins.").arg(Wording::isolated(Wording::player_name(player_on_turn())));
    }
    const int left = pairs_left(game_.view);
    const QPointer resigner(mover() != nullptr ? mover() : &connection_);
    ui::confirm(this, left > 0 ? tr("End this game with %1 left?").arg(Wording::pairs(left)) : tr("End this game now?"),
                consequence, alone ? tr("Give up") : tr("Resign"), [resigner] {
                    if (resigner) {
                        resigner->tell(proto::GameResign{});
                    }
                });
}

void BoardPage::speak_new_card(const GameView& view) {
    for (std::size_t index = 0; index < std::min(view.cards.size(), game_.view.cards.size()); ++index) {
        const Face* face =
            is_up(view.cards[index]) && !is_up(game_.view.cards[index]) ? face_of(view.cards[index]) : nullptr;
        if (const auto* picture = std::get_if<PictureFace>(face);
            picture != nullptr && namer_ != nullptr && view.outcome == Outcome::match) {
            namer_->say(*picture);
        }
        const auto* word = std::get_if<WordFace>(face);
        if (word == nullptr) {
            continue;
        }
        if (word->only == Medium::sound || view.showing == Showing::two_pictures || (word->audio && !word->only)) {
            speech_.teach(*word);
        } else if (!word->only) {
            speech_.offer(*word);
        }
    }
}

void BoardPage::follow_lesson() {
    const std::optional<proto::LessonView>& lesson = connection_.client().lesson();
    if (!lesson) {
        return;
    }
    round_clock_.follow(*lesson);
    if (std::exchange(is_paused_, lesson->paused) != lesson->paused) {
        since_view_.set_running(!is_paused_);
        since_turn_.set_running(!is_paused_);
        table_->setHidden(is_paused_);
        resign_->setDisabled(is_paused_);
        pause_->setVisible(is_paused_);
        board_->setFocus();
    }
}

void BoardPage::show_players() {
    bool someone_is_away = false;
    for (Seat seat = 0; seat < badges_.size(); ++seat) {
        const bool has_turn = seat == game_.view.turn;
        QString note;
        if (is_away(seat)) {
            note = tr("Disconnected");
            someone_is_away = true;
        } else if (shares_screen()) {
            note = has_turn ? tr("Your turn") : "";
        } else if (const auto level = game_.players[seat].level) {
            note = has_turn && !game_.view.outcome ? tr("Thinking…") : tr("Level: %1").arg(Wording::level(*level));
        } else if (seat == game_.my_seat) {
            note = has_turn ? tr("Your turn") : tr("You");
        } else if (has_turn) {
            note = tr("Their turn");
        }
        badges_[seat]->show_state(game_.view.scores[seat], has_turn, note);
    }
    claim_->setVisible(someone_is_away && !shares_screen());

    if (someone_is_away) {
        footer_->setText(tr("Their seat is kept. Wait for them, or claim the win if they stay away."));
    } else if (continue_->isVisible()) {
        footer_->setText(tr("Click the board, or press Enter, to turn them back."));
    } else {
        footer_->setText(mover() != nullptr ? tr("Click a card, or use the arrow keys and Space.") : "");
    }
}

void BoardPage::show_status() {
    const theme::Colours& colours = theme::colours();
    const QString status = status_now();
    if (game_.view.outcome == Outcome::match) {
        game_.run > 1 ? status_->say(status, colours.sun, theme::on_paper().ink)
                      : status_->say(status, colours.good, colours.surface);
    } else if (game_.view.outcome || is_paused_ || connection_.client().is_reconnecting()) {
        status_->say(status, colours.cream, colours.ink);
    } else {
        status_->say(status, theme::seat_colour(game_.view.turn), colours.surface);
    }
    board_->announce(status);
}

QString BoardPage::status_now() const {
    const GameView& view = game_.view;
    const bool mine = mover() != nullptr;
    const QString player = Wording::isolated(Wording::player_name(player_on_turn()));
    if (connection_.client().is_reconnecting()) {
        return tr("Waiting for the server…");
    }
    if (is_paused_) {
        return tr("Your teacher has paused the game.");
    }
    if (pairs_left(view) == 0) {
        return tr("That’s the last pair!");
    }
    if (view.outcome == Outcome::match && game_.run > 1) {
        return mine ? tr("%1 in a row! Go again.").arg(game_.run)
                    : tr("%1 has %2 in a row!").arg(player, QString::number(game_.run));
    }
    if (view.outcome == Outcome::match) {
        return mine ? tr("A pair! Go again.") : tr("%1 found a pair.").arg(player);
    }
    if (view.outcome) {
        return tr("Not a pair. Remember them!");
    }
    if (!mine) {
        return tr("%1’s turn").arg(player);
    }
    if (std::ranges::any_of(view.cards, is_up)) {
        return tr("Now find its partner.");
    }
    return shares_screen() ? tr("%1, pick a card.").arg(player) : tr("Your turn. Pick a card.");
}

void BoardPage::show_clock() {
    if (connection_.client().is_reconnecting()) {
        return; // The server may have stopped its clock, and will send an update.
    }
    const GameView& view = game_.view;
    QStringList facts{
        game_.set ? fontMetrics().elidedText(Wording::set_name(*game_.set), Qt::ElideRight, details_->width() / 3)
                  : Wording::turns(view.turns),
        tr("%1 left").arg(Wording::pairs(pairs_left(view))),
        round_clock_.text().isEmpty() ? Wording::duration(view.played_ms + since_view_.elapsed())
                                      : round_clock_.text()};
    if (room_.turn_s > 0 && view.phase == Phase::pick) {
        facts << tr("%1 s to play").arg(std::max<qint64>(0, room_.turn_s - (since_turn_.elapsed().count() / 1000)));
    }
    details_->setText(Wording::facts(facts));
}

bool BoardPage::is_away(Seat seat) const {
    const proto::Player* player = client::find_player(room_.players, game_.players[seat].id);
    return !game_.players[seat].level && (player == nullptr || !player->connected);
}

const proto::Player& BoardPage::player_on_turn() const {
    return game_.players[std::clamp<Seat>(game_.view.turn, 0, static_cast<Seat>(game_.players.size()) - 1)];
}

ServerConnection* BoardPage::mover() const {
    ServerConnection* mover = partner_.is(player_on_turn().id) ? partner_.connection() : nullptr;
    mover = game_.view.turn == game_.my_seat ? &connection_ : mover;
    return !is_paused_ && mover != nullptr && mover->client().is_connected() && connection_.client().is_connected()
               ? mover
               : nullptr;
}

} // namespace pairlez::qt
