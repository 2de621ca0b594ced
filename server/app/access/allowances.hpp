#pragma once

#include "server/app/access/rate_limit.hpp"
#include "server/app/access/sharing.hpp"
#include "server/app/ports/context.hpp"

#include <array>
#include <map>

namespace pairlez::app {

/// What a client can pile up over many connections. Everyone has an allowance of their own, and a larger one that they
/// share with their group, so that no single user can use up their neighbours'.
class Allowances {
public:
    enum class Kind : std::uint8_t { users, games, set_bytes, answers, wrong_codes, first_wrong_codes, media_bytes };

    Allowances(const Context& context, const LessonLookup& lessons) : context_(context), lessons_(lessons) {}

    /// Takes the amount, or says why not.
    std::optional<Error> spend(Kind kind, const ClientSession& session, std::size_t amount = 1);

    /// What spending it would say.
    std::optional<Error> refusal(Kind kind, const ClientSession& session, std::size_t amount = 1) const;

    /// Drops those who have their whole allowance again.
    void tidy();

private:
    struct Bucket {
        Kind kind = Kind::users;
        bool is_shared = false;
        std::string owner;

        Rate rate() const;
        auto operator<=>(const Bucket&) const = default;
    };

    std::array<Bucket, 2> buckets_of(Kind kind, const ClientSession& session) const;

    const Context& context_;
    const LessonLookup& lessons_;
    std::map<Bucket, RateLimit> spent_;
};

} // namespace pairlez::app
