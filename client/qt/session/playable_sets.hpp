#pragma once

#include "client/qt/session/window_session.hpp"

namespace pairlez::qt {

/// The sets that can be played on the server in use. On a visit these include the player's own from home. Choosing one
/// uploads a private copy, but pages still refer to it by its id at home.
class PlayableSets : public QObject {
    Q_OBJECT

public:
    using Brought = std::function<void(const Result<SetId>&)>;

    PlayableSets(WindowSession& session, ServerConnection& connection, QObject* parent);

    bool is_listed() const;
    std::vector<SetSummary> sets() const;

    /// Maps the id of an uploaded copy to its id at home. Any other id is returned unchanged.
    SetId origin_of(const SetId& id) const;

    /// The room's set may be an uploaded copy that the other player has changed.
    void note_revision(const SetSummary& set);

    void open(const SetId& id, const Library::Opened& opened);

    /// Uploads the set if necessary, and passes on its id on the server in use.
    void bring(const SetId& id, const Brought& brought);

Q_SIGNALS:
    void changed();

private:
    bool is_from_home(const SetId& id) const;
    const SetSummary* listed_there(const SetId& id) const;
    void upload_with_media(const WordSet& set, const Brought& brought);
    void upload(const WordSet& set, const Brought& brought);
    void drop_orphans();
    void when_listed(const std::function<void()>& action);

    WindowSession& session_;
    Library& library_;
    ServerConnection& connection_;
    bool is_visiting_;
    UserId guest_;
    std::optional<std::vector<SetSummary>> there_;
};

} // namespace pairlez::qt
