#include "client/qt/session/window_session.hpp"

#include "client/qt/base/language.hpp"
#include "client/qt/base/wording.hpp"
#include "common/base/text.hpp"
#include "common/game/room_code.hpp"

#include <QDeadlineTimer>
#include <QThread>

namespace pairlez::qt {
namespace {

bool is_account_named(const ServerConnection* connection, const std::string& name) {
    const std::optional<User> user = connection != nullptr ? connection->client().user() : std::nullopt;
    return user && has_account(*user) && text::key(user->name) == text::key(name);
}

} // namespace

WindowSession::WindowSession(const Options& options)
    : options_(options), profile_(options.data_dir),
      network_(
          [this](std::function<void()> call) {
              QMetaObject::invokeMethod(this, std::move(call), Qt::QueuedConnection);
          },
          options.data_dir),
      home_(options, network_, profile_), media_(network_, options.data_dir, [this] { return places_with_media(); }),
      library_(home_, media_, options.data_dir) {
    connect(&home_, &HomeServer::changed, this, &WindowSession::changed);
    connect(&home_, &HomeServer::refused, this, &WindowSession::noticed);
    connect(this, &WindowSession::changed, &removals_, &RemovalWatcher::check);
    connect(this, &WindowSession::changed, this, &WindowSession::follow_room);
    connect(this, &WindowSession::changed, &recovery_, &SeatRecovery::follow_session);
    connect(&removals_, &RemovalWatcher::noticed, this, &WindowSession::noticed);
    connect(&removals_, &RemovalWatcher::lesson_ended, this, &WindowSession::lesson_ended);
    connect(&recovery_, &SeatRecovery::noticed, this, &WindowSession::noticed);
    connect(&accounts_, &AccountSwitcher::noticed, this, &WindowSession::noticed);
    // Either of these means that somebody other than the last pupil may be at the computer.
    connect(&accounts_, &AccountSwitcher::user_arrived, &recovery_, &SeatRecovery::cancel_return_to_lesson);
    connect(this, &WindowSession::lesson_chosen, &recovery_, &SeatRecovery::cancel_return_to_lesson);
    connect(&partner_, &LocalPartner::changed, this, &WindowSession::changed);
    connect(&partner_, &LocalPartner::refused, this, &WindowSession::noticed);
    connect(&library_, &Library::noticed, this, &WindowSession::noticed);
    connect(&home_, &HomeServer::distrusted, this,
            [this](const client::ServerIdentity& server) { Q_EMIT distrusted(server, [this] { home_.open(); }); });
    home_.open();
    recovery_.return_to_lesson();
}

WindowSession::~WindowSession() {
    blockSignals(true);
}

void WindowSession::close() {
    blockSignals(true);
    ServerConnection* connection = active();
    if (connection == nullptr || !connection->state().room() || connection->state().is_playing()) {
        return;
    }
    partner_.dismiss();
    // The window's own server stops next, and would bring the room back if it had not heard.
    bool must_wait = !visiting_ && home_.runs_the_server();
    const QObject while_waiting;
    connection->call(proto::RoomLeave{}, &while_waiting, [&](const Result<proto::Done>&) { must_wait = false; });
    for (const QDeadlineTimer deadline(std::chrono::seconds(2)); must_wait && !deadline.hasExpired();) {
        QThread::msleep(1);
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

ServerConnection* WindowSession::active() const {
    if (!visiting_) {
        return home_.connection();
    }
    return visit_ ? &visit_->connection() : nullptr;
}

QString WindowSession::place() const {
    if (!visiting_ && home_.is_local()) {
        return tr("this computer");
    }
    return active() != nullptr ? qs(active()->client().hello().value().server) : QString();
}

void WindowSession::try_again() {
    if (!visiting_) {
        home_.open();
        return;
    }
    visit_problem_.clear();
    attempt(last_visit_);
}

bool WindowSession::is_serving_others() const {
    if (home_.has_visitors() || (home_.runs_the_server() && home_.is_teaching())) {
        return true;
    }
    const ServerConnection* home = home_.connection();
    if (home == nullptr || !home_.runs_the_server() || !home->state().room() || !home->client().user()) {
        return false;
    }
    return std::ranges::any_of(home->state().room()->players, [&](const proto::Player& player) {
        return player.connected && !player.level && player.id != home->client().user()->id && !partner_.is(player.id);
    });
}

std::vector<client::HttpPlace> WindowSession::places_with_media() const {
    std::vector<client::HttpPlace> places;
    for (const ServerConnection* each : {home_.connection(), visiting_ ? active() : nullptr}) {
        if (each != nullptr && each->client().hello()) {
            places.push_back(each->client().http_place());
        }
    }
    return places;
}

void WindowSession::start(const NewGame& game) {
    if (active() == nullptr || std::exchange(is_starting_, true)) {
        return;
    }
    if (game.opponent != OpponentKind::partner) {
        partner_.dismiss();
    }
    open_room(game, profile_, *active(), partner_, [this] {
        is_starting_ = false;
        Q_EMIT changed();
    });
}

void WindowSession::join(const QString& typed, const std::vector<client::FoundServer>& found) {
    const auto destination = client::parse_destination(typed.toStdString());
    if (tidy_pupil_code(typed.toStdString()).size() == pupil_code_length &&
        looks_like_pupil_code(typed.toStdString())) {
        Q_EMIT lesson_chosen({}, typed.trimmed()); // A secret code must not be looked up as a host name.
    } else if (!destination) {
        Q_EMIT join_failed(sentence_for(destination.error()));
    } else if (looks_like_lesson_code(destination->room_code)) {
        const auto address =
            destination->address ? destination->address : client::place_of_lesson(found, destination->room_code);
        Q_EMIT lesson_chosen(qs((address ? to_text(*address) + ' ' : "") + destination->room_code));
    } else if (destination->address) {
        try_places({*destination->address}, destination->room_code);
    } else if (active() != nullptr) {
        const std::string code = destination->room_code;
        active()->call(
            proto::RoomJoin{code}, this,
            [this, code, places = client::places_to_try(found, code)](const Result<proto::OneRoom>& reply) {
                if (!reply) {
                    const bool may_be_elsewhere = reply.error().code == ErrorCode::not_found && !places.empty();
                    may_be_elsewhere ? try_places(places, code) : Q_EMIT join_failed(sentence_for(reply.error()));
                }
            });
    }
}

void WindowSession::join_lesson(const client::Destination& lesson, const std::string& pupil_code,
                                const std::string& name) {
    if (active() == nullptr) {
        return;
    }
    if (pupil_code.empty() && is_account_named(lesson.address ? home_.connection() : active(), name)) {
        lesson.address ? try_places({*lesson.address}, lesson.room_code) : join_at(active(), lesson.room_code);
        return;
    }
    // A pupil gets a new connection, because somebody else may be signed in on a school's computer.
    attempt({.address = lesson.address.value_or(active()->client().address()),
             .room_code = lesson.room_code,
             .player = pupil_code.empty() ? name : "",
             .is_for_one_lesson = true,
             .pupil_code = pupil_code});
}

bool WindowSession::is_in_lesson() const {
    return is_pupil() || (active() != nullptr && active()->client().lesson());
}

bool WindowSession::is_guest_pupil() const {
    return is_pupil() && active()->client().user().value_or(User()).role == Role::guest;
}

void WindowSession::try_places(const std::vector<client::Address>& places, const std::string& room_code) {
    if (const ServerConnection* home = home_.connection(); home != nullptr && home->client().user()) {
        attempt({places.front(),
                 room_code,
                 home->client().user()->name,
                 home->client().identity().id,
                 {places.begin() + 1, places.end()}});
    }
}

void WindowSession::cancel_joining() {
    attempt_.reset();
    Q_EMIT changed();
}

void WindowSession::leave_room() {
    partner_.dismiss();
    if (ServerConnection* connection = active()) {
        removals_.set_leaving(true);
        connection->call(proto::RoomLeave{}, this, [this, connection](const Result<proto::Done>& left) {
            removals_.set_leaving(false);
            if (!left) {
                connection->report(left.error());
                return;
            }
            // Another player's computer offers only the room that they host, so the visit ends too.
            if (visiting_ && !is_pupil() && connection->client().hello().value().embedded) {
                go_home();
            }
        });
    }
}

void WindowSession::go_home() {
    if (is_guest_pupil() && active()->client().is_connected() && active()->client().lesson()) {
        active()->tell(proto::LessonLeave{}); // A guest cannot return, so the class must not wait.
    }
    if (is_doing_assignments() && active()->client().is_connected()) {
        active()->tell(proto::AuthLogout{});
    }
    recovery_.forget_seat();
    removals_.reset();
    partner_.dismiss();
    attempt_.reset();
    end_visit();
    visiting_ = false;
    visit_problem_.clear();
    Q_EMIT changed();
}

void WindowSession::attempt(ServerVisit::Plan plan) {
    attempt_.reset(new ServerVisit(std::move(plan), network_, profile_, &visits_));
    recovery_.cancel_return_to_game();
    follow_attempt();
    Q_EMIT changed();
}

void WindowSession::resume_visit(Owned<ServerVisit> visit) {
    attempt_ = std::move(visit);
    follow_attempt();
    arrive();
}

void WindowSession::follow_attempt() {
    ServerVisit* visit = attempt_.get();
    connect(visit, &ServerVisit::arrived, this, &WindowSession::arrive);
    connect(visit, &ServerVisit::found_home, this, [this, code = visit->plan().room_code] {
        go_home();
        join_at(home_.connection(), code);
    });
    connect(&visit->connection(), &ServerConnection::distrusted, this,
            [this, plan = visit->plan()](const client::ServerIdentity& server) {
                if (plan.elsewhere.empty()) {
                    Q_EMIT distrusted(server, [this, plan] { attempt(plan); });
                }
            });
    connect(visit, &ServerVisit::failed, this, [this, visit, tried = visit->plan()](const QString& why) {
        if (visit == attempt_.get() && !tried.elsewhere.empty()) {
            try_places(tried.elsewhere, tried.room_code);
            return;
        }
        if (visit == visit_.get() && is_pupil()) {
            go_home();
            Q_EMIT noticed(why);
            return;
        }
        (visit == attempt_.get() ? attempt_ : visit_).reset();
        if (visiting_ && !visit_) {
            visit_problem_ = why;
        }
        Q_EMIT changed();
        Q_EMIT join_failed(why);
    });
}

void WindowSession::end_visit() {
    if (ServerVisit* visit = visit_.release()) {
        disconnect(visit, &ServerVisit::failed, this, nullptr);
        visit->connection().blockSignals(true);
        visit->depart();
    }
}

void WindowSession::arrive() {
    end_visit();
    visit_ = std::move(attempt_);
    visiting_ = true;
    last_visit_ = is_pupil() ? ServerVisit::Plan{visit_->plan().address} : visit_->plan();
    last_visit_.room_code.clear();
    last_visit_.elsewhere.clear();
    last_visit_.is_only_for_a_kept_seat = false;
    visit_->connection().keep_alive(options_.discovery);
    visit_problem_.clear();
    profile_.set_recent(Profile::Recent::address, qs(to_text(last_visit_.address)));
    connect(&visit_->connection(), &ServerConnection::changed, this, &WindowSession::changed);
    connect(&visit_->connection(), &ServerConnection::refused, this, &WindowSession::noticed);
    connect(&visit_->connection(), &ServerConnection::noticed, this, &WindowSession::noticed);
    connect(visit_.get(), &ServerVisit::history_copied, this, &WindowSession::history_copied);
    connect(visit_.get(), &ServerVisit::copy_troubled, this, &WindowSession::noticed);
    if (!is_pupil()) { // A pupil's history belongs to the class, and not to this computer.
        visit_->copy_history_to(home_);
        bring_avatar();
    }
    Q_EMIT changed();
}

void WindowSession::bring_avatar() {
    const ServerConnection* home = home_.signed_in_connection();
    const auto& guest = visit_->connection().client().user();
    const std::optional<Avatar> own = home != nullptr ? home->client().user().value_or(User()).avatar : std::nullopt;
    if (own && guest && guest->avatar != own) { // A host with an earlier version refuses, which does no harm.
        visit_->connection().call(proto::AccountAvatar{own}, this, [](const Result<proto::OneUser>&) {});
    }
}

void WindowSession::follow_room() {
    if (active() == nullptr || is_pupil() || !active()->state().room() || active()->state().room()->lesson) {
        return;
    }
    partner_.rejoin(*active());
    const proto::RoomView& room = active()->state().room().value();
    profile_.set_recent(Profile::Recent::mode, name_of(room.mode));
    profile_.set_recent(Profile::Recent::pairs, QString::number(room.pairs));
    profile_.set_recent(Profile::Recent::kind, name_of(client::kind_of(room.players, room.seats)));
    profile_.set_recent(Profile::Recent::showing, name_of(room.showing));
    profile_.set_on(Profile::Recent::had_two_backs, room.two_backs);
    if (room.set && room.showing != Showing::two_pictures) { // A small child's game is no choice of set.
        profile_.set_recent(Profile::Recent::word_set, qs(room.set->text()));
    }
    if (const auto level = client::level_among(room.players)) {
        profile_.set_recent(Profile::Recent::level, name_of(*level));
    }
}

void WindowSession::join_at(ServerConnection* connection, const std::string& code) {
    if (connection == nullptr) {
        return;
    }
    join_room(*connection, code, this, [this](const QString& why_not) {
        if (!why_not.isEmpty()) {
            Q_EMIT join_failed(why_not);
        }
    });
}

} // namespace pairlez::qt
