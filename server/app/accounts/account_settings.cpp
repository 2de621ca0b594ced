#include "server/app/accounts/account_settings.hpp"

#include "common/base/message_ids.hpp"
#include "proto/server_codec.hpp"

namespace pairlez::app {

Handled<proto::AccountPassword> AccountSettings::handle(Caller caller, proto::AccountPassword request) {
    if (!has_account(caller.user)) {
        co_return Error(ErrorCode::forbidden, msg::guest_has_no_password);
    }
    if (const auto checked = checked_password(request.new_password); !checked) {
        co_return Error(checked.error().code, checked.error().reason(), "new_password");
    }
    const Result<Account> verified = co_await verify(caller, request.password);
    if (!verified) {
        co_return verified.error();
    }
    const Result<std::string> hash = co_await passwords_.hash(caller.session, request.new_password);
    if (!hash) {
        co_return hash.error();
    }
    const std::string token = new_token(context_.random);
    const Millis now = context_.calendar.now();
    const Result<Account> account = co_await context_.storage.write([&](Tables& tables) {
        Result<Account> current = still_valid(tables, *verified);
        if (current) {
            current->password_hash = *hash;
            tables.users.save_account(*current, now);
            tables.users.sign_in(current->user.id, context_.hasher.digest(token), now);
        }
        return current;
    });
    if (!account) {
        co_return account.error();
    }
    presence_.sign_out_if(caller.user.id, [&](const ClientSession& other) { return &other != &caller.session; });
    co_return sign_in_.admit(caller.session, account->user, token);
}

Handled<proto::AccountAvatar> AccountSettings::handle(Caller caller, proto::AccountAvatar request) {
    caller.user.avatar = request.avatar;
    const proto::OneUser changed = co_await context_.storage.write([&](Tables& tables) {
        tables.users.set_avatar(caller.user.id, request.avatar);
        return proto::OneUser{caller.user};
    });
    presence_.set_avatar(caller.user.id, request.avatar);
    co_return changed;
}

Handled<proto::AccountExport> AccountSettings::handle(Caller caller, proto::AccountExport request) {
    // Apart from media, which come a line at a time, no line is much over 2 kB.
    constexpr int most_lines = 500;
    Result<Page> page = page_of(request);
    if (!page) {
        co_return page.error();
    }
    page->limit = std::min(page->limit, most_lines);
    const auto lines =
        co_await context_.storage.report([&](Tables& tables) { return tables.exports.lines(caller.user.id, *page); });
    co_return co_await context_.workers.run([&] {
        proto::ExportPart part{.next = lines.next};
        for (const proto::ExportLine& line : lines.rows) {
            part.text += proto::encode_export_line(line);
        }
        return part;
    });
}

Handled<proto::AccountDelete> AccountSettings::handle(Caller caller, proto::AccountDelete request) {
    if (has_account(caller.user)) {
        if (!request.password) {
            co_return Error(ErrorCode::bad_request, msg::password_needed_to_delete, "password");
        }
        const Result<Account> verified = co_await verify(caller, *request.password);
        if (!verified) {
            co_return verified.error();
        }
    }
    co_return co_await removal_.erase(caller.user, nullptr);
}

Handled<proto::ServerAdopt> AccountSettings::handle(Caller caller, proto::ServerAdopt request) {
    if (auto refusal = refusal_of_key(context_, caller.session.origin, request.key)) {
        co_return *refusal;
    }
    const auto adopted = co_await audit_.commit(caller, "adopt", [&](Tables& tables) -> Result<std::string> {
        if (!has_account(caller.user) || tables.users.has_admin()) {
            return Error();
        }
        tables.users.set_role(caller.user.id, Role::admin);
        return label_of(caller.user);
    });
    if (adopted) {
        caller.user.role = Role::admin;
        presence_.set_role(caller.user.id, Role::admin);
    }
    co_return proto::OneUser{caller.user};
}

Task<Result<Account>> AccountSettings::verify(const Caller& caller, const std::string& password) {
    Result<Account> account = co_await passwords_.verify(caller.session, caller.user.name, password);
    if (!account && account.error().code == ErrorCode::bad_credentials) {
        co_return Error(ErrorCode::bad_credentials, msg::wrong_password, "password");
    }
    co_return std::move(account);
}

} // namespace pairlez::app
