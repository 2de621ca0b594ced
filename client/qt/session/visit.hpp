#pragma once

#include "client/qt/session/connection.hpp"
#include "client/qt/session/profile.hpp"

namespace pairlez::qt {

/// Takes the player into a room by its code or, given none, into the only one that has a free seat.
/// `done` is given why not, or nothing. With several rooms to choose from it joins none, and that is no failure.
void join_room(Connection& connection, const std::string& code, const QObject* context,
               const std::function<void(const QString& why_not)>& done);

/// A stay on someone else's server, as a remembered guest under the player's name unless they log in there.
class Visit : public QObject {
    Q_OBJECT

public:
    struct Plan {
        client::Address address;
        std::string room_code;
        std::string player;
        ServerId home;
        std::vector<client::Address> elsewhere; ///< Where else the room may be.
        bool is_only_for_a_kept_seat = false;
    };

    Visit(Plan plan, client::Network& network, Profile& profile, QObject* parent);

    const Plan& plan() const { return plan_; }
    Connection& connection() { return connection_; }

    /// What signs the player in here next time. Empty for a new guest.
    std::string token() const { return profile_.guest_token(hello().server_id, plan_.player); }
    void set_token(const std::string& token) { profile_.set_guest_token(hello().server_id, plan_.player, token); }

    /// Empty once it has been taken or joined.
    std::string take_room_code() { return std::exchange(plan_.room_code, {}); }

Q_SIGNALS:
    /// Nobody is signed in yet if the server takes no guests.
    void arrived();

    /// The address leads to the player's own server, where they need no guest.
    void found_home();
    void failed(const QString& why);

private:
    void sign_in();
    void become_guest(const std::string& name);
    void take_seat(const Result<proto::SignedIn>& reply);
    const proto::Hello& hello() const { return connection_.client().hello().value(); }

    Plan plan_;
    Profile& profile_;
    Connection connection_;
};

} // namespace pairlez::qt
