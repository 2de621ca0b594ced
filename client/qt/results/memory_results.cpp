#include "client/qt/results/memory_results.hpp"

#include "client/qt/base/language.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/game/perfect_play.hpp"

namespace pairlez::qt {

QWidget* MemoryResults::make_invitation() {
    const QPixmap picture(":/" + tr("play_again.png"));
    QLabel* invitation = ui::label("", "", "play_again_picture");
    invitation->setPixmap(picture);
    invitation->setScaledContents(true); // Only this way does a label scale smoothly.
    invitation->setFixedSize(picture.size().scaled(290, 290, Qt::KeepAspectRatio));
    invitation->setAccessibleName(tr("Do you want to play again?"));
    return invitation;
}

MemoryResults::MemoryResults(WindowSession& session, ServerConnection& connection, client::CurrentGame game,
                             QWidget* again)
    : profile_(session.profile()), connection_(connection), game_(std::move(game)),
      scores_(new ScoreTable(connection, ScoreTable::Detail::brief)), note_(ui::paragraph("", "error", "sign_note")) {
    const proto::ScoresTop table = client::score_table_of(game_);
    scores_->load(table, game_.view.id);
    const QString ranking = game_.players.size() == 1 ? tr("The fewest clicks") : Wording::opponent(table);
    QWidget* high_scores = ui::titled_panel(
        tr("High scores"), Wording::facts({ranking, Wording::board_of(game_.view.mode, pairs_on(game_.view))}),
        ui::box(ui::column({make_prompt(), scores_, ui::stretch}, 6)));
    QWidget* figures = ui::panel(make_figures(), 20);
    setLayout(ui::row({{high_scores, 1}, ui::column({figures, ui::stretch}, 0)}, 14));
    if (game_.over.value().reason != EndReason::finished) {
        figures->hide();
    }
    if (form_->isHidden()) {
        high_scores->hide();
    }
    scores_->on_loaded = [high_scores](int rows) { high_scores->setVisible(rows > 0); };
    setFocusProxy(form_->isHidden() ? again : name_);
}

void MemoryResults::after_signing(const std::function<void()>& action) {
    !form_->isHidden() && name_->isModified() && !name_->text().trimmed().isEmpty() ? sign(action) : action();
}

QLayout* MemoryResults::make_figures() const {
    const auto figure = [](const QString& value, const QString& caption, const char* name) {
        return ui::row({ui::label(value, "figure", name), {ui::label(caption, "muted"), 1}}, 8);
    };
    const GameOver& over = game_.over.value();
    QBoxLayout* figures = ui::column({{figure(QString::number(over.turns), tr("turns"), "turns"), 1},
                                      {figure(QString::number(over.clicks), tr("clicks"), "clicks"), 1}});
    figures->addLayout(figure(Wording::duration(over.duration_ms), tr("time"), "time"), 1);
    if (game_.players.size() == 1 && over.turns > qRound(perfect_solo_turns(pairs_on(game_.view)))) {
        figures->addLayout(figure(QString::number(qRound(perfect_solo_turns(pairs_on(game_.view)))),
                                  tr("turns with a perfect memory"), "perfect_turns"),
                           2);
    }
    return figures;
}

QWidget* MemoryResults::make_prompt() {
    name_->setObjectName("signature");
    name_->setText(qs(game_.players.at(game_.my_seat).name));
    name_->selectAll();
    connect(name_, &QLineEdit::returnPressed, this, [this] { sign({}); });
    form_ = ui::panel(ui::row({{ui::field(tr("Your name, for the high scores"), name_), 1},
                               ui::column({ui::stretch, ui::button(tr("Save"), "sign", [this] { sign({}); })}, 0)},
                              8),
                      12, "highlight");
    QWidget* prompt = ui::box(ui::column({form_, note_}, 6));
    note_->hide();
    form_->setHidden(game_.players.size() > 1 || game_.over.value().reason != EndReason::finished ||
                     profile_.recent(Profile::Recent::signed_game) == qs(game_.view.id.text()));
    return prompt;
}

void MemoryResults::sign(const std::function<void()>& then) {
    form_->setEnabled(false);
    connection_.call(proto::ScoresSign{game_.view.id, name_->text().toStdString()}, this,
                     [this, then](const Result<proto::Done>& reply) {
                         form_->setEnabled(true);
                         ui::set_role(note_, reply ? "good" : "error");
                         ui::say(note_, reply ? tr("Saved as %1.").arg(Wording::isolated(name_->text().trimmed()))
                                              : sentence_for(reply.error()));
                         if (!reply) {
                             name_->setFocus();
                             return;
                         }
                         profile_.set_recent(Profile::Recent::signed_game, qs(game_.view.id.text()));
                         form_->hide();
                         then ? then() : scores_->load(client::score_table_of(game_), game_.view.id);
                     });
}

} // namespace pairlez::qt
