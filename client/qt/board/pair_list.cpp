#include "client/qt/board/pair_list.hpp"

#include "client/qt/media/illustration.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/widgets/ui.hpp"

namespace pairlez::qt {

PairList::PairList(ServerConnection& connection)
    : connection_(connection), count_(ui::label("", "caption", "count")),
      hint_(ui::box(ui::column({new Illustration("pair", {160, 100}),
                                ui::paragraph(tr("Each pair that is found is kept here."), "caption")}))),
      rows_(ui::column({}, 5)) {
    setObjectName("pairs_found");
    setMinimumWidth(160);
    setMaximumWidth(340);
    QWidget* list = ui::scroller(ui::column({hint_, rows_, ui::stretch}, 0));
    list->setAccessibleName(tr("Pairs found"));
    list->setFocusPolicy(Qt::TabFocus);
    setLayout(ui::column({ui::row({{ui::label(tr("Pairs"), "strong"), 1}, count_}), {list, 1}}, 8));
    layout()->setContentsMargins(4, 6, 0, 0);
}

template <class State>
PairList::Sides PairList::unlisted() const {
    Sides cards;
    for (int index = 0; const CardView& card : view_.cards) {
        const auto* word = std::holds_alternative<State>(card.state) ? std::get_if<WordFace>(face_of(card)) : nullptr;
        if (word != nullptr && !listed_.contains(index)) {
            (word->side == Side::term ? cards.terms : cards.translations)[word->text] = index;
        }
        ++index;
    }
    return cards;
}

void PairList::show_game(const client::CurrentGame& game) {
    view_ = game.view;
    add_if_one_pair(unlisted<Removed>());
    if (view_.outcome == Outcome::match) {
        add_if_one_pair(unlisted<FaceUp>());
    }
    const int found = pairs_on(view_) - pairs_left(view_);
    count_->setText(tr("%1 of %2").arg(found).arg(pairs_on(view_)));
    if (game.set && !unlisted<Removed>().terms.empty() && connection_.client().is_connected() &&
        std::exchange(looked_up_, found) != found) {
        look_up_partners(game.set->id);
    }
}

void PairList::add_if_one_pair(const Sides& cards) {
    if (cards.terms.size() == 1 && cards.translations.size() == 1) {
        add(cards, {cards.terms.begin()->first, cards.translations.begin()->first});
    }
}

/// After a reconnection the view says which cards were taken, but not how they were paired. The set can tell, because
/// no board is ambiguous.
void PairList::look_up_partners(const SetId& set) {
    connection_.call(proto::SetsGet{set}, this, [this](const Result<proto::OneSet>& reply) {
        if (!reply) {
            looked_up_ = reply.error().code == ErrorCode::disconnected ? 0 : looked_up_;
            return;
        }
        const Sides cards = unlisted<Removed>();
        for (const WordPair& pair : reply->set.pairs) {
            if (cards.terms.contains(pair.term) && cards.translations.contains(pair.translation)) {
                add(cards, pair);
            }
        }
    });
}

void PairList::add(const Sides& cards, const WordPair& pair) {
    listed_.insert({cards.terms.at(pair.term), cards.translations.at(pair.translation)});
    QWidget* row = ui::panel(ui::column({ui::paragraph(qs(pair.translation), "word", "translation"),
                                         ui::paragraph(qs(pair.term), "caption", "term")},
                                        0),
                             0, "found");
    row->layout()->setContentsMargins(10, 4, 10, 5);
    row->setToolTip(ui::tool_tip(Wording::pair(pair.term, pair.translation)));
    rows_->insertWidget(0, row);
    hint_->hide();
}

} // namespace pairlez::qt
