#include "client/core/client.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/base/overloaded.hpp"
#include "proto/client_codec.hpp"
#include "proto/reflection.hpp"

namespace pairlez::client {
namespace {

Error disconnected() {
    return {ErrorCode::disconnected, msg::disconnected};
}

} // namespace

Client::Client(Network& network, Address address, Observer observer)
    : network_(network), address_(std::move(address)), observer_(std::move(observer)) {
    dial(address_, {});
}

Client::~Client() = default;

void Client::dial(const Address& address, Millis after) {
    dialled_ = address;
    const auto opened = [this](bool is_loopback, const std::string& fingerprint) {
        is_loopback_ = is_loopback;
        identity_.fingerprint = fingerprint;
    };
    link_ = network_.connect(address,
                             {.opened = opened,
                              .received = [this](const std::string& text) { receive(text); },
                              .failed = [this](LinkFailure failure) { fail(failure); }},
                             after);
}

void Client::dismiss_result() {
    state_.dismiss_result();
    observer_.changed();
}

void Client::send(std::any request, std::function<void(Result<std::any>)> handler) {
    // Nothing goes to a server that has not yet shown who it is.
    if (!is_connected()) {
        handler(reconnector_ ? Error(ErrorCode::disconnected, msg::server_unreachable_now) : disconnected());
        return;
    }
    const AnyHandler pass_on = [handler = std::move(handler)](Result<proto::Reply> answer) {
        const auto as_any = [](auto& reply) { return std::any(std::move(reply)); };
        handler(answer ? Result<std::any>(std::visit(as_any, *answer)) : Result<std::any>(answer.error()));
    };
    proto::for_each_alternative<proto::Request>([&]<class Each>(std::type_identity<Each>) {
        if (Each* typed = std::any_cast<Each>(&request)) {
            transmit(std::move(*typed), typename Each::Reply(), pass_on);
        }
    });
}

void Client::transmit(const proto::Request& request, proto::Reply blank, AnyHandler handler) {
    std::string text = proto::encode_request(++last_id_, request);
    // The server closes a connection that sends too long a message.
    if (text.size() > (user_ ? limits::message : limits::message_before_sign_in)) {
        handler(Error(ErrorCode::bad_request, msg::request_too_large));
        return;
    }
    const bool signs_out =
        std::holds_alternative<proto::AuthLogout>(request) || std::holds_alternative<proto::AccountDelete>(request);
    pending_[last_id_] = {std::move(blank), std::move(handler), signs_out};
    link_->send(std::move(text));
}

void Client::receive(const std::string& text) {
    proto::ServerMessage message = proto::decode_server_message(text, [this](proto::RequestId id) {
        const auto found = pending_.find(id);
        return found == pending_.end() ? proto::Reply() : found->second.blank;
    });
    if (!is_greeted_) {
        const auto* hello = std::get_if<proto::Hello>(std::get_if<proto::Event>(&message));
        hello != nullptr ? greet(*hello) : fail(LinkFailure::not_pairlez);
        return;
    }
    std::visit(Overloaded{
                   [&](const proto::Event& event) { take_event(event); },
                   [&](proto::Answer& answer) { take_answer(answer.re, std::move(answer.reply)); },
                   [&](const proto::UnknownEvent& event) {
                       if (event.seq && !state_.skip(*event.seq)) {
                           catch_up();
                       }
                   },
                   [&](const proto::Garbled&) { fail(LinkFailure::other_protocol); },
               },
               message);
}

void Client::take_event(const proto::Event& event) {
    if (observer_.event) {
        observer_.event(event);
    }
    if (std::holds_alternative<proto::RoomListChanged>(event)) {
        observer_.room_list_changed();
    } else if (const auto* news = std::get_if<proto::LessonChanged>(&event)) {
        take_lesson(news->lesson);
    } else if (user_ && !catching_up_ && !reconnector_) { // The snapshot on its way is newer than this event.
        if (state_.apply(event, user_->id)) {
            observer_.changed();
        } else if (state_.room()) { // Outside a room, the event belongs to a watched game.
            catch_up();
        }
    }
    if (std::holds_alternative<GameOver>(event)) {
        note_history();
    }
}

void Client::note_history() const {
    if (history_grown_) {
        history_grown_();
    }
}

void Client::take_answer(proto::RequestId id, Result<proto::Reply> answer) {
    auto entry = pending_.extract(id);
    if (!entry) {
        return;
    }
    const auto* signed_in = answer ? std::get_if<proto::SignedIn>(&*answer) : nullptr;
    const bool signed_out = answer ? entry.mapped().signs_out : answer.error().code == ErrorCode::unauthenticated;
    if (signed_in != nullptr || signed_out) {
        user_ = signed_in != nullptr ? std::optional(signed_in->user) : std::nullopt;
        token_ = signed_in != nullptr ? signed_in->token : "";
        fetch_lesson(signed_in != nullptr ? *signed_in : proto::SignedIn());
    }
    if ((signed_in != nullptr || signed_out) && !reconnector_) {
        state_ = {};
        if (signed_in != nullptr && signed_in->room) {
            catch_up();
        }
        observer_.changed();
    }
    if (const auto* changed = answer ? std::get_if<proto::OneUser>(&*answer) : nullptr;
        changed != nullptr && user_ && changed->user.id == user_->id) {
        user_ = changed->user;
        observer_.changed();
    }
    const bool adds_history = signed_in != nullptr || (answer && std::holds_alternative<proto::Marked>(*answer));
    entry.mapped().handler(std::move(answer));
    if (adds_history) {
        note_history();
    }
}

void Client::greet(const proto::Hello& hello) {
    if (hello.protocol != protocol_version) {
        fail(LinkFailure::other_protocol);
        return;
    }
    // A server on this machine is not checked, but its certificate is noted, so that no other can claim its id.
    const bool is_plain = is_loopback_ && !dialled_.is_secure;
    if (hello_ && hello.server_id != hello_->server_id) {
        fail(LinkFailure::replaced);
        return;
    }
    identity_ = {hello.server_id, is_plain ? hello.fingerprint : identity_.fingerprint,
                 is_plain ? "" : to_text(dialled_), !hello.embedded};
    if (!network_.trust().admit(identity_) && !is_plain) {
        fail(LinkFailure::changed_certificate);
        return;
    }
    http_place_ = {dialled_, is_plain ? "" : identity_.fingerprint};
    hello_ = hello;
    is_greeted_ = true;
    reconnector_ ? sign_in_again() : observer_.greeted();
}

void Client::catch_up() {
    if (std::exchange(catching_up_, true)) {
        return;
    }
    transmit(proto::RoomGet{}, proto::RoomAndGame(), [this](const Result<proto::Reply>& snapshot) {
        catching_up_ = false;
        if (snapshot && user_) {
            state_.replace(std::get<proto::RoomAndGame>(*snapshot), user_->id);
        } else if (!snapshot && snapshot.error().code == ErrorCode::not_found) {
            state_ = {};
        }
        reconnector_&& is_greeted_ ? finish_reconnecting() : observer_.changed();
    });
}

void Client::fetch_lesson(const proto::SignedIn& signed_in) {
    if (lesson_ && lesson_->code != signed_in.lesson) {
        lesson_.reset();
    }
    expects_lesson_ = signed_in.lesson.has_value();
    if (signed_in.lesson) {
        transmit(proto::LessonGet{{signed_in.lesson}}, proto::OneLesson(), [this](const Result<proto::Reply>& answer) {
            if (answer) {
                take_lesson(std::get<proto::OneLesson>(*answer).lesson);
            }
        });
    }
}

void Client::take_lesson(const proto::LessonView& lesson) {
    if (lesson.attending && lesson.pupil_name) {
        lesson_ = lesson;
        farewell_.reset();
    } else if (lesson.departure == proto::Departure::merged) { // The token is now the pupil's.
        transmit(proto::AuthResume{token_}, proto::SignedIn(), [this](const Result<proto::Reply>& answer) {
            if (!answer && answer.error().code != ErrorCode::disconnected) {
                lesson_.reset();
                observer_.changed();
            }
        });
        return;
    } else if (lesson_ && lesson_->code == lesson.code) {
        lesson_.reset();
        farewell_ = lesson;
    } else {
        return;
    }
    observer_.changed();
}

void Client::fail(LinkFailure failure) {
    link_.reset();
    is_greeted_ = false;
    const bool was_reconnecting = is_reconnecting();
    should_reconnect_after(failure) ? reconnect() : reconnector_.reset();
    for (const auto& [id, pending] : std::exchange(pending_, {})) {
        pending.handler(disconnected());
    }
    if (!reconnector_) {
        observer_.failed(failure);
    } else if (!was_reconnecting) {
        observer_.changed();
    }
}

bool Client::should_reconnect_after(LinkFailure failure) const {
    // Anyone can answer a LAN search, so a failure at an address found that way never ends the attempt.
    const bool is_at_found_address = reconnector_ && dialled_ != address_;
    return hello_ && (Reconnector::may_pass(failure) || is_at_found_address) && observer_.wants_to_return &&
           observer_.wants_to_return();
}

void Client::reconnect() {
    if (!reconnector_) {
        reconnector_ = std::make_unique<Reconnector>(network_, hello_.value().server_id, address_);
    }
    const Reconnector::Attempt attempt = reconnector_->next_attempt(dialled_, search_);
    dial(attempt.address, attempt.after);
}

void Client::sign_in_again() {
    if (!user_) {
        finish_reconnecting();
        return;
    }
    transmit(proto::AuthResume{token_}, proto::SignedIn(), [this](const Result<proto::Reply>& answer) {
        if (answer) {
            catch_up();
        } else if (Reconnector::may_pass(answer.error().code)) {
            fail(LinkFailure::lost);
        } else if (answer.error().code != ErrorCode::disconnected) {
            user_.reset();
            state_ = {};
            lesson_.reset();
            finish_reconnecting();
        }
    });
}

void Client::finish_reconnecting() {
    reconnector_.reset();
    address_ = dialled_;
    observer_.changed();
    observer_.room_list_changed();
    note_history();
}

} // namespace pairlez::client
