#pragma once

#include "server/app/access/client_session.hpp"
#include "server/app/async/scoped_membership.hpp"

#include <set>
#include <span>
#include <unordered_map>
#include <vector>

namespace pairlez::app {

/// Who is signed in on which connections.
class Presence {
public:
    /// `on_change` hears of every sign-in, sign-out and new avatar.
    explicit Presence(std::function<void(const User&)> on_change) : on_change_(std::move(on_change)) {}

    void connect(ClientSession& session) { connections_.insert(&session); }
    void disconnect(ClientSession& session);

    void sign_in(ClientSession& session, const User& user, std::string token_digest);
    void sign_out(ClientSession& session);

    /// Signs out those of the user's connections that `condition` picks.
    void sign_out_if(const UserId& user, const std::function<bool(const ClientSession&)>& condition);

    /// Tells each of the user's connections why, signs it out, and closes it.
    void dismiss(const UserId& user, const Message& why);
    /// While a user is being deleted they can start nothing new.
    ScopedMembership begin_removal(const UserId& user) { return {being_removed_, user.text()}; }
    bool is_being_removed(const UserId& user) const { return being_removed_.contains(user.text()); }

    void set_role(const UserId& user, Role role);
    void set_avatar(const UserId& user, std::optional<Avatar> avatar);
    void tell(const UserId& user, std::string_view message) const;
    void tell_everyone(const Message& text) const;

    std::size_t connections() const { return connections_.size(); }

    /// Everyone who is signed in, apart from the console.
    std::vector<User> online() const;

    std::span<ClientSession* const> sessions_of(const UserId& user) const;
    bool is_online(const UserId& user) const { return sessions_.contains(user); }

private:
    std::set<ClientSession*> connections_;
    std::unordered_map<UserId, std::vector<ClientSession*>> sessions_;
    std::multiset<std::string> being_removed_;
    std::function<void(const User&)> on_change_;
};

} // namespace pairlez::app
