#pragma once

#include "client/core/media_transfer.hpp"
#include "client/core/reconnector.hpp"
#include "client/core/room_state.hpp"

#include <any>
#include <map>

namespace pairlez::client {

/// One connection to a server: requests with typed answers, and the state that its events build.
/// It lives on the front end's thread, and must not be destroyed from inside one of its own calls.
class Client {
public:
    struct Observer {
        std::function<void()> greeted;                  ///< The server has said hello, and takes requests.
        std::function<void()> changed;                  ///< The user, the room or the game is different.
        std::function<void()> room_list_changed;        ///< After a `room.list` with `watch`.
        std::function<void(LinkFailure)> failed;        ///< The link is lost for good, and nothing follows.
        std::function<void(const proto::Event&)> event; ///< Called for every event, if it is set.

        /// Asked after each temporary failure. While it returns true, the client keeps its state and dials again.
        std::function<bool()> wants_to_return;
    };

    template <class Request>
    using Handler = std::function<void(Result<typename Request::Reply>)>;

    Client(Network& network, Address address, Observer observer);
    ~Client();

    /// `handler` is called exactly once, with ErrorCode::disconnected if the link fails first.
    template <class Request>
    void call(Request request, Handler<Request> handler) {
        using Reply = typename Request::Reply;
        send(std::move(request), [handler = std::move(handler)](Result<std::any> answer) {
            handler(answer ? Result<Reply>(std::any_cast<Reply>(std::move(*answer))) : Result<Reply>(answer.error()));
        });
    }

    const Address& address() const { return address_; }
    bool is_connected() const { return is_greeted_ && !reconnector_; }

    /// True from the loss of a link until the user is signed in again and the state is up to date.
    bool is_reconnecting() const { return reconnector_ != nullptr; }

    /// Lets a lost server be looked for on the LAN.
    std::optional<LanSearch::Reach> search() const { return search_; }
    void set_search(std::optional<LanSearch::Reach> search) { search_ = search; }
    bool is_loopback() const { return is_loopback_; }

    /// For pictures and recordings, once the server has said hello.
    const HttpPlace& http_place() const { return http_place_; }

    /// Known once the server has said hello, even if it was then refused for a changed certificate.
    const ServerIdentity& identity() const { return identity_; }
    const std::optional<proto::Hello>& hello() const { return hello_; }
    const std::optional<User>& user() const { return user_; }
    const std::string& token() const { return token_; }

    /// Whether the state is known to be behind, and is being fetched.
    bool is_catching_up() const { return catching_up_; }
    const RoomState& state() const { return state_; }

    /// The lesson that the user is in as a pupil. A teacher's views come as events only, since they may have several.
    const std::optional<proto::LessonView>& lesson() const { return lesson_; }

    /// Whether the server has said that the user is in one. Its view may still be on the way.
    bool expects_lesson() const { return expects_lesson_; }

    /// The news that the user is no longer in their last lesson, if it was heard. It says why.
    const std::optional<proto::LessonView>& farewell() const { return farewell_; }

    void dismiss_result();

    /// `grown` is called whenever the server may have more of the user's history: after a sign-in, a return from a lost
    /// link, a game's end and a marked answer.
    void watch_history(std::function<void()> grown) { history_grown_ = std::move(grown); }

private:
    struct Pending {
        proto::Reply blank;
        std::function<void(Result<proto::Reply>)> handler;
        bool signs_out = false;
    };

    using AnyHandler = std::function<void(Result<proto::Reply>)>;

    void dial(const Address& address, Millis after);

    /// Takes std::any, since each file that made a proto::Request would spend many seconds compiling that variant.
    void send(std::any request, std::function<void(Result<std::any>)> handler);
    void transmit(const proto::Request& request, proto::Reply blank, AnyHandler handler);
    void receive(const std::string& text);
    void take_event(const proto::Event& event);
    void take_answer(proto::RequestId id, Result<proto::Reply> answer);
    void greet(const proto::Hello& hello);
    void catch_up();
    void fetch_lesson(const proto::SignedIn& signed_in);
    void take_lesson(const proto::LessonView& lesson);
    void note_history() const;
    void fail(LinkFailure failure);

    bool should_reconnect_after(LinkFailure failure) const;
    void reconnect();
    void sign_in_again();
    void finish_reconnecting();

    Network& network_;
    Address address_;
    Address dialled_;
    ServerIdentity identity_;
    HttpPlace http_place_;
    Observer observer_;
    std::function<void()> history_grown_;
    std::unique_ptr<Link> link_;
    bool is_loopback_ = false;
    bool is_greeted_ = false; ///< Whether the server has said hello on the current link.
    std::optional<proto::Hello> hello_;
    std::optional<User> user_;
    std::string token_;
    RoomState state_;
    std::optional<proto::LessonView> lesson_;
    std::optional<proto::LessonView> farewell_;
    bool expects_lesson_ = false;
    bool catching_up_ = false;
    proto::RequestId last_id_ = 0;
    std::map<proto::RequestId, Pending> pending_;
    std::optional<LanSearch::Reach> search_;
    std::unique_ptr<Reconnector> reconnector_; ///< Null unless the client is reconnecting.
};

} // namespace pairlez::client
