#include "client/qt/lobby/room_set_editor.hpp"

#include "client/qt/base/background.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/widgets/statistics.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/base/limits.hpp"

namespace pairlez::qt {

RoomSetEditor::RoomSetEditor(WindowSession& session, ServerConnection& connection)
    : session_(session), connection_(connection), playable_sets_(new PlayableSets(session, connection, this)),
      picker_(new SetPicker(*playable_sets_)), editor_(new SetEditor(session)),
      joint_(new JointEditing(session, connection, *playable_sets_)) {
    setLayout(ui::column(
        {ui::row({{picker_, 1}, ui::column({ui::stretch, editor_->make_starters()}, 0)}), joint_, {editor_, 1}}, 8));
    connect(picker_, &SetPicker::chosen, this, &RoomSetEditor::choose);
    connect(editor_, &SetEditor::edited, this, &RoomSetEditor::offer_draft);
    connect(editor_, &SetEditor::changed, this, &RoomSetEditor::advance);
    connect(editor_, &SetEditor::emptied, this, &RoomSetEditor::fall_back);
    connect(&editor_->grid(), &WordGrid::typing_finished, this, &RoomSetEditor::refresh, Qt::QueuedConnection);
    connect(joint_, &JointEditing::copy_chosen, this, &RoomSetEditor::offer_draft);
    connect(
        joint_, &JointEditing::loan_ended, this,
        [this] {
            followed_.reset();
            refresh();
        },
        Qt::QueuedConnection);
    connect(&session, &WindowSession::history_copied, this, &RoomSetEditor::load_record);
    load_record();
}

/// Ending a loan changes the draft, and must be done while the editor is whole.
RoomSetEditor::~RoomSetEditor() {
    editor_->disconnect(this);
    editor_->grid().finish_typing();
    delete joint_;
}

void RoomSetEditor::load_record() {
    if (ServerConnection* home = session_.home().signed_in_connection()) {
        home->ask_all(all_words(), &proto::Statistics::words, this, [this](proto::Statistics statistics) {
            in_background(
                this, [words = std::move(statistics.words)] { return client::WordRecord(words); },
                [this](client::WordRecord record) { editor_->grid().words().show_record(std::move(record)); });
        });
    }
}

void RoomSetEditor::refresh() {
    const SharedDraft draft = editor_->draft();
    joint_->follow(draft);
    const auto& room = connection_.state().room();
    if (draft && draft->is_joint() && room && room->set == draft->id() && room->set_summary &&
        room->set_summary->revision > draft->stored().value().revision) {
        session_.library().check(*draft);
    }
    // The set is never replaced while the player is typing.
    if (!is_choosing_ && !has_offer_ && !is_offering_ && !editor_->grid().is_typing()) {
        follow_room();
    }
}

QString RoomSetEditor::obstacle() const {
    const SharedDraft& draft = editor_->draft();
    const bool is_too_small = draft && draft->is_reviewed() && draft->review().capacity < limits::fewest_pairs;
    return is_too_small ? tr("Add two different pairs first") : "";
}

void RoomSetEditor::when_in_room(const std::function<void()>& action) {
    editor_->grid().finish_typing();
    if (const SharedDraft& draft = editor_->draft(); draft && draft->is_lent() && !joint_->is_agreed()) {
        joint_->give_up();
    }
    waiting_action_ = action;
    advance();
}

void RoomSetEditor::choose(const SetId& set) {
    is_choosing_ = true;
    playable_sets_->open(set, [this, opening = ++openings_](const SharedDraft& draft) {
        if (opening != openings_) {
            return;
        }
        is_choosing_ = false;
        followed_.reset();
        if (draft) {
            has_offer_ = true;
            editor_->show_draft(draft);
        }
        refresh();
    });
}

void RoomSetEditor::offer_draft() {
    ++openings_;
    is_choosing_ = false;
    has_offer_ = true;
    advance();
}

void RoomSetEditor::advance() {
    const SharedDraft draft = editor_->draft();
    joint_->follow(draft);
    if (draft && draft->stored() && !is_choosing_) {
        picker_->select(*draft->stored());
    }
    Q_EMIT changed();
    if (is_offering_ || is_choosing_) {
        return;
    }
    if (has_offer_ && draft) {
        if (!obstacle().isEmpty() || !draft->problem().isEmpty()) {
            waiting_action_ = {};
        } else if (draft->is_reviewed() && draft->is_saved()) {
            has_offer_ = false;
            is_offering_ = true;
            playable_sets_->bring(draft->id(), [this](const Result<SetId>& set) {
                set ? configure(*set) : finish_offering(set.error());
            });
        }
    } else if (draft && !draft->is_saved() && draft->is_lent()) {
        waiting_action_ = draft->problem().isEmpty() ? waiting_action_ : nullptr;
    } else if (const auto action = std::exchange(waiting_action_, {})) {
        action();
    }
}

void RoomSetEditor::configure(const SetId& set) {
    // The server tells the room of a change to the set that it has.
    if (const auto& room = connection_.state().room(); !room || room->set == set) {
        finish_offering({});
        return;
    }
    connection_.call(proto::RoomConfigure{{.set = set}}, this, [this](const Result<proto::OneRoom>& reply) {
        finish_offering(reply ? std::nullopt : std::optional(reply.error()));
    });
}

void RoomSetEditor::finish_offering(const std::optional<Error>& refusal) {
    is_offering_ = false;
    if (refusal) {
        connection_.report(*refusal);
        waiting_action_ = {};
        followed_.reset();
    }
    advance();
    refresh();
}

void RoomSetEditor::follow_room() {
    const auto& room = connection_.state().room();
    if (!room) {
        return;
    }
    const auto& set = room->set_summary;
    std::pair wanted(SetId(), 0);
    if (set) {
        playable_sets_->note_revision(*set);
        last_set_ = set;
        // While two edit it, a set from home is edited in its uploaded copy.
        wanted = {joint_->is_agreed() ? set->id : playable_sets_->origin_of(set->id), set->revision};
    }
    const auto before = std::exchange(followed_, wanted);
    if (before == wanted) {
        return;
    }
    const int opening = ++openings_;
    if (const SharedDraft& draft = editor_->draft(); set && draft && draft->is_lent() && draft->id() == wanted.first) {
        return;
    }
    if (set) {
        playable_sets_->open(wanted.first, [this, opening, is_first = !before](const SharedDraft& opened) {
            if (opening == openings_ && opened && opened != editor_->draft()) {
                show_rooms_draft(opened, is_first);
            }
        });
    } else {
        editor_->show_draft(nullptr);
        picker_->select_none(tr("Choose a word set"));
    }
}

void RoomSetEditor::show_rooms_draft(const SharedDraft& draft, bool is_first) {
    const SharedDraft old = editor_->draft();
    if (editor_->grid().is_typing()) {
        followed_.reset();
        return;
    }
    if (old && old->is_lent() && old->id() == draft->id()) { // The player has begun to edit it meanwhile.
        session_.library().check(*old);
        return;
    }
    if (old && old->is_mine() && old->id() != playable_sets_->origin_of(draft->id())) {
        Q_EMIT session_.noticed(
            tr("The room now uses “%1”. Your words are kept in “%2”.")
                .arg(Wording::isolated(qs(draft->details().name)), Wording::isolated(qs(old->details().name))));
    }
    // A set from home may have been edited since it was uploaded.
    has_offer_ = is_first && draft->is_mine();
    editor_->show_draft(draft);
}

/// Called after the player has deleted the set in the grid.
void RoomSetEditor::fall_back() {
    has_offer_ = false;
    followed_.reset();
    const auto& room = connection_.state().room();
    const std::vector<SetSummary> sets = playable_sets_->sets();
    const auto built_in = std::ranges::max_element(sets, {}, [this](const SetSummary& set) {
        return std::pair(set.builtin, last_set_ && set.language == last_set_->language);
    });
    const bool was_the_rooms =
        room && room->set &&
        std::ranges::find(sets, playable_sets_->origin_of(*room->set), &SetSummary::id) == sets.end() &&
        (!room->set_summary || room->set_summary->owner == connection_.client().user().value_or(User()).id);
    was_the_rooms&& built_in != sets.end() ? choose(built_in->id) : refresh();
}

} // namespace pairlez::qt
