#include "client/admin/console.hpp"

#include "client/admin/keyboard.hpp"
#include "common/base/text.hpp"
#include "common/platform/terminal.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <iostream>

namespace pairlez::admin {
namespace {

std::string password_of(const std::string& user) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets the environment.
    if (const char* given = std::getenv("PAIRLEZ_PASSWORD")) {
        return given;
    }
    if (!platform::input_is_terminal()) {
        throw UsageError("Put the password in PAIRLEZ_PASSWORD, or run this at a terminal.");
    }
    return ask_secret("Password for " + user + ": ");
}

} // namespace

Console::~Console() {
    if (link_ && is_remote()) {
        link_->tell(proto::AuthLogout{}); // Otherwise each run would leave an admin's token valid.
    }
}

ServerLink& Console::server() {
    if (!is_connected()) {
        link_ = is_remote() ? connect_remotely() : connect_locally();
    }
    link_->drop_events();
    return *link_;
}

client::LocalFolder Console::folder() const {
    return {settings.data_dir.empty() ? client::default_data_folder() : settings.data_dir};
}

void Console::confirm(const std::string& question) const {
    if (settings.yes) {
        return;
    }
    if (!platform::input_is_terminal()) {
        throw UsageError(question + " Add --yes to confirm.");
    }
    if (!agrees(question)) {
        throw Cancelled();
    }
}

void Console::report(const std::string& sentence) const {
    if (!settings.json) {
        std::cout << text::harmless(sentence) << '\n';
    }
}

std::unique_ptr<ServerLink> Console::connect_locally() const {
    const auto contact = folder().contact();
    auto link = contact ? std::make_unique<ServerLink>(contact->address, "") : nullptr;
    // After a crash the contact is stale, and its port may be another server's.
    if (!link || link->failure() || !link->call(proto::AuthKey{contact->owner_key})) {
        throw NoServer(fmt::format("No server is running on {0}. Start one with: pairlez-server --data-dir {0}",
                                   folder().path.string()));
    }
    link->key = contact->owner_key;
    return link;
}

std::unique_ptr<ServerLink> Console::connect_remotely() const {
    const Result<client::Address> address = client::parse_address(settings.server);
    if (!address) {
        throw UsageError(address.error().message);
    }
    if (settings.user.empty()) {
        throw UsageError("--server needs --login NAME: an account with the admin role.");
    }
    client::create_data_folder(folder().path); // Where its certificate is remembered.
    auto link = std::make_unique<ServerLink>(*address, folder().path);
    // Only a person can vouch for a new certificate: --yes does not.
    if (link->failure() == client::LinkFailure::changed_certificate && platform::input_is_terminal()) {
        std::cerr << text::harmless(describe(client::LinkFailure::changed_certificate, *address).text) << '\n';
        if (!agrees("Its fingerprint is now " + link->client().identity().fingerprint + ". Trust it?")) {
            throw Cancelled();
        }
        link->accept_certificate();
        link = std::make_unique<ServerLink>(*address, folder().path);
    }
    if (link->failure() == client::LinkFailure::refused) {
        throw NoServer(fmt::format("No server is running at {}. Check the address, or start pairlez-server there.",
                                   to_text(*address)));
    }
    if (const auto failure = link->failure()) {
        throw std::runtime_error(describe(*failure, *address).text);
    }
    const User user = link->need(proto::AuthLogin{settings.user, password_of(settings.user)}).user;
    if (user.role != Role::admin) {
        link->tell(proto::AuthLogout{});
        throw std::runtime_error(user.name + " is not an admin of this server.");
    }
    return link;
}

} // namespace pairlez::admin
