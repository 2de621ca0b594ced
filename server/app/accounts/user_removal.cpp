#include "server/app/accounts/user_removal.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "server/app/access/admin_errors.hpp"
#include "server/app/access/passwords.hpp"
#include "server/app/sets/sets.hpp"

namespace pairlez::app {
namespace {

struct GuestToMerge {
    UserId id;
    proto::Belongings belongings;
};

Result<GuestToMerge> guest_to_merge(Tables& tables, const std::string& digest, const UserId& account) {
    const std::optional<User> guest = tables.users.user_with_token(digest);
    if (!guest || guest->role != Role::guest) {
        return Error(ErrorCode::bad_credentials, msg::token_invalid, "token");
    }
    if (tables.users.find(guest->id).value().banned) {
        return banned_here();
    }
    const proto::Belongings brought = tables.belongings.count(guest->id);
    const proto::Belongings own = tables.belongings.count(account);
    if (brought.sets + own.sets > limits::sets_per_user) {
        return too_many_sets();
    }
    if (brought.words + own.words > limits::words_per_user) {
        return Error(ErrorCode::bad_request, msg::history_full(limits::words_per_user));
    }
    return GuestToMerge{guest->id, brought};
}

} // namespace

Handled<proto::AccountBelongings> UserRemoval::handle(Caller caller, proto::AccountBelongings /*request*/) {
    co_return co_await context_.storage.report([&](Tables& tables) { return tables.belongings.count(caller.user.id); });
}

Handled<proto::AdminBelongings> UserRemoval::handle(Caller /*caller*/, proto::AdminBelongings request) {
    co_return co_await context_.storage.report([&](Tables& tables) -> Result<proto::Belongings> {
        if (!tables.users.find(request.user)) {
            return no_such_user();
        }
        return tables.belongings.count(request.user);
    });
}

Handled<proto::AccountMergeGuest> UserRemoval::handle(Caller caller, proto::AccountMergeGuest request) {
    if (!has_account(caller.user)) {
        co_return Error(ErrorCode::forbidden, msg::only_accounts_merge);
    }
    const UserId& account = caller.user.id;
    const std::string digest = context_.hasher.digest(request.token);
    const Result<GuestToMerge> guest =
        co_await context_.storage.report([&](Tables& tables) { return guest_to_merge(tables, digest, account); });
    if (!guest) {
        co_return guest.error();
    }
    const ScopedMembership removal = presence_.begin_removal(guest->id);
    {
        // Inside the gate, so that a game which is just starting counts too.
        const std::optional<Seating> seating = co_await rooms_.enter(guest->id);
        if ((seating && seating->room->match) || open_lessons_.engaging(guest->id)) {
            co_return Error(ErrorCode::already_seated, msg::guest_is_seated);
        }
    }
    (void)co_await lobby_.leave(guest->id);
    for (bool is_done = false; !is_done;) {
        const auto moved = co_await context_.storage.write([&](Tables& tables) -> Result<BelongingsTable::Moved> {
            if (!tables.users.user_with_token(digest)) { // The guest has signed up meanwhile, which revokes it.
                return Error(ErrorCode::bad_credentials, msg::token_invalid, "token");
            }
            return tables.belongings.move_a_part(guest->id, account);
        });
        if (!moved) {
            co_return moved.error();
        }
        note_changes(moved->sets);
        is_done = moved->is_done;
    }
    presence_.sign_out_if(guest->id, [](const ClientSession&) { return true; });
    open_lessons_.forget(guest->id);
    (void)co_await lobby_.leave(guest->id);
    co_return guest->belongings;
}

Task<Result<proto::Done>> UserRemoval::erase(const User& user, const Caller* admin) {
    const ScopedMembership removal = presence_.begin_removal(user.id);
    for (const SharedLesson& lesson : open_lessons_.taught_by(user.id)) {
        co_await lessons_.close(lesson);
    }
    if (has_account(user)) {
        co_await erase_pupils_at_work(user.id);
    }
    co_await attendance_.leave(user.id);
    const auto left = co_await lobby_.leave(user.id);
    if (!left) {
        co_return left.error();
    }
    const auto remove_a_part = [&](Tables& tables) { return tables.belongings.remove_a_part(user.id); };
    for (bool has_more = true; has_more;) {
        const auto sets = co_await context_.storage.write_play(remove_a_part);
        has_more = sets.has_value();
        note_changes(sets.value_or(std::vector<SetId>()));
    }
    std::vector<SetId> sets;
    const auto remove = [&](Tables& tables) -> Result<std::string> {
        sets = tables.belongings.remove_user(user.id);
        return label_of(user);
    };
    if (admin != nullptr) {
        (void)co_await audit_.commit(*admin, "delete user", remove);
        presence_.dismiss(user.id, msg::deleted_by_admin);
    } else {
        (void)co_await context_.storage.write(remove);
        presence_.sign_out_if(user.id, [](const ClientSession&) { return true; });
    }
    open_lessons_.forget(user.id);
    note_changes(sets);
    co_return co_await lobby_.leave(user.id); // A request that was already under way may have taken a seat.
}

Task<proto::Done> UserRemoval::erase_pupils_at_work(const UserId& teacher) {
    const proto::Classes own =
        co_await context_.storage.report([&](Tables& tables) { return tables.classes.of(teacher); });
    std::vector<ClassId> classes;
    std::ranges::transform(own.classes, std::back_inserter(classes), &proto::SchoolClass::id);
    std::ranges::transform(own.archived, std::back_inserter(classes), &proto::ArchivedClass::id);
    for (const ClassId& id : classes) {
        const auto found = co_await context_.storage.report([&](Tables& tables) { return tables.classes.find(id); });
        const std::vector<proto::Pupil> pupils = found ? found->pupils : std::vector<proto::Pupil>();
        for (const proto::Pupil& pupil : pupils) {
            if (const User user{pupil.id, pupil.name, Role::pupil};
                presence_.is_online(user.id) || rooms_.room_of(user.id)) {
                (void)co_await erase(user, nullptr);
            }
        }
    }
    co_return proto::Done{};
}

Task<proto::Done> UserRemoval::erase_class(const proto::SchoolClass& doomed) {
    for (const proto::Pupil& pupil : doomed.pupils) {
        const User user{pupil.id, pupil.name, Role::pupil};
        (void)co_await erase(user, nullptr);
    }
    co_await context_.storage.write([&](Tables& tables) { tables.classes.remove(doomed.id); });
    co_return proto::Done{};
}

void UserRemoval::note_changes(const std::vector<SetId>& sets) {
    for (const SetId& set : sets) {
        lobby_.set_changed(set);
    }
}

} // namespace pairlez::app
