#pragma once

#include "client/core/client.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace pairlez::admin {

/// A connection whose requests wait for their answers. Every wait throws Cancelled on Ctrl-C.
class ServerLink {
public:
    /// Waits for the server's greeting, or for the failure. Certificates are remembered in `data_dir`.
    ServerLink(const client::Address& address, const std::filesystem::path& data_dir);

    /// Takes in what has happened since the last wait.
    std::optional<client::LinkFailure> failure();
    const client::Client& client() const { return client_; }
    void accept_certificate() { network_.trust().accept(client_.identity()); }

    template <class Request>
    Result<typename Request::Reply> call(const Request& request) {
        using Answer = Result<typename Request::Reply>;
        const auto answer = std::make_shared<std::optional<Answer>>(); // Ctrl-C may leave before it comes.
        client_.call(request, [answer](Answer given) { answer->emplace(std::move(given)); });
        run_until([&] { return answer->has_value(); });
        return std::move(**answer);
    }

    /// Throws a refusal's message.
    template <class Request>
    typename Request::Reply need(const Request& request) {
        auto answer = call(request);
        // A script can outrun the server's limit on requests.
        while (!answer && answer.error().code == ErrorCode::rate_limited && client_.user()) {
            pause();
            answer = call(request);
        }
        if (!answer) {
            throw std::runtime_error(answer.error().message);
        }
        return std::move(*answer);
    }

    /// The first page of a long list, with the rows of all the others added.
    template <class Request, class Reply, class Row>
    Reply whole(Request request, std::vector<Row> Reply::* rows) {
        Reply all = need(request);
        while (all.next) {
            request.after = all.next;
            const Reply page = need(request);
            (all.*rows).insert((all.*rows).end(), (page.*rows).begin(), (page.*rows).end());
            all.next = page.next;
        }
        return all;
    }

    /// Sends a request whose answer is of no interest.
    template <class Request>
    void tell(const Request& request) {
        client_.call(request, [](const auto& /*answer*/) {});
    }

    /// Throws if the connection is lost.
    proto::Event next_event();
    void drop_events() { events_.clear(); }

    /// A tenth of a second.
    static void pause();

private:
    bool run_one(Millis patience);
    void run_until(const std::function<bool()>& done);

    std::mutex mutex_;
    std::condition_variable posted_;
    std::deque<std::function<void()>> calls_;
    std::deque<proto::Event> events_;
    std::optional<client::LinkFailure> failure_;
    client::Network network_;
    client::Client client_;
};

} // namespace pairlez::admin
