#pragma once

#include "client/qt/session/playable_sets.hpp"
#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace pairlez::qt {

/// Lets the two players in a room edit its set together. It is the bar on which the set's owner agrees, and it lends
/// the draft in the editor for as long as they do.
class JointEditing : public QFrame {
    Q_OBJECT

public:
    JointEditing(WindowSession& session, ServerConnection& connection, const PlayableSets& playable_sets);
    ~JointEditing() override;

    /// Call whenever the room or the draft in the editor changes.
    void follow(const SharedDraft& draft);

    bool is_agreed() const { return standing() == Standing::agreed; }

    /// Stops waiting for the owner, and puts what was typed into a copy.
    void give_up();

Q_SIGNALS:
    /// The draft has become a copy of the player's own, which they want to play.
    void copy_chosen();

    /// The draft is no longer saved into the room's set.
    void loan_ended();

private:
    enum class Standing : std::uint8_t { impossible, mine, asked_of_me, theirs, asked_of_them, agreed };

    Standing standing() const;
    const proto::Player* other_player() const;
    void take(const SharedDraft& draft);
    void follow_loan(Standing now);
    void borrow_by_agreement();
    void copy_home();
    void finish_copying_home();
    void answer(bool on);
    void show_bar(Standing now);

    WindowSession& session_;
    QPointer<ServerConnection> connection_;
    const PlayableSets& playable_sets_;
    SharedDraft draft_;
    Standing followed_ = Standing::impossible;
    bool is_asking_ = false;
    std::optional<Rows>
        copied_home_; ///< If the room's set is an upload of the player's own: its rows as home has them.
    std::optional<WordSet> last_own_; ///< The player's own set that the editor showed before this draft.
    QLabel* news_;
    QPushButton* yes_;
    QPushButton* no_;
};

} // namespace pairlez::qt
