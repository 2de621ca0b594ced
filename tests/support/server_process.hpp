#pragma once

#include "client/core/address.hpp"

#include <cstdio>
#include <filesystem>

namespace pairlez::test {

/// The real pairlez-server as a process, on loopback. Its log goes to a file beside its data folder.
class ServerProcess {
public:
    /// `prelude` is for the shell that starts it, such as a ulimit.
    explicit ServerProcess(std::filesystem::path data_dir, std::string flags = "--max-rate 0 --max-per-address 0",
                           std::string prelude = "true");
    ServerProcess(const ServerProcess&) = delete;
    ServerProcess& operator=(const ServerProcess&) = delete;
    ~ServerProcess() { kill(); }

    /// Returns once it listens, on the port that it had before.
    void start();

    /// With SIGKILL.
    void kill();
    void signal(int number) const;

    int id() const { return id_; }
    const client::Address& address() const { return address_; }

private:
    std::filesystem::path data_dir_;
    std::string flags_;
    std::string prelude_;
    client::Address address_{"127.0.0.1", 0};
    std::FILE* output_ = nullptr;
    int id_ = 0;
};

} // namespace pairlez::test
