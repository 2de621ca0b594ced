#include "client/qt/connection/new_game.hpp"

namespace pairlez::qt {
namespace {

proto::RoomCreate room_for(const NewGame& game, const Profile& profile) {
    proto::RoomCreate request{{.seats = game.opponent == OpponentKind::nobody ? 1 : 2,
                               .set = game.set,
                               .pairs = game.pairs,
                               .listed = game.opponent == OpponentKind::lan,
                               .focus = game.mode == Mode::words && (game.follows_study || wants_focus(profile)),
                               .showing = game.showing,
                               .two_backs = !game.showing && profile.is_on(Profile::Recent::two_backs, false)},
                              game.mode};
    if (game.mode == Mode::numbers && game.opponent == OpponentKind::computer) {
        // With no pause the computer would play too fast to see.
        request.reveal_ms = defaults_of(Mode::words).reveal;
        request.hold = false;
    }
    return request;
}

} // namespace

bool wants_focus(const Profile& profile) {
    return profile.is_on(Profile::Recent::focus, true);
}

void open_room(const NewGame& game, const Profile& profile, ServerConnection& connection, LocalPartner& partner,
               const std::function<void()>& done) {
    const QPointer own(&connection);
    const auto finish = [own, done](const auto& reply) {
        if (!reply && own) {
            own->report(reply.error());
        }
        done();
    };
    const auto seated = [=, &partner](const Result<proto::OneRoom>& reply) {
        if (!reply || !own || (game.mode == Mode::words && game.looks_first) || game.opponent == OpponentKind::lan) {
            finish(reply);
            return;
        }
        const auto deal = [=, &partner](const Result<proto::Done>& so_far) {
            so_far&& own ? own->call(proto::RoomReady{}, &partner, finish) : finish(so_far);
        };
        ServerConnection* second = partner.connection();
        second != nullptr ? second->call(proto::RoomReady{}, &partner, deal) : deal(proto::Done{});
    };
    connection.call(room_for(game, profile), &partner, [=, &partner](const Result<proto::OneRoom>& reply) {
        if (reply && game.opponent == OpponentKind::computer) {
            own->call(proto::RoomAddComputer{game.level}, &partner, seated);
        } else if (reply && game.opponent == OpponentKind::partner && partner.connection() != nullptr) {
            partner.connection()->call(proto::RoomJoin{reply->room.code}, &partner, seated);
        } else {
            seated(reply);
        }
    });
}

void press_ready(ServerConnection& connection, const LocalPartner& partner) {
    // The partner goes second. Otherwise their Ready could overtake a change of settings, which would clear it.
    connection.ask(proto::RoomReady{}, &partner, [&partner](const proto::Done&) {
        if (ServerConnection* second = partner.connection()) {
            second->tell(proto::RoomReady{});
        }
    });
}

} // namespace pairlez::qt
