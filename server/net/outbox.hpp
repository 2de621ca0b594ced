#pragma once

#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include <functional>
#include <memory>

namespace pairlez::net {

/// The layer under a WebSocket that takes every write whole and at once, and sends in one go all that is written before
/// the thread is next free. It is the socket's only writer, so frames never overlap.
template <class Next>
class Outbox {
public:
    using executor_type = typename Next::executor_type;

    /// Past `most_bytes` unsent it closes the socket, as it does if a write fails.
    template <class Socket>
    Outbox(Socket socket, std::size_t most_bytes) : next_(std::move(socket)), most_bytes_(most_bytes) {}

    /// The owner is the object that contains this outbox. It is kept alive while anything is being sent.
    void set_owner(std::weak_ptr<void> owner) { owner_ = std::move(owner); }

    Next& next_layer() { return next_; }
    executor_type get_executor() noexcept { return next_.get_executor(); }
    std::size_t unsent_bytes() const { return unsent_ ? unsent_->waiting.size() + unsent_->sending.size() : 0; }

    void write(std::string_view bytes) {
        if (has_failed_ || unsent_bytes() + bytes.size() > most_bytes_) {
            fail();
            return;
        }
        if (!unsent_) {
            unsent_ = std::make_unique<Unsent>();
            unsent_->waiting.reserve(usual_bytes);
            boost::asio::post(get_executor(), [this, owner = owner_.lock()] { send(); });
        }
        unsent_->waiting += bytes;
    }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        next_.async_read_some(buffers, std::forward<Handler>(handler));
    }

    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        for (const boost::asio::const_buffer buffer : boost::beast::buffers_range_ref(buffers)) {
            write({static_cast<const char*>(buffer.data()), buffer.size()});
        }
        boost::asio::post(get_executor(),
                          boost::beast::bind_front_handler(std::forward<Handler>(handler), boost::system::error_code(),
                                                           boost::asio::buffer_size(buffers)));
    }

    /// Waits for the close frame to leave.
    template <class Handler>
    friend void async_teardown(boost::beast::role_type role, Outbox& outbox, Handler&& handler) {
        outbox.when_idle(
            [role, &outbox, kept = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))] {
                async_teardown(role, outbox.next_, std::move(*kept));
            });
    }

private:
    static constexpr std::size_t usual_bytes = 500;

    struct Unsent {
        std::string waiting;
        std::string sending;
        std::function<void()> when_idle;
    };

    void when_idle(std::function<void()> call) {
        unsent_ ? static_cast<void>(unsent_->when_idle = std::move(call)) : call();
    }

    void send() {
        std::string().swap(unsent_->sending);
        unsent_->sending.swap(unsent_->waiting);
        if (!unsent_->sending.empty() && !has_failed_) {
            boost::asio::async_write(next_, boost::asio::buffer(unsent_->sending),
                                     [this, owner = owner_.lock()](boost::system::error_code failure, std::size_t) {
                                         has_failed_ = has_failed_ || failure;
                                         send();
                                     });
            return;
        }
        if (has_failed_) {
            fail();
        }
        if (const std::unique_ptr<Unsent> sent = std::move(unsent_); sent->when_idle) {
            sent->when_idle();
        }
    }

    /// Closes the socket. The pending read reports that later, so the writer is never called back.
    void fail() {
        has_failed_ = true;
        boost::system::error_code ignored;
        next_.next_layer().close(ignored); // NOLINT(bugprone-unused-return-value): it repeats `ignored`.
    }

    Next next_;
    std::size_t most_bytes_;
    std::weak_ptr<void> owner_;
    std::unique_ptr<Unsent> unsent_; ///< Null while there is nothing, so that an idle connection stays small.
    bool has_failed_ = false;
};

/// The frame header of a text message. Frames are written by hand, since Beast takes one message at a time.
inline std::string text_frame_header(std::size_t size) {
    std::string header{'\x81', static_cast<char>(size)};
    if (size >= 126) {
        const bool is_short = size <= 0xFFFF;
        header.back() = is_short ? 126 : 127;
        for (int shift = is_short ? 8 : 56; shift >= 0; shift -= 8) {
            header += static_cast<char>(size >> shift);
        }
    }
    return header;
}

} // namespace pairlez::net
