#pragma once

#include "client/core/client.hpp"
#include "tests/support/event_loop.hpp"

namespace pairlez::test {

/// A real client that makes history on a server, with requests that wait for their answers.
class Learner {
public:
    Learner(EventLoop& loop, const client::Address& address)
        : loop_(loop), client_(loop.network(), address,
                               {[] {}, [] {}, [] {}, [](client::LinkFailure) {},
                                [this](const proto::Event& event) { note(event); }}) {
        wait_for([this] { return client_.is_connected(); });
    }

    client::Client& client() { return client_; }

    /// Throws if it is refused.
    template <class Request>
    typename Request::Reply call(const Request& request) {
        std::optional<Result<typename Request::Reply>> answer;
        client_.call(request, [&](auto given) { answer.emplace(std::move(given)); });
        wait_for([&] { return answer.has_value(); });
        if (!answer.value()) {
            throw std::runtime_error(answer.value().error().message);
        }
        return *answer.value();
    }

    /// A solo game, in which partners end alike. Every card is looked at, and then the pairs are taken in the order of
    /// those endings, the first `misses` of them after a wrong guess.
    GameId play(const SetId& set, int pairs, int misses) {
        endings_.clear();
        call(proto::RoomCreate{{.seats = 1, .set = set, .pairs = pairs, .reveal_ms = Millis{0}}, Mode::words});
        call(proto::RoomReady{});
        wait_for([this] { return client_.state().is_playing(); });
        std::map<std::string, std::vector<int>> left;
        for (int card = 0; card < 2 * pairs; card += 2) {
            turn(card, card + 1);
            if (endings_.at(card) != endings_.at(card + 1)) {
                left[endings_.at(card)].push_back(card);
                left[endings_.at(card + 1)].push_back(card + 1);
            }
        }
        for (auto pair = left.begin(); pair != left.end(); ++pair) {
            if (misses-- > 0 && std::next(pair) != left.end()) {
                turn(pair->second[0], std::next(pair)->second[0]);
            }
            turn(pair->second[0], pair->second[1]);
        }
        wait_for([this] { return !client_.state().is_playing(); });
        GameId game = client_.state().game().value().view.id;
        call(proto::RoomLeave{});
        return game;
    }

    /// Knows none of that game's recall check, and gives the number of its words.
    int fail_check(const GameId& game) {
        const auto questions = call(proto::ReviewStart{game}).questions;
        for (const proto::Question& question : questions) {
            call(proto::ReviewAnswer{question.word, game});
        }
        return static_cast<int>(questions.size());
    }

private:
    void wait_for(const std::function<bool()>& condition) {
        if (!loop_.run_until(condition)) {
            throw std::runtime_error("The server fell silent.");
        }
    }

    void note(const proto::Event& event) {
        const auto* flipped = std::get_if<GameFlipped>(&event);
        if (const auto* word = flipped != nullptr ? std::get_if<WordFace>(&flipped->face) : nullptr) {
            endings_[flipped->card] = word->text.substr(word->text.rfind(' ') + 1);
        }
    }

    void turn(int first, int second) {
        const int seq = client_.state().game().value().view.seq;
        call(proto::GameFlip{{first}});
        call(proto::GameFlip{{second}});
        wait_for([&] { return client_.state().game().value().view.seq >= seq + 3; });
    }

    EventLoop& loop_;
    std::map<int, std::string> endings_;
    client::Client client_;
};

} // namespace pairlez::test
