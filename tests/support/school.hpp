#pragma once

#include "client/core/client.hpp"
#include "tests/support/event_loop.hpp"
#include "tests/support/server_process.hpp"

#include <list>
#include <random>

namespace pairlez::test {

/// A client whose requests wait for their answers, and throw if they are refused.
class WaitingClient {
public:
    WaitingClient(EventLoop& loop, const client::Address& address,
                  std::function<void(const proto::Event&)> on_event = {});

    template <class Request>
    typename Request::Reply call(const Request& request) {
        std::optional<Result<typename Request::Reply>> answer;
        client.call(request, [&](auto given) { answer.emplace(std::move(given)); });
        for (int half_minutes = 0; half_minutes < 20 && !loop_.run_until([&] { return answer.has_value(); });) {
            ++half_minutes;
        }
        return answer.value() ? **answer : throw std::runtime_error(answer->error().message);
    }

    client::Client client;

private:
    EventLoop& loop_;
};

/// A teacher with an open lesson on numbered words, and a class of pupils who turn cards at random.
class School {
public:
    School(const ServerProcess& server, const std::filesystem::path& data_folder, int pupils, int pairs);

    /// As the teacher.
    template <class Request>
    typename Request::Reply call(const Request& request) {
        return teacher_->call(request);
    }

    WaitingClient& arrive(int pupil);
    void unplug(const UserId& pupil);

    /// Everyone comes back, with their tokens.
    void reconnect(const client::Address& address);

    /// Waits until every pupil has their board.
    void start_round();

    /// Throws if that takes half a minute.
    void play_until(const std::function<bool()>& condition);
    bool nobody_is_playing() const;

    /// Whether no pupil waits for an answer, or for the computer.
    bool is_at_rest() const;

    proto::LessonView lesson; ///< As the teacher last heard of it.
    int flips_left = 0;
    std::function<void(const client::CurrentGame&, const GameFlipped&)> on_flip;

private:
    struct Pupil {
        std::unique_ptr<WaitingClient> link;
        std::string token;
        bool is_waiting = false;
    };

    void connect_teacher();
    void connect(Pupil& pupil);
    void play(Pupil& pupil);

    EventLoop loop_;
    client::Address address_;
    std::unique_ptr<WaitingClient> teacher_;
    std::string teachers_token_;
    proto::SchoolClass class_;
    std::list<Pupil> pupils_;
    std::mt19937 dice_;
};

} // namespace pairlez::test
