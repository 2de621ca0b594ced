#include "server/app/lessons/team_board.hpp"

#include "common/base/message_ids.hpp"
#include "server/app/ports/tables.hpp"

namespace pairlez::app {

Handled<proto::LessonBoard> TeamBoard::handle(Caller caller, proto::LessonBoard request) {
    const Result<HeldLesson> held = co_await lessons_.hold_own(caller.user, request);
    if (!held) {
        co_return held.error();
    }
    Lesson& lesson = **held;
    if (lesson.is_playing()) {
        co_return Error(ErrorCode::too_early, msg::board_needs_free_round);
    }
    const std::vector<std::string> names = request.names.value_or(std::vector<std::string>{"Team 1", "Team 2"});
    if (names.size() != 2) {
        co_return Error(ErrorCode::bad_request, msg::two_team_names, "names");
    }
    std::vector<RoundStarter::Opponents> tables(1);
    for (int team = 0; team < 2; ++team) {
        const Result<std::string> name = checked_name(names[team]);
        if (!name) {
            co_return name.error();
        }
        User stand_in = co_await stand_in_for(lesson, team, *name);
        tables.front().push_back(std::move(stand_in));
    }
    co_return co_await starter_.start(lesson, tables);
}

Handled<proto::LessonFlip> TeamBoard::handle(Caller caller, proto::LessonFlip request) {
    const Result<SharedLesson> lesson = lessons_.find_own(caller.user, request);
    if (!lesson) {
        co_return lesson.error();
    }
    const LessonGame* board = (*lesson)->board();
    const SharedRoom room = board == nullptr || board->is_over ? nullptr : rooms_.find(board->room);
    if (!room || !room->match) {
        co_return Error(ErrorCode::no_game, msg::no_game);
    }
    const Caller team{caller.session, room->players.at(room->match->game.turn()).user};
    auto flipping = games_.handle(team, proto::GameFlip{request.card, request.seq});
    co_return co_await flipping;
}

Task<User> TeamBoard::stand_in_for(Lesson& lesson, int team, const std::string& name) {
    for (const Attendee& each : lesson.attendees) {
        if (each.membership == Membership::team && each.team == team) {
            co_return each.user;
        }
    }
    Attendee stand_in{{UserId(new_id(context_.random)), name, Role::guest}, Membership::team, team};
    stand_in.user.name = lesson.free_name_for(stand_in.user);
    const Millis now = context_.calendar.now();
    co_await context_.storage.write([&](Tables& tables) {
        tables.users.add_guest(stand_in.user, now);
        tables.lessons.save_attendee(lesson.record.code, stand_in);
    });
    lesson.note(stand_in);
    co_return stand_in.user;
}

} // namespace pairlez::app
