#include "server/app/access/presence.hpp"

#include "proto/server_codec.hpp"

namespace pairlez::app {

void Presence::disconnect(ClientSession& session) {
    connections_.erase(&session);
    sign_out(session);
}

void Presence::sign_in(ClientSession& session, const User& user, std::string token_digest) {
    if (session.peer == nullptr) {
        return;
    }
    if (!session.user || session.user->id != user.id) {
        sign_out(session);
        sessions_[user.id].push_back(&session);
    }
    session.user = user;
    session.token_digest = std::move(token_digest);
    on_change_(user);
}

void Presence::sign_out(ClientSession& session) {
    const std::optional<User> user = std::exchange(session.user, std::nullopt);
    if (!user) {
        return;
    }
    session.token_digest.clear();
    std::vector<ClientSession*>& others = sessions_.at(user->id);
    std::erase(others, &session);
    if (others.empty()) {
        sessions_.erase(user->id);
    }
    on_change_(*user);
}

void Presence::sign_out_if(const UserId& user, const std::function<bool(const ClientSession&)>& condition) {
    const auto listed = sessions_of(user);
    for (ClientSession* session : std::vector(listed.begin(), listed.end())) {
        if (condition(*session)) {
            sign_out(*session);
        }
    }
}

void Presence::dismiss(const UserId& user, const Message& why) {
    const std::string notice = proto::encode_event(proto::ServerNotice{why});
    while (is_online(user)) {
        ClientSession& session = *sessions_of(user).front();
        session.send(notice);
        session.peer->hang_up();
        sign_out(session);
    }
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the sessions that it holds.
void Presence::set_role(const UserId& user, Role role) {
    for (ClientSession* session : sessions_of(user)) {
        session->user.value().role = role;
    }
}

void Presence::set_avatar(const UserId& user, std::optional<Avatar> avatar) {
    for (ClientSession* session : sessions_of(user)) {
        session->user.value().avatar = avatar;
        on_change_(*session->user);
    }
}

void Presence::tell(const UserId& user, std::string_view message) const {
    for (const ClientSession* session : sessions_of(user)) {
        session->send(message);
    }
}

void Presence::tell_everyone(const Message& text) const {
    const std::string notice = proto::encode_event(proto::ServerNotice{text});
    for (const ClientSession* session : connections_) {
        session->send(notice);
    }
}

std::vector<User> Presence::online() const {
    std::vector<User> users;
    for (const auto& [id, sessions] : sessions_) {
        if (const User& user = sessions.front()->user.value(); !is_console(user)) {
            users.push_back(user);
        }
    }
    return users;
}

std::span<ClientSession* const> Presence::sessions_of(const UserId& user) const {
    const auto found = sessions_.find(user);
    return found == sessions_.end() ? std::span<ClientSession* const>() : found->second;
}

} // namespace pairlez::app
