#include "tests/support/server_process.hpp"

#include "tests/support/temp_folder.hpp"

#include <fmt/core.h>

#include <array>
#include <csignal>

namespace pairlez::test {

ServerProcess::ServerProcess(std::filesystem::path data_dir, std::string flags, std::string prelude)
    : data_dir_(std::move(data_dir)), flags_(std::move(flags)), prelude_(std::move(prelude)) {
    start();
}

void ServerProcess::start() {
    // The Windows trial names its own server here.
    const char* other = std::getenv("PAIRLEZ_SERVER_COMMAND"); // NOLINT(concurrency-mt-unsafe): no test sets it.
    // setpriv ends it along with a test that crashes.
    const std::string command =
        fmt::format("echo $$; {0}; exec setpriv --pdeathsig KILL {1} --data-dir '{2}' --no-discovery "
                    "--bind 127.0.0.1 --port {3} {4} 2>>'{2}.log'",
                    prelude_, other != nullptr ? other : "'" PAIRLEZ_BIN_DIR "/pairlez-server'", data_dir_.string(),
                    address_.port, flags_);
    output_ = popen(command.c_str(), "re");
    const auto next_line = [this] {
        std::array<char, 200> line{};
        if (output_ == nullptr || std::fgets(line.data(), line.size(), output_) == nullptr) {
            throw std::runtime_error("The server did not start: " + read_file(data_dir_.string() + ".log"));
        }
        return std::string(line.data());
    };
    id_ = std::stoi(next_line());
    const std::string ready = next_line();
    address_.port = std::stoi(ready.substr(ready.rfind(':') + 1));
}

void ServerProcess::kill() {
    if (output_ != nullptr) {
        signal(SIGKILL);
        pclose(output_);
        output_ = nullptr;
    }
}

void ServerProcess::signal(int number) const {
    ::kill(id_, number);
}

} // namespace pairlez::test
