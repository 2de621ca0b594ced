#pragma once

#include "client/qt/library/draft_saver.hpp"

namespace pairlez::qt {

/// Asks for every set, with those that teach English if the interface is in another language.
proto::SetsList sets_for_this_interface();

/// The sets on the player's home server, and the drafts of their own. It outlives pages and connections.
class Library : public QObject {
    Q_OBJECT

public:
    /// Receives null if the set cannot be opened. The player has already been told why.
    using Opened = std::function<void(const SharedDraft&)>;

    Library(HomeServer& home, MediaStore& media, const std::filesystem::path& data_dir);

    MediaStore& media() const { return media_; }

    const std::vector<SetSummary>& sets() const { return sets_; }
    bool is_listed() const { return is_listed_; }
    const SetSummary* find(const SetId& id) const;
    bool owns(const SetSummary& set) const { return set.owner == user_; }
    void relist();

    /// `opened` may be called at once, and is not called once `context` has gone.
    void open(const SetId& id, const QObject* context, const Opened& opened);

    /// Opens someone else's set, from any server. Editing it makes a copy at home.
    SharedDraft borrow(const WordSet& set);

    /// From now on a borrowed draft's rows are saved into its set, on that server.
    void begin_loan(const SharedDraft& draft, ServerConnection& lender);

    /// Rows that its set did not take go into a copy of the player's own. Returns whether there were any.
    bool end_loan(const SharedDraft& draft);

    /// Fetches what others have changed in a draft that is being saved.
    void check(const Draft& draft);

    SharedDraft create(const SetDetails& details, Rows rows);
    SharedDraft copy(const Draft& draft);
    void remove(const Draft& draft);

    /// Takes over the drafts of a guest who has been merged into the user.
    void take_drafts_of(const UserId& guest);

    /// Call this when the user has been deleted.
    void discard_drafts();

    /// `name` and `suffix`, cut and numbered as needed to differ from the names of the player's sets.
    std::string unused_name(const std::string& name, const QString& suffix = {}) const;

Q_SIGNALS:
    void changed();
    void removed(const pairlez::qt::Draft* draft);

    /// Carries a message to show to the player.
    void noticed(const QString& news);

private:
    void follow_user();
    void keep_left_drafts();
    DraftSaver& keep(const SharedDraft& draft, std::unique_ptr<DraftFile> file = nullptr);
    void retire_saver_of(const Draft& draft);
    void make_own_copy(const SharedDraft& draft);
    std::string name_for_copy(const std::string& name) const;
    DraftSaver* saver_of(const Draft& draft) const;
    DraftSaver* saver_of(const SetId& id) const;
    void list(const SetSummary& set);
    QDir folder() const { return folder_of(user_); }
    QDir folder_of(const UserId& user) const;

    HomeServer& home_;
    MediaStore& media_;
    QDir drafts_;
    UserId user_;
    std::vector<SetSummary> sets_;
    bool is_listed_ = false;
    std::vector<std::unique_ptr<DraftSaver>> savers_;
};

} // namespace pairlez::qt
