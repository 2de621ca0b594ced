#include "client/qt/session/seat_recovery.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/session/window_session.hpp"

namespace pairlez::qt {

SeatRecovery::SeatRecovery(WindowSession& session, QObject& visits) : session_(session), visits_(visits) {
    // A stored lesson seat expires unless it is renewed.
    renewal_.callOnTimeout(this, &SeatRecovery::remember_lesson_seat);
    renewal_.start(std::chrono::minutes(1));
}

void SeatRecovery::follow_session() {
    remember_lesson_seat();
    remember_visited_game();
    return_to_visited_game();
}

void SeatRecovery::forget_seat() {
    if (session_.is_pupil()) {
        session_.profile().forget_lesson_seat();
    } else if (session_.is_visiting()) {
        session_.profile().set_visited_game(session_.visitor_name(), {});
    }
}

void SeatRecovery::remember_lesson_seat() {
    if (!session_.is_pupil() || session_.is_doing_assignments()) {
        return;
    }
    const client::Client& link = session_.active()->client();
    if (const auto& lesson = link.lesson(); lesson && link.is_connected()) {
        session_.profile().set_lesson_seat({link.address(), link.identity().id, lesson->code, link.token()});
    } else if (link.is_reconnecting() && !session_.profile().lesson_seat()) {
        // A teacher's computer leaves the LAN when the lesson ends, so it cannot report the end.
        Q_EMIT noticed(tr("You are no longer in the lesson."));
        session_.go_home();
    }
}

void SeatRecovery::return_to_lesson() {
    const std::optional<LessonSeat> seat = session_.profile().lesson_seat();
    session_.profile().forget_lesson_seat(); // It is stored again only if the lesson is still on.
    if (!seat) {
        return;
    }
    lesson_finder_.reset(new SeatFinder({.address = seat->address, .is_for_one_lesson = true, .returning = seat},
                                        session_.network(), session_.profile(), &visits_));
    connect(lesson_finder_.get(), &SeatFinder::ended, this, [this] { lesson_finder_.reset(); });
    connect(lesson_finder_.get(), &SeatFinder::found, this, [this] {
        const bool is_in_use = session_.is_visiting() || session_.is_joining() ||
                               (session_.active() != nullptr && session_.active()->state().room());
        is_in_use ? lesson_finder_.reset() : take_seat(std::move(lesson_finder_));
    });
}

void SeatRecovery::remember_visited_game() {
    const ServerConnection* connection = session_.active();
    if (connection == nullptr || connection->client().is_catching_up() ||
        !(session_.is_visiting() || connection->state().room())) {
        return;
    }
    game_finder_.reset();
    if (session_.is_pupil()) {
        return;
    }
    const bool is_worth_returning = session_.is_visiting() && connection->state().is_playing();
    session_.profile().set_visited_game(session_.visitor_name(),
                                        is_worth_returning ? qs(to_text(connection->client().address())) : "");
}

void SeatRecovery::return_to_visited_game() {
    const ServerConnection* home = session_.home().connection();
    if (home == nullptr || !home->client().user() || home->client().is_catching_up()) {
        return;
    }
    const User& player = home->client().user().value();
    if (std::exchange(returned_for_, player.id) == player.id) {
        return;
    }
    game_finder_.reset();
    const auto address = client::parse_address(session_.profile().visited_game(player.name).toStdString());
    if (!address || home->state().room() || session_.is_visiting()) {
        return;
    }
    game_finder_.reset(new SeatFinder({*address, "", player.name, home->client().identity().id}, session_.network(),
                                      session_.profile(), &visits_));
    connect(game_finder_.get(), &SeatFinder::found, this, [this] { take_seat(std::move(game_finder_)); });
    connect(game_finder_.get(), &SeatFinder::delayed, this, [this, place = qs(to_text(*address))] {
        Q_EMIT noticed(tr("Your game at %1 is out of reach. You will be taken back when it answers.").arg(place));
    });
    connect(game_finder_.get(), &SeatFinder::ended, this, [this, name = player.name] {
        game_finder_.reset();
        session_.profile().set_visited_game(name, {});
    });
}

void SeatRecovery::take_seat(Owned<SeatFinder> finder) {
    Owned<ServerVisit> visit = finder->take_visit();
    visit->disconnect(finder.get());
    session_.resume_visit(std::move(visit));
}

} // namespace pairlez::qt
