#include "tests/sim/player.hpp"

#include <numeric>

namespace pairlez::sim {

using test::require;

void Player::step() {
    if (is_link_dead_) {
        scene_.machine.app().disconnect(*session_);
        forget_link();
    } else if (!session_) {
        session_ = scene_.machine.app().connect(*this, {"192.0.2.7", true});
    } else if (!inbox_.empty()) {
        for (const proto::ServerMessage& message : std::exchange(inbox_, {})) {
            if (const auto* answer = std::get_if<proto::Answer>(&message)) {
                take(*answer);
            } else if (const auto* news = std::get_if<proto::LessonChanged>(&std::get<proto::Event>(message))) {
                take_lesson(news->lesson);
            } else if (is_up_to_date_) {
                require(state_.apply(std::get<proto::Event>(message), id_.value()), "events come without a gap");
            }
        }
    } else if (const auto request = asked_ ? std::nullopt : wish()) {
        ask(*request);
    }
}

void Player::lose_server() {
    if (session_) {
        session_->peer = nullptr;
        scene_.cut_off.push_back(session_);
    }
    forget_link();
}

void Player::note_time() {
    const Millis now = scene_.machine.scheduler().now();
    if (session_ && session_->user) {
        last_present_ = now;
    } else if (now - last_present_ >= Machine::grace) {
        last_overdue_ = now;
    }
}

void Player::send(std::string_view frame) try {
    scene_.transcript = (scene_.transcript * 31) + std::hash<std::string_view>()(frame);
    const proto::ServerMessage message = proto::decode_server_message(frame, [this](proto::RequestId) {
        return std::visit([]<class Each>(const Each&) { return proto::Reply(typename Each::Reply()); }, asked_.value());
    });
    if (const auto* answer = std::get_if<proto::Answer>(&message)) {
        check(*answer);
    } else {
        scene_.ledger.note(std::get<proto::Event>(message));
        if (const auto* started = std::get_if<proto::GameStarted>(&std::get<proto::Event>(message))) {
            seated_at_ = started->game.id;
        }
    }
    scene_.has_news = true;
    inbox_.push_back(message);
} catch (const std::exception&) {
    scene_.fault = scene_.fault ? scene_.fault : std::current_exception();
}

void Player::hang_up() {
    if (!may_be_signed_out()) {
        scene_.fault = std::make_exception_ptr(std::runtime_error("the server hangs up only on pupils without work"));
    }
    lose_link();
}

void Player::forget_link() {
    session_.reset();
    inbox_.clear();
    asked_.reset();
    is_link_dead_ = false;
    is_signed_in_ = false;
    is_up_to_date_ = false;
    has_asked_for_lesson_ = false;
}

void Player::ask(const proto::Request& request) {
    asked_ = request;
    asked_at_ = scene_.machine.scheduler().now();
    scene_.machine.app().receive(session_, proto::encode_request(1, request), [] {});
}

void Player::take(const proto::Answer& answer) {
    take_about_lessons(asked_.value(), answer.reply);
    const bool is_snapshot = std::holds_alternative<proto::RoomGet>(std::exchange(asked_, {}).value());
    const proto::Reply* reply = answer.reply ? &*answer.reply : nullptr;
    if (const auto* signed_in = std::get_if<proto::SignedIn>(reply)) {
        if (scene_.players.emplace(signed_in->user.id, this).second && !slip_) {
            scene_.ledger.note_user(signed_in->user.id);
        }
        id_ = signed_in->user.id;
        token_ = signed_in->token;
        role_ = signed_in->user.role;
        is_signed_in_ = true;
    } else if (const auto* snapshot = std::get_if<proto::RoomAndGame>(reply)) {
        state_.replace(*snapshot, id_.value());
    } else if (const auto* opened = std::get_if<proto::OneRoom>(reply)) {
        scene_.room_codes.push_back(opened->room.code);
    } else if (is_snapshot) {
        state_ = {};
    }
    is_up_to_date_ = is_up_to_date_ || is_snapshot;
}

/// As the answer is sent, whether or not it arrives.
void Player::check(const proto::Answer& answer) {
    const proto::Request& request = asked_.value();
    if (!answer.reply) {
        const ErrorCode code = answer.reply.error().code;
        require(code != ErrorCode::busy, "no request ends in an exception");
        require(code != ErrorCode::bad_credentials || may_be_signed_out(), "an acknowledged token works");
    } else if (const auto* snapshot = std::get_if<proto::RoomAndGame>(&*answer.reply)) {
        require(!snapshot->game || snapshot->game->seq >= scene_.ledger.furthest(snapshot->game->id),
                "a game resumes at or past what anyone saw");
        seated_at_ = snapshot->game ? snapshot->game->id : seated_at_;
    } else if (const auto* report = std::get_if<proto::Report>(&*answer.reply)) {
        const int chances = std::transform_reduce(report->words.begin(), report->words.end(), 0, std::plus(),
                                                  std::mem_fn(&proto::ReportWord::chances));
        require(chances == report->lesson.chances, "a report's words add up to what was counted as the games ended");
    } else if (const auto* made = std::get_if<proto::OneSet>(&*answer.reply)) {
        scene_.ledger.note_set(made->set.id);
    } else if (const auto* flip = std::get_if<proto::GameFlip>(&request)) {
        const GameId& game = seated_at_;
        const GameFlipped* told = scene_.ledger.flip_at(game, flip->seq.value() + 1);
        require(told != nullptr && told->card == flip->card.value &&
                    scene_.accepted_flips.emplace(game, told->seq).second,
                "a flip counts once, at the moment that it names");
    } else if (const auto* given = std::get_if<proto::ReviewAnswer>(&request)) {
        scene_.answered[{given->exercise.value(), id_.value()}].insert(given->word);
    } else if (std::holds_alternative<proto::GameClaim>(request)) {
        check_claim();
    }
}

void Player::check_claim() {
    const client::CurrentGame& game = state_.game().value();
    const proto::Player& other = game.players.at((game.my_seat + 1) % game.players.size());
    require(!other.level && scene_.players.at(other.id)->last_overdue_ >= asked_at_,
            "a win is claimed only after the grace time");
}

} // namespace pairlez::sim
