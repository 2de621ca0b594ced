#pragma once

#include "client/embed/local_server.hpp"
#include "client/terminal/connection.hpp"
#include "client/terminal/guest_file.hpp"
#include "client/terminal/options.hpp"

namespace pairlez::terminal {

/// One run of the program: the home server, and the signing in of players there and elsewhere.
class Session {
public:
    Session(Console& console, Options options);

    Console& console() { return console_; }
    client::Network& network() { return network_; }
    const Options& options() const { return options_; }

    /// The player, signed in at home. The data folder's server starts when it is first needed.
    Connection& home();
    bool needs_password_at_home() const { return !home_ && options_.player.is_account; }

    /// Makes somebody else the player. If they cannot sign in, nothing changes.
    void switch_to(const Identity& player);

    /// To the home server, unless there is an address.
    std::unique_ptr<Connection> connect(const std::optional<client::Address>& address = std::nullopt);

    /// As far as is known without connecting to home.
    bool is_at_home(const Connection& connection) const;

    void sign_in(Connection& connection, const Identity& who);

    /// The guest of that name, if this program has signed them in at home before. Otherwise null.
    std::unique_ptr<Connection> known_guest(const std::string& name);

    /// Frees the player from a room that an earlier run, or another program, has left them in.
    void clear_seat(Connection& connection);

private:
    client::Address home_address();
    void sign_in_guest(Connection& connection, const std::string& name);
    void sign_in_account(Connection& connection, const std::string& name);

    Console& console_;
    Options options_;
    GuestFile guests_;
    std::optional<Result<client::LocalContact>> contact_;
    std::optional<client::LocalServer> local_server_;
    client::Network network_;
    std::unique_ptr<Connection> home_;
};

} // namespace pairlez::terminal
