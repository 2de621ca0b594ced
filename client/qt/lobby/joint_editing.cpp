#include "client/qt/lobby/joint_editing.hpp"

#include "client/qt/connection/media_sender.hpp"

#include "common/words/media.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/session/window_session.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/words/row_merge.hpp"

namespace pairlez::qt {
namespace {

void merge_into(WindowSession& session, const SetId& own_set, const Rows& base, const Rows& changed) {
    session.library().open(own_set, &session, [base, changed](const SharedDraft& own) {
        if (own) {
            own->set_rows(merged_rows(base, own->rows(), changed));
        }
    });
}

} // namespace

JointEditing::JointEditing(WindowSession& session, ServerConnection& connection, const PlayableSets& playable_sets)
    : session_(session), connection_(&connection), playable_sets_(playable_sets),
      news_(ui::one_line("", "", "together")), yes_(ui::button("", "edit_together", [this] { answer(true); })),
      no_(ui::button("", "edit_apart", [this] { followed_ == Standing::asked_of_them ? give_up() : answer(false); })) {
    setLayout(ui::row({{news_, 1}, yes_, no_}, 8));
    layout()->setContentsMargins(14, 4, 4, 4);
    hide();
}

JointEditing::~JointEditing() {
    // With this page gone, the other player's rows would not reach home.
    if (copied_home_ && connection_ != nullptr) {
        connection_->call(proto::RoomEditTogether{false}, connection_, [](const Result<proto::OneRoom>&) {});
    }
    blockSignals(true);
    take(nullptr);
}

const proto::Player* JointEditing::other_player() const {
    const auto& room = connection_->state().room();
    const auto& me = connection_->client().user();
    if (!room || !me || me->role == Role::pupil) {
        return nullptr;
    }
    const auto other = std::ranges::find_if(room->players, [&](const proto::Player& player) {
        return player.id != me->id && !player.level && !session_.partner().is(player.id);
    });
    return other == room->players.end() ? nullptr : &*other;
}

JointEditing::Standing JointEditing::standing() const {
    const proto::Player* other = connection_ != nullptr ? other_player() : nullptr;
    if (other == nullptr) {
        return Standing::impossible;
    }
    const proto::RoomView& room = connection_->state().room().value();
    const proto::Player* me = client::find_player(room.players, connection_->client().user().value().id);
    const std::optional<UserId> owner = room.set_summary ? room.set_summary->owner : std::nullopt;
    if (me == nullptr || (owner != me->id && owner != other->id)) {
        return Standing::impossible;
    }
    const bool is_mine = owner == me->id;
    if ((is_mine ? me : other)->edits_together) {
        return Standing::agreed;
    }
    if (is_mine) {
        return other->edits_together ? Standing::asked_of_me : Standing::mine;
    }
    return me->edits_together ? Standing::asked_of_them : Standing::theirs;
}

void JointEditing::follow(const SharedDraft& draft) {
    if (draft != draft_) {
        take(draft);
    }
    const Standing now = standing();
    show_bar(now);
    const bool is_the_rooms =
        draft && now != Standing::impossible && connection_->state().room().value().set == draft->id();
    if (draft) {
        draft->set_lendable(is_the_rooms && (now == Standing::theirs || now == Standing::asked_of_them));
    }
    if (is_the_rooms && now == Standing::agreed) {
        if (!draft->is_mine() && !draft->is_lent()) {
            borrow_by_agreement();
        }
        draft->note_agreement();
    }
    follow_loan(is_the_rooms ? now : Standing::impossible);
}

void JointEditing::borrow_by_agreement() {
    session_.library().begin_loan(draft_, *connection_);
    const WordSet stored = draft_->stored().value();
    if (playable_sets_.origin_of(stored.id) != stored.id) {
        copied_home_ =
            last_own_ && last_own_->id == playable_sets_.origin_of(stored.id) ? last_own_->pairs : stored.pairs;
        if (uploaded_media(stored.pairs).empty()) { // The host took none, which must not remove them at home.
            remove_media(*copied_home_, uploaded_media(*copied_home_));
        }
    }
    if (draft_->rows() != stored.pairs) { // It was sorted only to be read.
        draft_->replace_with(stored);
    }
}

void JointEditing::follow_loan(Standing now) {
    const Standing before = std::exchange(followed_, now);
    if (!draft_ || !draft_->is_lent()) {
        return;
    }
    copy_home();
    const bool is_refused = now == Standing::theirs && before != Standing::theirs;
    if (is_refused || now == Standing::impossible || now == Standing::mine || now == Standing::asked_of_me) {
        finish_copying_home();
        session_.library().end_loan(draft_);
        Q_EMIT loan_ended();
    } else if (now == Standing::agreed && before != now) {
        session_.library().check(*draft_);
    } else if (now == Standing::theirs && draft_->is_reviewed() && !draft_->is_saved()) {
        answer(true);
    }
}

void JointEditing::take(const SharedDraft& draft) {
    finish_copying_home();
    const SharedDraft old = std::exchange(draft_, draft);
    if (old && old->is_mine()) {
        last_own_ = old->stored();
    }
    if (old) {
        old->disconnect(this);
        old->set_lendable(false);
    }
    if (old && old->is_lent()) {
        session_.library().end_loan(old);
    }
    if (draft) {
        connect(draft.get(), &Draft::loan_needed, this,
                [this] { session_.library().begin_loan(draft_, *connection_); });
    }
}

void JointEditing::copy_home() {
    const Rows& stored = draft_->stored().value().pairs;
    if (copied_home_ && *copied_home_ != stored) {
        merge_into(session_, playable_sets_.origin_of(draft_->id()), std::exchange(*copied_home_, stored), stored);
    }
}

/// The other player may have saved rows that have not been fetched yet.
void JointEditing::finish_copying_home() {
    if (const std::optional<Rows> base = std::exchange(copied_home_, {}); base && connection_ != nullptr) {
        connection_->call(proto::SetsGet{draft_->id()}, &session_,
                          [&session = session_, home = playable_sets_.origin_of(draft_->id()),
                           base](const Result<proto::OneSet>& reply) {
                              if (reply) {
                                  merge_into(session, home, *base, reply->set.pairs);
                              }
                          });
    }
}

void JointEditing::give_up() {
    answer(false);
    if (draft_ && draft_->is_lent() && session_.library().end_loan(draft_)) {
        Q_EMIT copy_chosen();
    }
}

void JointEditing::answer(bool on) {
    if (on && std::exchange(is_asking_, true)) {
        return;
    }
    connection_->call(proto::RoomEditTogether{on}, this, [this, on](const Result<proto::OneRoom>& reply) {
        is_asking_ = false;
        if (!reply && on) { // The host may have an earlier version.
            draft_ && draft_->is_lent() ? give_up() : connection_->report(reply.error());
        }
    });
}

void JointEditing::show_bar(Standing now) {
    setHidden(now == Standing::impossible);
    if (now == Standing::impossible) {
        return;
    }
    struct Bar {
        QString news;
        QString yes;
        QString no;
    };
    const QString other = Wording::isolated(qs(other_player()->name));
    const std::map<Standing, Bar> bars{
        {Standing::mine, {tr("This list is yours."), tr("Edit it together"), ""}},
        {Standing::asked_of_me,
         {tr("%1 wants to edit this list with you.").arg(other), tr("Edit it together"), tr("No")}},
        {Standing::theirs, {tr("This list belongs to %1.").arg(other), tr("Ask to edit it together"), ""}},
        {Standing::asked_of_them, {tr("Waiting for %1 to agree…").arg(other), "", tr("Use a copy instead")}},
        {Standing::agreed, {tr("You and %1 are editing this list together.").arg(other), "", tr("Stop")}}};
    const Bar& bar = bars.at(now);
    news_->setText(bar.news);
    for (const auto& [button, caption] : {std::pair{yes_, bar.yes}, {no_, bar.no}}) {
        button->setText(caption);
        button->setHidden(caption.isEmpty());
    }
    ui::set_role(yes_, now == Standing::asked_of_me ? "primary" : "");
    ui::set_role(this, now == Standing::asked_of_me || now == Standing::asked_of_them ? "missed" : "highlight");
}

} // namespace pairlez::qt
