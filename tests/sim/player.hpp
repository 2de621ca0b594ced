#pragma once

#include "client/core/room_state.hpp"
#include "proto/client_codec.hpp"
#include "tests/sim/machine.hpp"
#include "tests/support/ledger.hpp"

#include <deque>
#include <set>

namespace pairlez::sim {

class Player;

/// What one run's players share.
struct Scene {
    explicit Scene(std::uint64_t seed) : dice(seed), machine(seed) {}

    /// From 0 to `sides` - 1. The standard's distributions differ between libraries, and a seed must not.
    int roll(std::size_t sides) { return static_cast<int>(dice() % sides); }
    bool one_in(std::size_t times) { return roll(times) == 0; }

    std::mt19937_64 dice;
    std::vector<std::shared_ptr<app::ClientSession>> cut_off; ///< A dying app still refers to them.
    Machine machine;
    test::Ledger ledger;
    std::map<UserId, Player*> players;
    std::vector<std::string> room_codes;
    std::string lesson_code;
    std::optional<ClassId> class_id;
    std::vector<proto::Pupil> slips;
    std::set<std::pair<GameId, int>> accepted_flips;
    std::vector<ExerciseId> assignments;
    std::map<std::pair<ExerciseId, UserId>, std::set<std::string>>
        answered;               ///< The words whose marks were acknowledged.
    std::set<UserId> merged;    ///< Guests whom the teacher has asked to merge into pupils.
    std::size_t transcript = 0; ///< A hash of everything sent.
    std::exception_ptr fault;   ///< Found inside a call from the app, which must not be thrown through.
    bool has_news = false;
    bool is_calm = false; ///< Nobody starts a game or gives one up.
};

/// Someone on a bad link, who does anything that a player might and holds the answers against the promises.
class Player final : app::Peer {
public:
    /// `slip` is which of the class's codes they sign in with, if any.
    explicit Player(Scene& scene, bool is_teacher = false, std::optional<std::size_t> slip = {})
        : scene_(scene), is_teacher_(is_teacher), slip_(slip) {}

    /// Reads what has come, or else asks for something.
    void step();

    /// What is on its way to them is lost. The server hears of it when they next step.
    void lose_link() { is_link_dead_ = session_ != nullptr; }

    /// The server hears nothing, since it is going too.
    void lose_server();

    /// Call after each step of anyone's.
    void note_time();
    bool is_waiting() const { return asked_.has_value(); }

private:
    void send(std::string_view frame) override;
    void hang_up() override;

    void forget_link();
    void ask(const proto::Request& request);
    void take(const proto::Answer& answer);
    void check(const proto::Answer& answer);
    void check_claim();
    std::optional<proto::Request> wish();
    std::optional<proto::Request> wish_for_a_seat();
    std::optional<proto::Request> wish_in_room(const proto::RoomView& room);
    std::optional<proto::Request> wish_in_game(const client::CurrentGame& game);
    std::optional<proto::Request> wish_to_sign_in();
    std::optional<proto::Request> wish_as_teacher();
    std::optional<proto::Request> wish_in_lesson(const proto::LessonView& lesson);
    std::optional<proto::Request> wish_as_pupil();
    std::optional<proto::Request> wish_at_home();
    std::optional<proto::Request> wish_to_answer(const ExerciseId& exercise);
    proto::Request wish_between_rounds(const UserId& someone);
    bool may_be_signed_out() const { return slip_ || scene_.merged.contains(id_.value_or(UserId())); }
    void take_lesson(const proto::LessonView& lesson);
    void take_about_lessons(const proto::Request& request, const Result<proto::Reply>& reply);

    Scene& scene_;
    bool is_teacher_;
    std::optional<std::size_t> slip_;
    std::shared_ptr<app::ClientSession> session_;
    bool is_link_dead_ = false;
    std::deque<proto::ServerMessage> inbox_;
    std::optional<proto::Request> asked_;
    Millis asked_at_{};

    std::optional<UserId> id_;
    std::string token_;
    bool is_signed_in_ = false;
    bool is_up_to_date_ = false;
    client::RoomState state_;
    Role role_ = Role::guest;
    bool has_asked_for_lesson_ = false;
    bool has_given_up_ = false;
    std::optional<proto::LessonView> lesson_;
    std::vector<proto::Question> questions_;
    GameId seated_at_; ///< As the server last said, which a teacher can change before they hear of it.
    std::optional<std::pair<GameId, proto::GameFlip>> last_flip_;

    Millis last_present_{};
    std::optional<Millis> last_overdue_; ///< When they had last been away for the grace time.
};

} // namespace pairlez::sim
