#pragma once

#include "client/qt/connection/home_server.hpp"
#include "client/qt/connection/new_game.hpp"
#include "client/qt/library/library.hpp"
#include "client/qt/session/account_switcher.hpp"
#include "client/qt/session/seat_recovery.hpp"
#include "client/qt/sound/speech.hpp"

namespace pairlez::qt {

/// Tracks which server one window is playing on, its home or one that it visits, and moves between them.
class WindowSession : public QObject {
    Q_OBJECT

public:
    explicit WindowSession(const Options& options);
    ~WindowSession() override;

    /// Call last, while the pages still live. A seat is given up between games, and kept during one so that the player
    /// can come back to it.
    void close();

    const Options& options() const { return options_; }
    client::Network& network() { return network_; }
    HomeServer& home() { return home_; }
    Sounds& sounds() { return sounds_; }
    Speech& speech() { return speech_; }
    MediaStore& media() { return media_; }
    Library& library() { return library_; }
    LocalPartner& partner() { return partner_; }
    Profile& profile() { return profile_; }
    AccountSwitcher& accounts() { return accounts_; }

    /// The server in use; null while there is none.
    ServerConnection* active() const;
    bool is_visiting() const { return visiting_; }
    bool is_reconnecting() const { return active() != nullptr && active()->client().is_reconnecting(); }

    /// The visit in progress, or null at home and after a visit has failed.
    ServerVisit* visit() const { return visit_.get(); }

    /// The name at home of the player who made the latest visit.
    const std::string& visitor_name() const { return last_visit_.player; }

    /// "this computer", or the server's name.
    QString place() const;

    /// Why the server in use is out of reach; empty if it is not, or while it is being tried again.
    const QString& problem() const { return visiting_ ? visit_problem_ : home_.problem(); }
    void try_again();

    /// Whether closing the window would end someone else's game or wait.
    bool is_serving_others() const;

    void start(const NewGame& game);

    /// Whether the room that the player is in is still being set up.
    bool is_starting() const { return is_starting_; }

    /// Takes what the player typed: a room code, an address, or both. A code alone is tried on the server in use, and
    /// then on those `found`.
    void join(const QString& typed, const std::vector<client::FoundServer>& found = {});

    void join_at(ServerConnection* connection, const std::string& code);

    /// Switches to a visit that has already reached the player's seat.
    void resume_visit(Owned<ServerVisit> visit);

    /// Joins with the pupil's code if there is one, and otherwise as a new guest called `name`. If that is the name of
    /// the signed-in account, the account joins instead.
    void join_lesson(const client::Destination& lesson, const std::string& pupil_code, const std::string& name);

    /// True too for a pupil who has come for their assignments.
    bool is_in_lesson() const;
    bool is_doing_assignments() const {
        return is_pupil() && !active()->client().expects_lesson() && !active()->client().lesson() && !is_guest_pupil();
    }

    /// Whether the player is signed in for one lesson only, after which nothing of them stays on this computer.
    bool is_pupil() const { return visit_ && visit_->plan().is_for_one_lesson; }

    /// Whether the player is a pupil without a code, who cannot rejoin after going home.
    bool is_guest_pupil() const;

    bool is_joining() const { return attempt_ != nullptr; }
    void cancel_joining();
    void leave_room();
    void go_home();

Q_SIGNALS:
    void changed();

    /// A refusal, or other news for the player.
    void noticed(const QString& news);

    /// `again` tries once more, for when the player has accepted the certificate.
    void distrusted(const pairlez::client::ServerIdentity& server, const std::function<void()>& again);
    void join_failed(const QString& why);

    /// The typed code names a lesson, so the player must say who they are.
    void lesson_chosen(const QString& destination, const QString& pupil_code = {});

    void lesson_ended(const pairlez::proto::LessonView& farewell);

    /// Games or reviews from a visit have been copied to the home server.
    void history_copied();

private:
    std::vector<client::HttpPlace> places_with_media() const;
    void attempt(ServerVisit::Plan plan);
    void follow_attempt();
    void arrive();
    void bring_avatar();
    void end_visit();
    void follow_room();
    void try_places(const std::vector<client::Address>& places, const std::string& room_code);

    Options options_;
    Profile profile_;
    client::Network network_;
    HomeServer home_;
    MediaStore media_;
    Sounds sounds_{profile_};
    Speech speech_{profile_, sounds_, media_};
    Library library_;
    LocalPartner partner_{network_, profile_};
    bool is_starting_ = false;
    QObject visits_; ///< The parent of every visit, so that they are deleted before the network.
    Owned<ServerVisit> attempt_;
    Owned<ServerVisit> visit_;
    bool visiting_ = false;
    ServerVisit::Plan last_visit_;
    QString visit_problem_;
    RemovalWatcher removals_{*this};
    SeatRecovery recovery_{*this, visits_};
    AccountSwitcher accounts_{*this, removals_};
};

} // namespace pairlez::qt
