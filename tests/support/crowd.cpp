#include "tests/support/crowd.hpp"

#include "tests/support/words.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

#include <future>
#include <random>
#include <thread>

namespace pairlez::test {

namespace {

/// Perfect memory for numbered pairs. It is quick, since the generator shares the machine with the server.
class Recall {
public:
    void note(int card, const std::string& word) { pair_of_.at(card) = 1 + std::stoi(word.substr(word.find(' '))); }

    int choose(const GameView& view) const {
        std::array<int, 64> known_down{}; // For each pair, one more than the index of a card of it.
        std::optional<int> up;
        std::optional<int> unseen;
        std::optional<int> twin;
        for (int card = 0; card < std::ssize(view.cards); ++card) {
            const auto& state = view.cards[card].state;
            const int pair = pair_of_.at(card);
            if (std::holds_alternative<FaceUp>(state)) {
                up = pair;
            } else if (std::holds_alternative<FaceDown>(state)) {
                unseen = pair == 0 ? card : unseen;
                twin = std::exchange(known_down.at(pair), card + 1) > 0 && pair > 0 ? card : twin;
            }
        }
        if (up) {
            twin = *up > 0 && known_down.at(*up) > 0 ? std::optional(known_down.at(*up) - 1) : std::nullopt;
        }
        return twin.value_or(unseen.value_or(std::ranges::max(known_down) - 1));
    }

private:
    std::array<int, 52> pair_of_{}; ///< 0 for a card that has not been seen.
};

} // namespace

class Crowd::Table {
    using Clock = std::chrono::steady_clock;

    struct Guest {
        std::optional<client::Client> client;
        bool is_waiting = false;
        bool was_reconnecting = false;
        std::optional<std::pair<GameId, std::int64_t>> ready_after; ///< Which game, and how many errors.
    };

public:
    explicit Table(Crowd& crowd) : crowd_(crowd), timer_(crowd.network_.io()) {
        for (Guest& guest : guests_) {
            const auto act = [this] { act_all(); };
            guest.client.emplace(crowd.network_, crowd.plan_.address,
                                 client::Client::Observer{
                                     .greeted = act,
                                     .changed = act,
                                     .room_list_changed = [] {},
                                     .failed = [this](client::LinkFailure) { note_error(); },
                                     .event = [this](const proto::Event& event) { hear(event); },
                                     .wants_to_return = [] { return true; },
                                 });
        }
    }

    /// Paced games must not all flip at once, nor all end at once, so each starts late and gives its first game up.
    void begin(std::minstd_rand& dice) {
        const Plan& plan = crowd_.plan_;
        due_ = Clock::now() + (std::chrono::microseconds(plan.between_flips) * (dice() % 1000) / 1000);
        flips_until_resigning_ = plan.is_staggered ? std::uniform_int_distribution(1, 3 * plan.pairs)(dice) : 0;
        act_all();
    }

private:
    void hear(const proto::Event& event) {
        crowd_.listener_.event(event);
        if (const auto* flip = std::get_if<GameFlipped>(&event)) {
            memory_.note(flip->card, std::get<WordFace>(flip->face).text);
            if (++have_seen_ == 2) {
                ++crowd_.counts_.flips;
                crowd_.listener_.flipped(std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - sent_));
            }
        } else if (std::holds_alternative<proto::GameStarted>(event)) {
            memory_ = {};
            if (!std::exchange(has_played_, true)) {
                crowd_.note_first_deal();
            }
        }
    }

    void act_all() {
        for (Guest& guest : guests_) {
            const bool is_reconnecting = guest.client->is_reconnecting();
            if (!std::exchange(guest.was_reconnecting, is_reconnecting) && is_reconnecting) {
                note_error();
            }
            if (guest.client->is_connected() && !guest.is_waiting && !guest.client->is_catching_up()) {
                act(guest);
            }
        }
    }

    void act(Guest& guest) {
        const client::RoomState& state = guest.client->state();
        if (!guest.client->user()) {
            ask(guest, proto::AuthGuest{}, [this](const auto& reply) { crowd_.listener_.signed_in(reply.user.id); });
        } else if (!state.room()) {
            take_seat(guest);
        } else if (state.is_playing()) {
            play(guest, state.game().value());
        } else if (state.room()->players.size() == 2) {
            // The room's own mark will not do: a deal clears it just before it is announced.
            const std::pair now(state.game() ? state.game()->view.id : GameId(), errors_);
            if (std::exchange(guest.ready_after, now) != now) {
                ask(guest, proto::RoomReady{});
            }
        }
    }

    void note_error() {
        ++errors_;
        ++crowd_.counts_.errors;
    }

    void take_seat(Guest& guest) {
        const client::Client& host = guests_.front().client.value();
        const Plan& plan = crowd_.plan_;
        if (&guest != &guests_.front()) {
            if (host.is_connected() && host.state().room()) {
                ask(guest, proto::RoomJoin{host.state().room()->code});
            }
        } else if (crowd_.set_) {
            ask(guest, proto::RoomCreate{{.set = crowd_.set_, .pairs = plan.pairs, .reveal_ms = plan.reveal}});
        } else {
            ask(guest, proto::SetsCreate{"Numbered", "en", "fr", numbered_pairs(52)}, [this](const auto& reply) {
                crowd_.set_ = reply.set.id;
                crowd_.listener_.made_set(reply.set.id);
            });
        }
    }

    void play(Guest& guest, const client::CurrentGame& game) {
        const GameView& view = game.view;
        const Guest& other = &guest == &guests_.front() ? guests_.back() : guests_.front();
        const auto& theirs = other.client->state().game();
        if (view.turn != game.my_seat || view.phase != Phase::pick || !theirs || theirs->view.seq != view.seq ||
            pairs_left(view) == 0 || !is_due()) {
            return;
        }
        if (--flips_until_resigning_ == 0) {
            ask(guest, proto::GameResign{});
            return;
        }
        const int card = memory_.choose(view);
        have_seen_ = 0;
        sent_ = Clock::now();
        due_ = std::max(due_ + crowd_.plan_.between_flips, sent_);
        ask(guest, proto::GameFlip{{card}, view.seq});
    }

    bool is_due() {
        if (due_ == Clock::time_point::max() || Clock::now() >= due_) {
            return due_ != Clock::time_point::max();
        }
        if (timer_.expiry() != due_) {
            timer_.expires_at(due_);
            timer_.async_wait([this, alive = std::weak_ptr(alive_)](boost::system::error_code cancelled) {
                if (!cancelled && !alive.expired()) {
                    act_all();
                }
            });
        }
        return false;
    }

    template <class Request>
    void ask(Guest& guest, Request request, const std::function<void(const typename Request::Reply&)>& then = {}) {
        guest.is_waiting = true;
        guest.client->call(std::move(request), [this, &guest, then](const Result<typename Request::Reply>& reply) {
            guest.is_waiting = false;
            if (!reply) {
                note_error();
            } else if (then) {
                then(*reply);
            }
            act_all();
        });
    }

    Crowd& crowd_;
    std::array<Guest, 2> guests_;
    boost::asio::steady_timer timer_;
    std::shared_ptr<void> alive_ = std::make_shared<int>(); ///< A timer that has expired cannot be cancelled.
    Recall memory_;
    Clock::time_point due_ = Clock::time_point::max(); ///< Until everyone has arrived.
    int flips_until_resigning_ = 0;
    Clock::time_point sent_;
    std::int64_t errors_ = 0;
    int have_seen_ = 0;
    bool has_played_ = false;
};

Crowd::Crowd(Plan plan, Listener listener)
    : plan_(std::move(plan)), listener_(std::move(listener)),
      network_([this](std::function<void()> call) { boost::asio::post(network_.io(), std::move(call)); }) {
    in_step([this] { tables_.emplace_back(*this); });
}

Crowd::~Crowd() { // NOLINT(bugprone-exception-escape): only if memory has run out.
    in_step([this] { tables_.clear(); });
}

void Crowd::in_step(const std::function<void()>& call) {
    const auto task = std::make_shared<std::packaged_task<void()>>(call);
    std::future<void> done = task->get_future();
    boost::asio::post(network_.io(), [task] { (*task)(); });
    done.get();
}

Crowd::Counts Crowd::counts() {
    Counts counts;
    in_step([&] { counts = counts_; });
    return counts;
}

void Crowd::wait_until(const std::function<bool(const Counts&)>& condition, Millis patience) {
    const auto give_up = std::chrono::steady_clock::now() + patience;
    while (!condition(counts())) {
        if (std::chrono::steady_clock::now() > give_up) {
            throw std::runtime_error("The crowd has come to a standstill.");
        }
        std::this_thread::sleep_for(Millis{2});
    }
}

/// Each table that is dealt opens more, a few at a time, as people arrive.
void Crowd::note_first_deal() {
    constexpr int most_arriving = 100;
    while (std::ssize(tables_) < std::min(plan_.games, counts_.tables_playing + most_arriving)) {
        tables_.emplace_back(*this);
    }
    if (++counts_.tables_playing == plan_.games) {
        std::minstd_rand dice;
        for (Table& table : tables_) {
            table.begin(dice);
        }
    }
}

} // namespace pairlez::test
