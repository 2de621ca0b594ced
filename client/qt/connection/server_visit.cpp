#include "client/qt/connection/server_visit.hpp"

#include "client/qt/base/language.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/connection/home_server.hpp"
#include "common/base/limits.hpp"
#include "common/game/room_code.hpp"

#include <QTimer>

namespace pairlez::qt {
namespace {

/// Makes a guest's name for a player whose own belongs to an account on the other server.
std::string as_guest(const std::string& name) {
    const std::u32string suffix = QCoreApplication::translate("ServerVisit", " (guest)").toStdU32String();
    const std::u32string kept = qs(name).toStdU32String().substr(0, limits::name_length - suffix.size());
    return QString::fromStdU32String(kept + suffix).toStdString();
}

} // namespace

void join_room(ServerConnection& connection, const std::string& code, const QObject* context,
               const std::function<void(const QString& why_not)>& done) {
    if (!code.empty()) {
        const auto tell = [done](const auto& reply) { done(reply ? "" : sentence_for(reply.error())); };
        looks_like_lesson_code(code) ? connection.call(proto::LessonJoin{code}, context, tell)
                                     : connection.call(proto::RoomJoin{code}, context, tell);
        return;
    }
    if (!connection.client().hello().value().embedded) {
        done("");
        return;
    }
    connection.call(proto::RoomList{}, context, [&connection, context, done](const Result<proto::OpenRooms>& reply) {
        if (!reply) {
            done(sentence_for(reply.error()));
        } else if (reply->rooms.empty()) {
            done(ServerVisit::tr(
                "There is no free seat there. Ask the host to press “Host a LAN game”. For a lesson, type "
                "its code after the address."));
        } else if (reply->rooms.size() == 1) {
            join_room(connection, reply->rooms.front().code, context, done);
        } else {
            done("");
        }
    });
}

ServerVisit::ServerVisit(Plan plan, client::Network& network, Profile& profile, QObject* parent)
    : QObject(parent), plan_(std::move(plan)), profile_(profile), connection_(network, plan_.address, this) {
    connect(&connection_, &ServerConnection::greeted, this, &ServerVisit::sign_in);
    connect(&connection_, &ServerConnection::failed, this, &ServerVisit::failed);
}

void ServerVisit::set_token(const std::string& token) {
    if (!plan_.is_for_one_lesson) {
        profile_.set_guest_token(hello().server_id, plan_.player, token);
    }
}

void ServerVisit::copy_history_to(const HomeServer& home) {
    copier_.emplace(
        connection_.client(),
        [&home] {
            ServerConnection* connection = home.signed_in_connection();
            return connection != nullptr ? &connection->client() : nullptr;
        },
        [this](const client::HistoryCopier::Report& report) { take_report(report); });

    // A failed copy is retried, because the home server may come back or a rate limit may pass.
    auto* retry = new QTimer(this);
    retry->callOnTimeout(this, [this] {
        if (copier_ && copier_->is_behind() && !copier_->is_copying()) {
            copier_->copy();
        }
    });
    retry->start(std::chrono::seconds(5));
}

void ServerVisit::depart() {
    is_departing_ = true;
    if (copier_) {
        copier_->copy();
    }
    const bool stays = copier_ && copier_->is_copying();
    stays ? QTimer::singleShot(std::chrono::seconds(10), this, &QObject::deleteLater) : deleteLater();
}

void ServerVisit::take_report(const client::HistoryCopier::Report& report) {
    if (report.copied > 0) {
        Q_EMIT history_copied();
    }
    if (!report.trouble.text.empty()) {
        Q_EMIT copy_troubled(translated(report.trouble));
    }
    if (is_departing_ && !(copier_ && copier_->is_copying())) {
        deleteLater();
    }
}

void ServerVisit::sign_in() {
    if (plan_.is_for_one_lesson) {
        sign_in_for_lesson();
        return;
    }
    if (hello().server_id == plan_.home) {
        Q_EMIT found_home();
        return;
    }
    if (token().empty()) {
        become_guest(plan_.player);
        return;
    }
    connection_.call(proto::AuthResume{token()}, this, [this](const Result<proto::SignedIn>& reply) {
        const bool forgotten = !reply && reply.error().code == ErrorCode::bad_credentials;
        forgotten ? become_guest(plan_.player) : take_seat(reply);
    });
}

void ServerVisit::sign_in_for_lesson() {
    if (!plan_.pupil_code.empty()) {
        const auto lesson = plan_.room_code.empty() ? std::nullopt : std::optional(plan_.room_code);
        connection_.call(proto::AuthPupil{lesson, plan_.pupil_code}, this,
                         [this](const Result<proto::SignedIn>& reply) {
                             reply ? Q_EMIT arrived() : Q_EMIT failed(sentence_for(reply.error()));
                         });
    } else if (!plan_.returning) {
        become_guest(plan_.player);
    } else if (plan_.returning->server != hello().server_id) {
        Q_EMIT failed({});
    } else {
        connection_.call(proto::AuthResume{plan_.returning->token}, this,
                         [this, lesson = plan_.returning->lesson](const Result<proto::SignedIn>& reply) {
                             const bool is_still_on = reply && reply->lesson == lesson;
                             is_still_on ? Q_EMIT arrived() : Q_EMIT failed({});
                         });
    }
}

void ServerVisit::become_guest(const std::string& name) {
    if (plan_.is_only_for_a_kept_seat) {
        Q_EMIT failed({});
        return;
    }
    connection_.call(proto::AuthGuest{name}, this, [this, name](const Result<proto::SignedIn>& reply) {
        const bool taken = !reply && reply.error().code == ErrorCode::name_taken;
        (taken && name != as_guest(plan_.player)) ? become_guest(as_guest(plan_.player)) : take_seat(reply);
    });
}

void ServerVisit::take_seat(const Result<proto::SignedIn>& reply) {
    if (plan_.is_only_for_a_kept_seat && !(reply && reply->room)) {
        Q_EMIT failed({});
        return;
    }
    if (!reply) {
        const bool needs_account = reply.error().code == ErrorCode::forbidden && plan_.elsewhere.empty() &&
                                   !looks_like_lesson_code(plan_.room_code);
        needs_account ? Q_EMIT arrived() : Q_EMIT failed(sentence_for(reply.error()));
        return;
    }
    set_token(reply->token);
    const std::string code = take_room_code();
    if (reply->room || reply->lesson) {
        Q_EMIT arrived();
        return;
    }
    join_room(connection_, code, this,
              [this](const QString& why_not) { why_not.isEmpty() ? Q_EMIT arrived() : Q_EMIT failed(why_not); });
}

} // namespace pairlez::qt
