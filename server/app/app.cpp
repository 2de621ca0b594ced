#include "server/app/app.hpp"

#include "common/base/message_ids.hpp"
#include "common/base/version.hpp"
#include "proto/server_codec.hpp"
#include "server/app/access/permissions.hpp"
#include "server/app/accounts/account_settings.hpp"
#include "server/app/accounts/tickets.hpp"
#include "server/app/admin/admin_games.hpp"
#include "server/app/admin/admin_server.hpp"
#include "server/app/admin/admin_users.hpp"
#include "server/app/admin/housekeeping.hpp"
#include "server/app/admin/invitations.hpp"
#include "server/app/admin/lan_hosting.hpp"
#include "server/app/admin/moderation.hpp"
#include "server/app/admin/school_years.hpp"
#include "server/app/classes/assignments.hpp"
#include "server/app/classes/classes.hpp"
#include "server/app/classes/gradebooks.hpp"
#include "server/app/classes/guest_merger.hpp"
#include "server/app/classes/lesson_planning.hpp"
#include "server/app/classes/lesson_reports.hpp"
#include "server/app/classes/marks.hpp"
#include "server/app/history/game_history.hpp"
#include "server/app/lessons/checks.hpp"
#include "server/app/lessons/roster.hpp"
#include "server/app/lessons/team_board.hpp"
#include "server/app/ports/tables.hpp"
#include "server/app/recall/reviews.hpp"
#include "server/app/recall/word_controls.hpp"
#include "server/app/request_pipeline.hpp"
#include "server/app/rooms/room_recovery.hpp"
#include "server/app/sets/row_checks.hpp"
#include "server/app/sets/sets.hpp"
#include "server/app/sets/uploads.hpp"
#include "server/app/study/sittings.hpp"
#include "server/app/study/study_overview.hpp"
#include "server/app/sync/history_sync.hpp"

#include <ranges>

namespace pairlez::app {
namespace {

/// Before sign-in there is only a connection.
template <class Request>
using SenderOf = std::conditional_t<Request::type.access == proto::Access::anyone, ClientSession&, Caller>;

/// Matches the exact type, so that a request never goes to the handler of one that it extends.
template <class Feature, class Request>
concept Handles =
    requires { static_cast<Handled<Request> (Feature::*)(SenderOf<Request>, Request)>(&Feature::handle); };

/// Finds the first feature that has a `handle` for the request. If none has, this does not compile.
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

Task<Result<proto::Reply>> refusal(Error error) {
    co_return std::move(error);
}

} // namespace

class App::Features {
public:
    explicit Features(Context given) : context(std::move(given)) {}

    Task<Result<proto::Reply>> handle(ClientSession& session, proto::Incoming incoming) {
        const double rate = context.policy.max_rate;
        if (rate > 0 && !session.rate_limit.admit(context.scheduler.now(), {.burst = 4 * rate, .per_second = rate})) {
            return refusal({ErrorCode::rate_limited, msg::rate_limited});
        }
        const bool is_signed_in = session.user && !presence.is_being_removed(session.user->id);
        if (auto why = refusal_by_role(is_signed_in ? &*session.user : nullptr, incoming.type.access)) {
            return refusal(std::move(*why));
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
        open_lessons.follow_presence(user.id);
    }};
    RoomDirectory rooms{context, presence};
    DeckCache decks{context};
    Audit audit{context};
    Passwords passwords{context};
    LessonDirectory open_lessons{context, presence, rooms};
    Allowances allowances{context, open_lessons};
    PupilAccess pupil_access{context, presence, open_lessons};
    Games games{context, rooms, [this](const Room& room) { rounds.follow(room); }};
    Lobby lobby{context, presence, rooms, open_lessons, pupil_access, decks, games, allowances};
    Rounds rounds{context, rooms, open_lessons, games};
    RoundStarter round_starter{context, presence, rooms, open_lessons, decks, games, lobby, rounds};
    TeamBoard team_board{context, open_lessons, rooms, round_starter, games};
    Checks checks{context, open_lessons, decks};
    Attendance attendance{context, presence, rooms, open_lessons, lobby, rounds, allowances};
    Roster roster{context, open_lessons, attendance};
    GuestMerger guest_merger{context, presence, rooms, lobby, open_lessons};
    Lessons lessons{context, presence, open_lessons, decks, rounds, allowances};
    LessonReports lesson_reports{context};
    SignIn sign_in{context, presence, rooms, open_lessons, pupil_access, attendance, passwords, allowances};
    Tickets tickets{context, passwords, sign_in, audit};
    SetReaders set_readers{rooms, open_lessons, pupil_access};
    Sets sets{context, set_readers, lobby, audit, allowances};
    RowChecks row_checks{context};
    MediaLibrary media_library{context, allowances};
    UploadJobs upload_jobs{context, media_library, set_readers};
    Uploads uploads{context, passwords, open_lessons, upload_jobs};
    Scores scores{context};
    GameHistory game_history{context};
    WordSources word_sources{context, decks, set_readers};
    ListFollower list_follower{context, decks};
    Examiner examiner{context, open_lessons, decks, word_sources};
    Reviews reviews{context, examiner, word_sources, list_follower, allowances};
    WordControls word_controls{context, word_sources, allowances};
    StudyOverview study_overview{context, word_sources, list_follower, allowances};
    Sittings sittings{context, decks, word_sources, list_follower, allowances};
    HistorySync history_sync{context, allowances};
    LanHosting hosting{context};
    Invitations invitations{context};
    UserRemoval removal{context, presence, rooms, lobby, open_lessons, lessons, attendance, audit};
    AccountSettings account_settings{context, presence, passwords, sign_in, removal, audit};
    Classes classes{context, presence, open_lessons, lessons, attendance, removal, pupil_access, scores, audit};
    Assignments assignments{context, decks, pupil_access, allowances};
    Marks marks{context, decks, open_lessons, pupil_access};
    Gradebooks gradebooks{context};
    LessonPlanning lesson_planning{context, decks};
    SchoolYears school_years{context, pupil_access, removal, audit};
    AdminUsers admin_users{context, presence, passwords, removal, scores, audit};
    AdminGames admin_games{rooms, games, audit};
    AdminServer admin_server{context, presence, rooms, audit};
    Moderation moderation{presence, rooms, lobby, audit};
    Backups backups{context, audit};
    Metrics metrics{context, presence, rooms, games, backups, passwords};
    Housekeeping housekeeping{context, presence, removal, pupil_access, allowances};
    std::int64_t connections_made = 0;
    RequestPipeline pipeline{context, open_lessons, metrics, std::bind_front(&Features::handle, this)};

private:
    template <class Request>
    Handled<Request> route(ClientSession& session, Request request) {
        if constexpr (Request::type.access == proto::Access::anyone) {
            return feature_for<Request>(sign_in, tickets, attendance).handle(session, std::move(request));
        } else {
            auto& feature = feature_for<Request>(
                games, lobby, sets, row_checks, media_library, tickets, invitations, scores, game_history, reviews,
                word_controls, study_overview, sittings, history_sync, classes, lessons, attendance, rounds,
                round_starter, team_board, checks, roster, guest_merger, lesson_reports, assignments, marks, gradebooks,
                lesson_planning, school_years, hosting, account_settings, removal, audit, admin_users, admin_games,
                admin_server, moderation, backups);
            return feature.handle(Caller{session, session.user.value()}, std::move(request));
        }
    }
};

App::App(Context context) : features_(std::make_unique<Features>(std::move(context))) {}

App::~App() = default;

void App::start(Tables& tables, const std::vector<WordSet>& built_in_sets) {
    features_->context.calendar.start(tables);
    tables.users.note_how_names_look();
    install_built_in_sets(tables, built_in_sets);
    for (const SavedGame& saved : tables.games.in_progress()) {
        const auto& set = saved.start.set;
        features_->games.resume(saved, set ? facts_of(features_->decks.load_now(tables, set->id)) : nullptr);
    }
    features_->lessons.resume(tables, features_->rooms);
    recover_rooms(features_->context, tables, features_->rooms, features_->decks, features_->open_lessons);
    features_->pupil_access.start(tables);
    features_->backups.start();
    features_->housekeeping.start();
}

std::shared_ptr<ClientSession> App::connect(Peer& peer, Origin origin) {
    auto session =
        std::make_shared<ClientSession>(ClientSession{&peer, std::move(origin), ++features_->connections_made});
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
    constexpr std::size_t most_lessons = 8;
    const std::vector<SharedLesson>& open = features_->open_lessons.all();
    for (const SharedLesson& lesson : std::views::reverse(open)) {
        const LessonRecord& record = lesson->record;
        if (record.settings.listed && announcement.lessons.size() < most_lessons) {
            const auto& school_class = lesson->school_class;
            announcement.lessons.push_back({record.code, record.teacher.name,
                                            school_class ? std::optional(school_class->name) : std::nullopt,
                                            record.language});
        }
    }
    return announcement;
}

void App::disconnect(ClientSession& session) {
    session.peer = nullptr;
    features_->rooms.forget(session);
    features_->hosting.forget(session);
    features_->presence.disconnect(session);
}

void App::receive(std::shared_ptr<ClientSession> session, std::string_view text, std::function<void()> done) {
    features_->pipeline.respond(std::move(session), text, std::move(done));
}

void App::admit_upload(Origin origin, UploadRequest request, UploadAdmitted done) {
    features_->uploads.admit(std::move(origin), std::move(request), std::move(done));
}

void App::read_media(std::string id, int part, MediaPartRead done) {
    features_->media_library.read_part(std::move(id), part, std::move(done));
}

void App::metrics(Origin origin, std::string bearer, std::function<void(std::optional<std::string>)> done) {
    features_->metrics.serve(std::move(origin), std::move(bearer), std::move(done));
}

} // namespace pairlez::app
