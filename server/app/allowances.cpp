#include "server/app/allowances.hpp"

#include "common/limits.hpp"

#include <array>

namespace pairlez::app {
namespace {

struct Terms {
    Rate rate;
    const char* refusal;
};

const Terms& terms_of(Allowances::Kind kind) {
    constexpr double hour = 3600;
    constexpr const char* wrong_codes = "Too many wrong codes. Wait a minute, and check the code with the host.";
    // An address may be a whole school.
    static constexpr std::array<Terms, 5> terms{{
        {{3000, 1000 / hour}, "Too many new players have come from your address. Try again in a minute."},
        {{3000, 20'000 / hour}, "Too many games have been started from your address. Try again in a moment."},
        {{64 * limits::mib, 64 * limits::mib / hour},
         "Too many words have been stored from your address. Try again in a few minutes."},
        {{1000, 1}, wrong_codes},
        {{20, 600 / hour}, wrong_codes},
    }};
    return terms.at(static_cast<std::size_t>(kind));
}

} // namespace

std::optional<Error> Allowances::spend(Kind kind, const std::string& party, std::size_t amount) {
    const Terms& terms = terms_of(kind);
    if (context_.policy.max_rate == 0 ||
        spent_[{kind, party}].admit(context_.scheduler.now(), terms.rate, static_cast<double>(amount))) {
        return std::nullopt;
    }
    return Error(ErrorCode::rate_limited, terms.refusal);
}

std::optional<Error> Allowances::refusal_of_guess(const std::string& guesser, const std::string& address) const {
    const auto own = refusal(Kind::wrong_codes_of_a_user, guesser);
    return own ? own : refusal(Kind::wrong_codes, address);
}

void Allowances::count_wrong_guess(const std::string& guesser, const std::string& address) {
    spend(Kind::wrong_codes_of_a_user, guesser);
    spend(Kind::wrong_codes, address);
}

std::optional<Error> Allowances::refusal(Kind kind, const std::string& party) const {
    const Terms& terms = terms_of(kind);
    const auto found = spent_.find({kind, party});
    if (found == spent_.end() || found->second.has_room(context_.scheduler.now(), terms.rate)) {
        return std::nullopt;
    }
    return Error(ErrorCode::rate_limited, terms.refusal);
}

void Allowances::tidy() {
    std::erase_if(spent_, [now = context_.scheduler.now()](const auto& entry) {
        return entry.second.is_empty(now, terms_of(entry.first.first).rate);
    });
}

} // namespace pairlez::app
