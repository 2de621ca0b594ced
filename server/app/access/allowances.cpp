#include "server/app/access/allowances.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"

namespace pairlez::app {
namespace {

struct Terms {
    Rate own;
    Rate shared;
    FixedMessage refusal;
};

const Terms& terms_of(Allowances::Kind kind) {
    constexpr double hour = 3600;
    constexpr double mib = limits::mib;

    // A group may be a whole school.
    static constexpr std::array<Terms, 7> terms{{
        {{1000, 300 / hour}, {3000, 1000 / hour}, msg::too_many_new_players},
        {{3000, 20'000 / hour}, {6000, 40'000 / hour}, msg::too_many_games},
        {{64 * mib, 64 * mib / hour}, {128 * mib, 128 * mib / hour}, msg::too_many_words_stored},
        {{5000, 5000 / hour}, {50'000, 50'000 / hour}, msg::rate_limited},
        {{20, 600 / hour}, {1000, 1}, msg::too_many_codes},
        {{3, 1 / hour}, {10'000, 4000 / hour}, msg::too_many_codes},
        {{512 * mib, 256 * mib / hour}, {1024 * mib, 512 * mib / hour}, msg::too_much_media_stored},
    }};
    return terms.at(static_cast<std::size_t>(kind));
}

} // namespace

std::optional<Error> Allowances::spend(Kind kind, const ClientSession& session, std::size_t amount) {
    std::optional<Error> why_not = refusal(kind, session, amount);
    if (!why_not && context_.policy.max_rate > 0) {
        for (const Bucket& bucket : buckets_of(kind, session)) {
            spent_[bucket].admit(context_.scheduler.now(), bucket.rate(), static_cast<double>(amount));
        }
    }
    return why_not;
}

std::optional<Error> Allowances::refusal(Kind kind, const ClientSession& session, std::size_t amount) const {
    for (const Bucket& bucket : buckets_of(kind, session)) {
        const auto found = spent_.find(bucket);
        if (found != spent_.end() &&
            !found->second.has_room(context_.scheduler.now(), bucket.rate(), static_cast<double>(amount))) {
            return Error(ErrorCode::rate_limited, terms_of(kind).refusal);
        }
    }
    return std::nullopt;
}

void Allowances::tidy() {
    std::erase_if(spent_, [now = context_.scheduler.now()](const auto& entry) {
        return entry.second.is_empty(now, entry.first.rate());
    });
}

Rate Allowances::Bucket::rate() const {
    return is_shared ? terms_of(kind).shared : terms_of(kind).own;
}

std::array<Allowances::Bucket, 2> Allowances::buckets_of(Kind kind, const ClientSession& session) const {
    if (kind == Kind::users) { // Each new user would otherwise bring a new allowance.
        return {{{kind, false, std::to_string(session.number)}, {kind, true, session.origin.address}}};
    }
    return {{{kind, false, individual_of(session)}, {kind, true, group_of(session, lessons_)}}};
}

} // namespace pairlez::app
