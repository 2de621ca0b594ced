#pragma once

#include "client/core/address.hpp"
#include "server/runtime/server.hpp"

#include <thread>

namespace pairlez::test {

/// The real server, dedicated, on loopback and a thread of its own.
class RunningServer {
public:
    explicit RunningServer(const std::filesystem::path& data_dir, int port = 0, int max_per_address = 0)
        : RunningServer(runtime::Config{.data_dir = data_dir,
                                        .bind = "127.0.0.1",
                                        .port = port,
                                        .name = "School server",
                                        .policy = {.max_rate = 0, .grace_s = 0, .max_per_address = max_per_address}}) {}

    /// One that is not bound to loopback belongs in a Lan.
    explicit RunningServer(const runtime::Config& config)
        : server_(config), thread_([this](const std::stop_token& stop) {
              const std::stop_callback stop_server(stop, [this] { server_.stop(); });
              server_.run();
          }) {}

    client::Address address() const { return *client::parse_address(server_.url()); }

private:
    runtime::Server server_;
    std::jthread thread_;
};

} // namespace pairlez::test
