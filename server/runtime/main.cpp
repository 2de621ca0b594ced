#include "common/base/text.hpp"

#include "common/platform/folders.hpp"
#include "common/platform/process.hpp"
#include "common/platform/terminal.hpp"
#include "server/runtime/server.hpp"

#include <CLI/CLI.hpp>
#include <boost/asio/ip/address.hpp>
#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>

#include <iostream>

namespace {

using pairlez::runtime::Config;

constexpr int wrong_usage = 2;

/// --max-rate is also PAIRLEZ_MAX_RATE.
void add_environment_names(CLI::App& command) {
    for (CLI::Option* option : command.get_options()) {
        std::string name = "PAIRLEZ_" + option->get_single_name();
        std::ranges::transform(name, name.begin(), [](char c) { return c == '-' ? '_' : std::toupper(c); });
        option->envname(name);
    }
}

/// Also rewrites it as the server will see it: "0:0:0:0:0:0:0:1" is "::1".
std::string fault_in_address(std::string& typed) {
    boost::system::error_code failure;
    const auto address = boost::asio::ip::make_address(typed, failure);
    if (failure) {
        return typed + " is not an IP address";
    }
    typed = address.to_string();
    return "";
}

std::string fault_in_name(const std::string& name) {
    constexpr std::size_t longest = 64;
    const bool fits = pairlez::text::length(name) <= longest && !pairlez::text::has_control(name);
    return fits ? "" : "A name has up to 64 characters, and no control characters";
}

void describe(CLI::App& command, Config& config) {
    const CLI::Range count(0, 1'000'000, "");
    const CLI::Validator address(fault_in_address, "");
    command.set_help_flag();
    command.add_option("--data-dir", config.data_dir, "Where pairlez.db is kept")
        ->type_name("DIR")
        ->default_str(config.data_dir.string());
    command.add_option("--bind", config.bind, "The address to listen on (default: every interface)")
        ->type_name("ADDR")
        ->transform(address);
    command.add_option("--port", config.port, "0 picks a free one")
        ->check(CLI::Range(0, 65535, ""))
        ->capture_default_str();
    command.add_option("--name", config.name, "What players see this server called (default: the host's name)")
        ->check(fault_in_name);
    command.add_flag_callback(
        "--no-discovery", [&config] { config.discovery_port.reset(); }, "Stay out of LAN searches");
    CLI::Option* certificate = command
                                   .add_option("--cert", config.certificate,
                                               "A TLS certificate chain, in PEM form (default: made at first start)")
                                   ->type_name("FILE");
    command.add_option("--key", config.key, "Its key, unless that is in the same file")
        ->type_name("FILE")
        ->needs(certificate);
    command
        .add_option("--trusted-proxy", config.trusted_proxy, "Whose X-Forwarded-For and X-Forwarded-Proto to believe")
        ->type_name("ADDR")
        ->transform(address);
    command.add_option("--local-port", config.local_port, "A second port, on 127.0.0.1, that no proxy leads to")
        ->check(CLI::Range(0, 65535, ""));
    command.add_option("--host-name", config.host_names, "Other names by which browsers reach this server")
        ->type_name("NAME")
        ->delimiter(',');
    command.add_option("--max-rate", config.policy.max_rate, "Requests a second for each connection; 0 lifts it")
        ->check(count)
        ->capture_default_str();
    command
        .add_option("--max-per-address", config.policy.max_per_address,
                    "Connections, and rooms, from one address; 0 lifts it")
        ->check(count)
        ->capture_default_str();
    command.add_option("--grace-s", config.policy.grace_s, "Seconds away before the other player can claim the win")
        ->check(count)
        ->capture_default_str();
    command.add_flag("--allow-plain-logins", config.policy.allow_plain_logins,
                     "Take passwords from other machines; only behind a TLS proxy");
    command.add_flag("--no-guests", config.policy.no_guests, "Admit accounts only");
    command.add_flag("--no-signup", config.policy.no_signup, "Take no new accounts");
    add_environment_names(command);

    command.set_config("--config", "", "A file of `flag = value` lines")->type_name("FILE")->envname("PAIRLEZ_CONFIG");
    command.allow_config_extras(CLI::config_extras_mode::error);
    command.set_help_flag("-h,--help", "Show this help");
    command.set_version_flag("--version", "pairlez-server " + pairlez::version(), "Show the version");
}

} // namespace

int main(int argc, char** argv) try {
    pairlez::platform::prepare_terminal();
    Config config{.data_dir = pairlez::platform::default_data_folder(), .discovery_port = pairlez::default_port};
    CLI::App command("The Pairlez server: runs games, and keeps users, word sets and scores.", "pairlez-server");
    describe(command, config);
    try {
        command.parse(argc, argv);
    } catch (const CLI::ParseError& problem) {
        return command.exit(problem) == 0 ? 0 : wrong_usage;
    }

    spdlog::set_default_logger(
        std::make_shared<spdlog::logger>("pairlez", std::make_shared<spdlog::sinks::ostream_sink_mt>(std::cerr)));
    pairlez::platform::survive_failed_writes();
    pairlez::runtime::Server server(config);
    server.stop_on_termination_signals();
    std::cout << "listening on " << server.url() << '\n' << std::flush;
    spdlog::info("Pairlez {} is serving {} from {}", pairlez::version(), server.url(),
                 pairlez::text::harmless(config.data_dir.string()));
    spdlog::info("Its certificate's fingerprint is {}", server.fingerprint());
    if (!config.trusted_proxy.empty()) {
        spdlog::info("Whatever comes from {} is taken for the proxy's. This machine's own programs use {}",
                     config.trusted_proxy, server.contact().url);
    }
    for (const std::string& address : server.addresses()) {
        spdlog::info("Players open http://{0}/ and teachers https://{0}/desk", address);
    }
    for (const std::string& link : server.setup_links()) {
        spdlog::info("To make this server's first admin, who can also teach, open {}", link);
    }
    server.run();
    spdlog::info("Stopped");
    return 0;
} catch (const std::exception& failure) {
    std::cerr << "pairlez-server: " << failure.what() << '\n';
    return 1;
}
