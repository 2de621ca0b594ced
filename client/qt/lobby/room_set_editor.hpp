#pragma once

#include "client/qt/lobby/joint_editing.hpp"
#include "client/qt/sets/set_editor.hpp"
#include "client/qt/sets/set_picker.hpp"

namespace pairlez::qt {

/// The room's word set, in the editor. The grid follows the room, and the room follows whoever chose or edited last.
class RoomSetEditor : public QWidget {
    Q_OBJECT

public:
    RoomSetEditor(WindowSession& session, ServerConnection& connection);
    ~RoomSetEditor() override;

    SetEditor& editor() { return *editor_; }
    void refresh();

    /// Why the words in the grid cannot be played; empty if they can.
    QString obstacle() const;

    /// Calls `action` once the room has everything that was typed, and never if the room refuses it.
    void when_in_room(const std::function<void()>& action);

Q_SIGNALS:
    void changed();

private:
    void load_record();
    void choose(const SetId& set);
    void offer_draft();
    void advance();
    void configure(const SetId& set);
    void finish_offering(const std::optional<Error>& refusal);
    void follow_room();
    void show_rooms_draft(const SharedDraft& draft, bool is_first);
    void fall_back();

    WindowSession& session_;
    ServerConnection& connection_;
    PlayableSets* playable_sets_;
    SetPicker* picker_;
    SetEditor* editor_;
    JointEditing* joint_;
    std::optional<SetSummary> last_set_;            ///< The room's, even once it has been deleted.
    std::optional<std::pair<SetId, int>> followed_; ///< The room's set and revision, as last shown.
    int openings_ = 0;                              ///< Lets a slow opening see that a later one has begun.
    bool is_choosing_ = false;                      ///< The chosen set is still being opened.
    bool has_offer_ = false;                        ///< The draft has words that the room lacks.
    bool is_offering_ = false;                      ///< Those words are being sent.
    std::function<void()> waiting_action_;
};

} // namespace pairlez::qt
