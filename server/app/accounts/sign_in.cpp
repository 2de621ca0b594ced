#include "server/app/accounts/sign_in.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"

namespace pairlez::app {
namespace {

Error signups_closed() {
    return {ErrorCode::forbidden, msg::no_sign_ups};
}

} // namespace

Handled<proto::AuthSignup> SignIn::handle(ClientSession& session, proto::AuthSignup request) {
    if (context_.policy.no_signup) {
        co_return signups_closed();
    }
    const auto name = checked_own_name(request.name);
    if (!name) {
        co_return name.error();
    }
    if (auto refusal = allowances_.spend(Allowances::Kind::users, session)) {
        co_return *refusal;
    }
    const std::string guest_token = session.user && session.user->role == Role::guest ? session.token_digest : "";
    const Result<std::string> hash = co_await passwords_.hash(session, request.password);
    if (!hash) {
        co_return hash.error();
    }

    Account account{{UserId(new_id(context_.random)), *name, Role::player}, *hash};
    const std::string token = new_token(context_.random);
    const Millis now = context_.calendar.now();
    const auto refusal = co_await context_.storage.write([&](Tables& tables) -> std::optional<Error> {
        if (!tables.server.signups_open()) {
            return signups_closed();
        }
        if (tables.users.account_like(*name)) {
            return name_taken();
        }
        // Looked up here, since another of the guest's connections may have signed up in the meantime.
        if (const auto guest = tables.users.user_with_token(guest_token)) {
            if (tables.users.find(guest->id).value().banned) {
                return banned_here();
            }
            account.user.id = guest->id;
            account.user.avatar = guest->avatar;
        }
        tables.users.save_account(account, now);
        tables.users.sign_in(account.user.id, context_.hasher.digest(token), now);
        return std::nullopt;
    });
    if (refusal) {
        co_return *refusal;
    }
    presence_.sign_out_if(account.user.id, [&](const ClientSession& other) { return &other != &session; });
    co_return admit(session, account.user, token);
}

Handled<proto::AuthLogin> SignIn::handle(ClientSession& session, proto::AuthLogin request) {
    const Result<Account> verified = co_await passwords_.verify(session, request.name, request.password);
    if (!verified) {
        co_return verified.error();
    }
    const std::string token = new_token(context_.random);
    const Millis now = context_.calendar.now();
    const Result<Account> account = co_await context_.storage.write([&](Tables& tables) {
        Result<Account> current = still_valid(tables, *verified);
        if (current) {
            tables.users.sign_in(current->user.id, context_.hasher.digest(token), now);
        }
        return current;
    });
    if (!account) {
        co_return account.error();
    }
    co_return admit(session, account->user, token);
}

Handled<proto::AuthGuest> SignIn::handle(ClientSession& session, proto::AuthGuest request) {
    if (context_.policy.no_guests) {
        co_return Error(ErrorCode::forbidden, msg::no_guests);
    }
    const auto name = checked_own_name(request.name.value_or("Guest"));
    if (!name) {
        co_return name.error();
    }
    if (auto refusal = allowances_.spend(Allowances::Kind::users, session)) {
        co_return *refusal;
    }
    const User guest{UserId(new_id(context_.random)), *name, Role::guest};
    const std::string token = new_token(context_.random);
    const Millis now = context_.calendar.now();
    const bool saved = co_await context_.storage.write([&](Tables& tables) {
        // An account called "Guest" must not lock out everyone who gives no name.
        if (request.name && tables.users.account_like(guest.name)) {
            return false;
        }
        tables.users.add_guest(guest, now);
        tables.users.sign_in(guest.id, context_.hasher.digest(token), now);
        return true;
    });
    if (!saved) {
        co_return name_taken();
    }
    co_return admit(session, guest, token);
}

Handled<proto::AuthResume> SignIn::handle(ClientSession& session, proto::AuthResume request) {
    const std::string digest = context_.hasher.digest(request.token);
    // Only a read, so that a full disk keeps nobody from their seat.
    const Result<User> user = co_await context_.storage.read([&](Tables& tables) -> Result<User> {
        const auto found = tables.users.user_with_token(digest);
        if (!found) {
            return Error(ErrorCode::bad_credentials, msg::token_invalid, "token");
        }
        if (tables.users.find(found->id).value().banned) {
            return banned_here();
        }
        return *found;
    });
    if (!user) {
        co_return user.error();
    }
    if (user->role == Role::pupil && !pupils_.may_stay(user->id)) {
        co_return Error(ErrorCode::bad_credentials, msg::token_invalid, "token");
    }
    if (has_account(*user) && !passwords_.may_carry_secrets(session.origin)) {
        co_return tls_required();
    }
    if (user->role == Role::guest && context_.policy.no_guests) {
        co_return Error(ErrorCode::forbidden, msg::no_guests);
    }
    context_.storage.write_unawaited(
        [digest, now = context_.calendar.now()](Tables& tables) { tables.users.note_visit(digest, now); });
    co_return admit(session, *user, request.token);
}

Handled<proto::AuthPupil> SignIn::handle(ClientSession& session, proto::AuthPupil request) {
    const std::string token = new_token(context_.random);
    const std::string digest = context_.hasher.digest(token);
    const Result<User> pupil = co_await attendance_.admit_pupil(session, request, digest);
    if (!pupil) {
        co_return pupil.error();
    }
    co_return admit(session, *pupil, token);
}

Handled<proto::AuthKey> SignIn::handle(ClientSession& session, proto::AuthKey request) {
    if (auto refusal = refusal_of_key(context_, session.origin, request.key)) {
        co_return *refusal;
    }
    // The token is stored nowhere: the key is shown again on each connection.
    co_return admit(session, console_user(), new_token(context_.random));
}

Handled<proto::AuthLogout> SignIn::handle(ClientSession& session, proto::AuthLogout /*request*/) {
    if (session.user) {
        const UserId user = session.user->id;
        const std::string digest = session.token_digest;
        co_await context_.storage.write([&](Tables& tables) { tables.users.revoke_token(digest); });
        presence_.sign_out_if(user, [&](const ClientSession& each) { return each.token_digest == digest; });
    }
    co_return proto::Done{};
}

Result<proto::SignedIn> SignIn::admit(ClientSession& session, const User& user, const std::string& token) {
    const auto others =
        std::ranges::count_if(presence_.sessions_of(user.id), [&](ClientSession* s) { return s != &session; });
    if (std::cmp_greater_equal(others, limits::connections_per_user)) {
        return Error(ErrorCode::busy, msg::too_many_connections);
    }
    presence_.sign_in(session, user, context_.hasher.digest(token));
    const auto room = rooms_.room_of(user.id);
    const SharedLesson lesson = lessons_.attended_by(user.id);
    return proto::SignedIn{user, token, room ? std::optional(room->code) : std::nullopt,
                           lesson ? std::optional(lesson->record.code) : std::nullopt};
}

} // namespace pairlez::app
