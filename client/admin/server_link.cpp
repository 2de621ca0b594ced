#include "client/admin/server_link.hpp"

#include "client/admin/keyboard.hpp"
#include "common/platform/terminal.hpp"

namespace pairlez::admin {

void CancellableLoop::turn(const client::Condition& /*done*/, client::Deadline deadline) {
    if (platform::Interrupts::take()) {
        throw Cancelled();
    }
    const auto next_look = client::Clock::now() + Millis{100}; // Ctrl-C does not wake the loop.
    run_one(std::min(next_look, deadline.value_or(next_look)));
}

ServerLink::ServerLink(const client::Address& address, const std::filesystem::path& data_dir)
    : LinkNetwork(data_dir),
      BlockingClient(loop, network, address,
                     {.greeted = [] {},
                      .changed = [] {},
                      .room_list_changed = [] {},
                      .failed = [this](client::LinkFailure failure) { failure_ = failure; },
                      .event = [this](const proto::Event& event) { events_.push_back(event); }}) {
    loop.run_until([this] { return failure_ || client().is_connected(); });
}

std::optional<client::LinkFailure> ServerLink::failure() {
    loop.run_ready();
    return failure_;
}

std::string ServerLink::fetch_media(const std::string& id) {
    return wait_for([&](auto done) { client::fetch_media(network, client().http_place(), id, std::move(done)); });
}

void ServerLink::upload_media(const std::string& bytes) {
    const std::string& bearer = key.empty() ? client().token() : key;
    wait_for([&](auto done) { client::upload_media(network, client().http_place(), bearer, bytes, std::move(done)); });
}

std::string ServerLink::wait_for(const std::function<void(client::Transferred)>& transfer) {
    const auto answer = std::make_shared<std::optional<Result<std::string>>>(); // Ctrl-C may end the wait first.
    transfer([answer](Result<std::string> given) { answer->emplace(std::move(given)); });
    loop.run_until([&] { return answer->has_value(); });
    if (!**answer) {
        throw client::Failure((*answer)->error().message);
    }
    return std::move(***answer);
}

proto::Event ServerLink::next_event() {
    loop.run_until([this] { return failure_ || !events_.empty(); });
    if (events_.empty()) {
        throw std::runtime_error(client::describe(failure_.value(), client().address()).text);
    }
    proto::Event event = std::move(events_.front());
    events_.pop_front();
    return event;
}

} // namespace pairlez::admin
