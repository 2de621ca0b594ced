// The part of Client that finds its way back after a lost link.

#include "client/core/client.hpp"

#include <random>

namespace pairlez::client {
namespace {

/// Quick at first, and uneven, so that a whole class does not knock at once.
Millis wait_before(int attempt) {
    const Millis usual = std::min(Millis{100} * (1 << std::min(attempt, 4)), Millis{1500});
    return usual + Millis{std::random_device()() % usual.count()} / 2;
}

bool will_pass(ErrorCode refusal) {
    return refusal == ErrorCode::busy || refusal == ErrorCode::rate_limited || refusal == ErrorCode::storage_failed;
}

} // namespace

bool Client::may_return_from(LinkFailure failure) const {
    const bool is_final = failure == LinkFailure::dismissed || failure == LinkFailure::other_protocol ||
                          failure == LinkFailure::changed_certificate || failure == LinkFailure::replaced;
    // Anyone can answer a search, so nothing that is met that way ends the attempt.
    const bool is_at_rumoured_address = return_ && dialled_ != address_;
    return hello_ && (!is_final || is_at_rumoured_address) && observer_.wants_to_return && observer_.wants_to_return();
}

void Client::try_to_return() {
    if (!return_) {
        return_ = std::make_unique<Return>();
    }
    const int attempt = return_->attempts++;
    if (attempt == 1 && search_) { // The host may be back on another address or port.
        return_->search.emplace(network_, *search_, [this](const std::vector<FoundServer>& servers) {
            const auto found = std::ranges::find(servers, hello_.value().server_id,
                                                 [](const FoundServer& server) { return server.about.server_id; });
            if (found != servers.end()) {
                return_->found_at = {found->address.host, found->address.port, true}; // It must show its certificate.
            }
        });
    }
    dial(return_->found_at && dialled_ == address_ ? *return_->found_at : address_, wait_before(attempt));
}

void Client::sign_in_again() {
    if (!user_) {
        finish_return();
        return;
    }
    transmit(proto::AuthResume{token_}, proto::SignedIn(), [this](const Result<proto::Reply>& answer) {
        if (answer) {
            catch_up();
        } else if (will_pass(answer.error().code)) {
            fail(LinkFailure::lost);
        } else if (answer.error().code != ErrorCode::disconnected) {
            user_.reset();
            state_ = {};
            lesson_.reset();
            finish_return();
        }
    });
}

void Client::finish_return() {
    return_.reset();
    address_ = dialled_;
    observer_.changed();
    observer_.room_list_changed();
    note_history();
}

} // namespace pairlez::client
