#include "server/app/history/scores.hpp"

#include "server/rules/stars.hpp"

#include "common/base/message_ids.hpp"
#include "server/app/ports/tables.hpp"

namespace pairlez::app {

Handled<proto::ScoresTop> Scores::handle(Caller /*caller*/, proto::ScoresTop request) {
    const ModeDefaults usual = defaults_of(request.mode);
    const Result<int> limit = row_limit(request.limit, usual.high_score_rows);
    if (!limit) {
        co_return limit.error();
    }
    const ScoreQuery query{
        .mode = request.mode,
        .language = request.mode == Mode::words ? request.language : std::nullopt,
        .pairs = request.pairs.value_or(usual.pairs),
        .kind = request.kind.value_or(usual.seats == 1 ? proto::GameKind::solo : proto::GameKind::duel),
        .set = request.set,
        .level = request.level,
        .limit = *limit,
        .showing = request.showing.value_or(Showing::words),
        .two_backs = request.two_backs.value_or(false),
    };
    auto rows = co_await context_.storage.report([&](Tables& tables) { return tables.scores.top(query); });
    co_return proto::HighScores{std::move(rows)};
}

Handled<proto::ScoresOwn> Scores::handle(Caller caller, proto::ScoresOwn request) {
    std::optional<OwnScore> own = co_await context_.storage.report(
        [&](Tables& tables) { return tables.scores.own(request.game, caller.user.id); });
    if (!own) {
        co_return Error(ErrorCode::not_found, msg::no_such_past_game, "game");
    }
    if (own->kind == proto::GameKind::solo) {
        own->achievement.stars = rules::stars_for(own->turns, own->pairs);
    }
    co_return own->achievement;
}

Handled<proto::ScoresSign> Scores::handle(Caller caller, proto::ScoresSign request) {
    const Result<std::string> name = checked_own_name(request.name);
    if (!name) {
        co_return name.error();
    }
    co_return co_await context_.storage.write([&](Tables& tables) -> Result<proto::Done> {
        if (const auto account = tables.users.account_like(*name); account && account->user.id != caller.user.id) {
            return Error(ErrorCode::name_taken, msg::score_name_taken, "name");
        }
        if (!tables.scores.sign(request.game, caller.user.id, *name)) {
            return Error(ErrorCode::forbidden, msg::cannot_name_score);
        }
        return proto::Done{};
    });
}

Handled<proto::StatsGet> Scores::handle(Caller caller, proto::StatsGet request) {
    co_return co_await statistics(caller.user.id, request);
}

Task<Result<proto::Statistics>> Scores::statistics(const UserId& user, const proto::StatsGet& request) {
    const Result<Page> page = page_of(request);
    if (!page) {
        co_return page.error();
    }
    co_return co_await context_.storage.report([&](Tables& tables) {
        proto::Statistics statistics = tables.scores.totals(user, request);
        auto words = tables.scores.words(user, request.language, *page);
        statistics.words = std::move(words.rows);
        statistics.next = words.next;
        return statistics;
    });
}

} // namespace pairlez::app
