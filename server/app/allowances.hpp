#pragma once

#include "server/app/context.hpp"
#include "server/app/rate_limit.hpp"

#include <map>

namespace pairlez::app {

/// What a client can pile up over many connections. `party` is its address, unless the kind says otherwise.
class Allowances {
public:
    enum class Kind : std::uint8_t { users, games, set_bytes, wrong_codes, wrong_codes_of_a_user };

    explicit Allowances(const Context& context) : context_(context) {}

    /// Takes the amount, or says why not.
    std::optional<Error> spend(Kind kind, const std::string& party, std::size_t amount = 1);

    /// For the codes of rooms, lessons and pupils. `guesser` is a user's id, or names a connection.
    std::optional<Error> refusal_of_guess(const std::string& guesser, const std::string& address) const;
    void count_wrong_guess(const std::string& guesser, const std::string& address);

    /// Drops the parties that have their whole allowance again.
    void tidy();

private:
    /// What spending one would say.
    std::optional<Error> refusal(Kind kind, const std::string& party) const;

    const Context& context_;
    std::map<std::pair<Kind, std::string>, RateLimit> spent_;
};

} // namespace pairlez::app
