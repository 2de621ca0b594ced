#include "server/app/lessons/lesson_views.hpp"

#include "common/base/text.hpp"

#include <algorithm>

namespace pairlez::app {

LessonViews::LessonViews(const Lesson& lesson, const Presence& presence, const RoomDirectory& rooms, Millis now)
    : lesson_(lesson), presence_(presence), rooms_(rooms), now_(now), standings_(lesson, rooms) {
    const LessonRecord& record = lesson.record;
    common_ = {record.settings, record.code, record.teacher.name, record.class_id};
    if (lesson.school_class) {
        common_.class_name = lesson.school_class->name;
    }
    if (lesson.set) {
        common_.set_summary = lesson.set->summary;
        common_.most_pairs = lesson.set->capacity_for(lesson.record.settings.showing);
    }
    common_.attending = record.is_open;
    common_.round = record.round;
    common_.playing = lesson.is_playing();
    common_.round_left_ms = lesson.round_left(now);
    if (lesson.check) {
        common_.check = record.checks;
        common_.checking = *lesson.check;
    }
    common_.team_standings = standings_.teams();
    common_.chosen_words = lesson.words_left;
    common_.words_version = lesson.words_version;
}

proto::LessonView LessonViews::for_teacher() const {
    proto::LessonView view = common_;
    view.standings = standings_.pupils();
    view.leaders = view.show_standings ? leaders_ : 0;
    if (const LessonGame* board = lesson_.board()) {
        view.board = board->id;
    }
    for (const Attendee& attendee : lesson_.attendees) {
        if (attendee.membership == Membership::attending) {
            view.members.push_back(member(attendee));
        } else if (attendee.membership == Membership::removed) {
            view.removed.push_back(
                {attendee.user.id, attendee.user.name, attendee.user.role == Role::pupil, proto::Activity::absent});
        }
    }
    if (lesson_.school_class) {
        for (const proto::Pupil& pupil : lesson_.school_class->pupils) {
            if (!lesson_.is_attended_by(pupil.id)) {
                view.members.push_back({pupil.id, pupil.name, true, proto::Activity::absent});
            }
        }
    }
    find_namesakes(view.members);
    for (const LessonGame& game : lesson_.games) {
        if (game.round == lesson_.record.round && !game.room.empty()) {
            view.tables.push_back(table(game));
        }
    }
    return view;
}

proto::LessonView LessonViews::for_pupil(const UserId& user) const {
    proto::LessonView view = common_;
    const Attendee* attendee = lesson_.attendee(user);
    view.attending = view.attending && lesson_.is_attended_by(user);
    if (!view.attending) {
        using enum proto::Departure;
        const bool was_removed = attendee != nullptr && attendee->membership == Membership::removed;
        view.departure = was_removed ? removed : left;
        if (!lesson_.record.is_open) {
            view.departure = ended;
        }
        if (const auto summary = lesson_.summaries.find(user); summary != lesson_.summaries.end()) {
            view.summary = summary->second;
            view.team = attendee != nullptr ? attendee->team : std::nullopt;
        }
        return view;
    }
    const Standings::Record record = standings_.record_of(user);
    view.pupil_name = attendee->user.name;
    view.team = attendee->team;
    if (const LessonGame* game = lesson_.last_game_of(user)) {
        view.last_game = game->id;
        view.last_result = result_of(*game, user);
    }
    view.may_play = !rooms_.is_playing(user) && !lesson_.obstacle_to_playing(user);
    if (view.show_standings && record.rank > 0) {
        view.standing = {record.rank, *view.pupil_name, record.points, view.team};
    }
    if (view.show_standings) {
        view.standings.assign(standings_.pupils().begin(), standings_.pupils().begin() + leaders_);
    }
    return view;
}

proto::LessonResult LessonViews::result_of(const LessonGame& game, const UserId& user) const {
    const Seat own = game.users[0] == user ? 0 : 1;
    proto::LessonResult result{game.round, game.scores.at(own)};
    if (!game.room.empty()) {
        result.other_points = game.scores.at(1 - own);
    }
    if (const Attendee* other = lesson_.attendee(game.users.at(1 - own))) {
        result.opponent = other->user.name;
    }
    return result;
}

/// A guest may be the one absent pupil whose name starts with theirs, leaving aside any number that it was given.
void LessonViews::find_namesakes(std::vector<proto::Member>& members) {
    const auto plain = [](std::string_view name) { return text::without_accents(text::key(name)) + ' '; };
    if (std::ranges::all_of(members, &proto::Member::in_class)) {
        return;
    }
    std::multimap<std::string, UserId> absent;
    for (const proto::Member& each : members) {
        if (each.activity == proto::Activity::absent) {
            absent.emplace(plain(each.name), each.id);
        }
    }
    for (proto::Member& each : members) {
        if (each.in_class || absent.empty()) {
            continue;
        }
        const std::string typed = plain(each.name.substr(0, each.name.find_last_not_of("0123456789 ") + 1));
        const auto fits = [&](auto entry) { return entry != absent.end() && entry->first.starts_with(typed); };
        if (const auto first = absent.lower_bound(typed); fits(first) && !fits(std::next(first))) {
            each.namesake = first->second;
        }
    }
}

proto::Member LessonViews::member(const Attendee& attendee) const {
    using enum proto::Activity;
    constexpr Millis long_silence = std::chrono::seconds(30);
    const User& user = attendee.user;
    const Standings::Record record = standings_.record_of(user.id);
    const bool has_played = record.games > 0 && record.last_round == lesson_.record.round;
    proto::Member member{user.id,
                         user.name,
                         user.role == Role::pupil,
                         has_played ? finished : waiting,
                         static_cast<int>(presence_.sessions_of(user.id).size()),
                         record.games,
                         record.points};
    if (const auto marks = lesson_.marks.find(user.id); marks != lesson_.marks.end()) {
        member.answered = marks->second.answered;
        member.right = marks->second.right + marks->second.nearly;
        member.nearly = marks->second.nearly;
    }
    member.team = attendee.team;
    if (const SharedRoom room = rooms_.room_of(user.id); room && room->match) {
        const rules::Game& game = room->match->game;
        const bool is_silent = room->match->clock.played(now_) - game.played() >= long_silence;
        member.activity = is_silent && room->seat_of(user.id) == game.turn() ? stuck : playing;
        member.game = game.setup().id;
    }
    member.activity = member.devices == 0 ? away : member.activity;
    return member;
}

proto::LessonTable LessonViews::table(const LessonGame& game) const {
    proto::LessonTable table{game.id, {}, {game.scores.begin(), game.scores.end()}, game.pairs, 0, game.is_over};
    if (const SharedRoom room = game.is_over ? nullptr : rooms_.find(game.room); room && room->match) {
        table.players = room->view().players;
        table.scores = room->match->game.scores();
        table.turn = room->match->game.turn();
        return table;
    }
    for (const UserId& user : game.users) {
        const Attendee* attendee = lesson_.attendee(user);
        table.players.push_back(attendee != nullptr
                                    ? proto::Player{user, attendee->user.name, false, presence_.is_online(user)}
                                    : proto::Player{user, computer_name, false, true, lesson_.record.settings.level});
    }
    return table;
}

} // namespace pairlez::app
