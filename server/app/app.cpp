#include "server/app/app.hpp"

#include "common/version.hpp"
#include "proto/server_codec.hpp"
#include "server/app/admin_games.hpp"
#include "server/app/admin_server.hpp"
#include "server/app/admin_users.hpp"
#include "server/app/copying.hpp"
#include "server/app/hosting.hpp"
#include "server/app/housekeeping.hpp"
#include "server/app/moderation.hpp"
#include "server/app/own_games.hpp"
#include "server/app/responder.hpp"
#include "server/app/reviews.hpp"
#include "server/app/sets.hpp"
#include "server/app/tables.hpp"

#include <boost/mp11/algorithm.hpp>

namespace pairlez::app {
namespace {

/// For exactly that type: a request must not go to the handler of one that it extends.
template <class Feature, class Request>
concept Handles = requires { static_cast<Handled<Request> (Feature::*)(Caller, Request)>(&Feature::handle); };

/// The first of the features that has a `handle` for the request. Having none does not compile.
template <class Request, class First, class... Rest>
auto& feature_for(First& first, Rest&... rest) {
    if constexpr (Handles<First, Request>) {
        return first;
    } else {
        return feature_for<Request>(rest...);
    }
}

template <class Reply>
Task<Result<proto::Reply>> as_any_reply(Task<Result<Reply>> handling) {
    Result<Reply> result = co_await handling;
    if (!result) {
        co_return result.error();
    }
    co_return proto::Reply(std::move(*result));
}

template <class Reply = proto::Reply>
Task<Result<Reply>> refusal(Error error) {
    co_return std::move(error);
}

/// The console is in no table, so it may only look after the server, and read.
template <class Request>
constexpr bool is_for_the_console =
    Request::type.starts_with("admin.") ||
    boost::mp11::mp_contains<std::tuple<proto::SetsList, proto::SetsGet, proto::ScoresTop>, Request>::value;

} // namespace

class App::Features {
public:
    explicit Features(Context given) : context(std::move(given)) {}

    Task<Result<proto::Reply>> handle(Session& session, proto::Incoming incoming) {
        const double rate = context.policy.max_rate;
        if (rate > 0 && !session.rate_limit.admit(context.scheduler.now(), {.burst = 4 * rate, .per_second = rate})) {
            return refusal({ErrorCode::rate_limited, "Too many requests at once. Slow down."});
        }
        if (incoming.needs_sign_in && !session.user) {
            return refusal({ErrorCode::unauthenticated, "Sign in first."});
        }
        // The one place where admin requests are authorised.
        if (incoming.needs_admin && !is_admin(session)) {
            return refusal({ErrorCode::forbidden, "Only an admin can do that."});
        }
        if (!incoming.request) {
            return refusal(incoming.request.error());
        }
        return std::visit([&](auto& request) { return as_any_reply(route(session, std::move(request))); },
                          *incoming.request);
    }

    Context context;
    Presence presence{[this](const User& user) {
        rooms.refresh(user);
        games.follow_presence(user.id);
    }};
    RoomDirectory rooms{context, presence};
    Decks decks{context};
    Audit audit{context};
    Allowances allowances{context};
    Passwords passwords{context};
    Accounts accounts{context, presence, rooms, passwords, allowances};
    Games games{context, rooms};
    Lobby lobby{rooms, decks, games, allowances};
    Sets sets{context, rooms, lobby, audit, allowances};
    Scores scores{context};
    OwnGames own_games{context};
    Reviews reviews{context, allowances};
    Copying copying{context, allowances};
    Hosting hosting{context};
    OwnAccount own_account{context, presence, passwords, accounts, lobby, audit};
    AdminUsers admin_users{context, presence, passwords, own_account, scores, audit};
    AdminGames admin_games{rooms, games, audit};
    AdminServer admin_server{context, presence, rooms, audit};
    Moderation moderation{presence, rooms, lobby, audit};
    Backups backups{context, audit};
    Metrics metrics{context, presence, rooms, games, backups, passwords};
    Housekeeping housekeeping{context, presence, own_account, allowances};
    Responder responder{context, metrics, std::bind_front(&Features::handle, this)};

private:
    template <class Request>
    Handled<Request> route(Session& session, Request request) {
        if constexpr (Request::type.starts_with("auth.")) {
            return accounts.handle(session, std::move(request));
        } else {
            if (!is_for_the_console<Request> && is_console(session.user.value())) {
                return refusal<typename Request::Reply>(
                    {ErrorCode::forbidden, "The console cannot do that. Sign in as a user."});
            }
            auto& feature =
                feature_for<Request>(games, lobby, sets, scores, own_games, reviews, copying, hosting, own_account,
                                     audit, admin_users, admin_games, admin_server, moderation, backups);
            return feature.handle(Caller{session, session.user.value()}, std::move(request));
        }
    }
};

App::App(Context context) : features_(std::make_unique<Features>(std::move(context))) {}

App::~App() = default;

void App::start(Tables& tables, const std::vector<WordSet>& built_in_sets) {
    install_built_in_sets(tables, built_in_sets);
    for (const SavedGame& saved : tables.games.in_progress()) {
        const auto& set = saved.start.set;
        features_->games.resume(saved, set ? features_->decks.load_now(tables, set->id) : nullptr);
    }
    features_->backups.start();
    features_->housekeeping.start();
}

std::shared_ptr<Session> App::connect(Peer& peer, Origin origin) {
    auto session = std::make_shared<Session>(Session{&peer, std::move(origin)});
    features_->presence.connect(*session);
    const Identity& server = features_->context.identity;
    const proto::Hello hello{protocol_version, server.name, server.id, version(), server.embedded, server.fingerprint};
    session->send(proto::encode_event(hello));
    return session;
}

proto::Announcement App::announcement() const {
    const Identity& server = features_->context.identity;
    proto::Announcement announcement{server.name, server.id, server.embedded};
    for (const proto::RoomView& room : features_->rooms.vacancies({.after = 0, .limit = 8}).rows) {
        proto::AnnouncedRoom& announced =
            announcement.rooms.emplace_back(proto::AnnouncedRoom{room.code, room.players.front().name, room.mode});
        if (const auto& set = room.set_summary) {
            announced.language = set->language;
            announced.set = set->private_ ? std::nullopt : std::optional(set->name);
        }
    }
    return announcement;
}

void App::disconnect(Session& session) {
    session.peer = nullptr;
    features_->rooms.forget(session);
    features_->hosting.forget(session);
    features_->presence.disconnect(session);
}

void App::receive(std::shared_ptr<Session> session, std::string_view text, std::function<void()> done) {
    features_->responder.respond(std::move(session), text, std::move(done));
}

void App::metrics(Origin origin, std::string bearer, std::function<void(std::optional<std::string>)> done) {
    features_->metrics.serve(std::move(origin), std::move(bearer), std::move(done));
}

} // namespace pairlez::app
