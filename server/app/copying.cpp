#include "server/app/copying.hpp"

#include "common/limits.hpp"
#include "common/text.hpp"
#include "server/app/copied_records.hpp"
#include "server/app/reviews.hpp"

#include <fmt/core.h>

namespace pairlez::app {
namespace {

// Small enough that storing a part holds up no move.
constexpr int games_in_a_part = 5;
constexpr int reviews_in_a_part = 100;

/// A bookmark is the ids of the last game and the last review, not their positions, which a restored backup reuses.
proto::HistoryPart part_after(Tables& tables, const UserId& user, const std::string& bookmark) {
    const std::size_t space = std::min(bookmark.find(' '), bookmark.size());
    GameId last_game(bookmark.substr(0, space));
    std::string last_review = bookmark.substr(std::min(space + 1, bookmark.size()));
    proto::HistoryPart part;
    for (const GameId& game : tables.history.games_after(user, last_game, games_in_a_part)) {
        part.games.push_back(record_of(*own_ended_game(tables, user, game)));
        last_game = game;
    }
    part.reviews = tables.history.reviews_after(user, last_review, reviews_in_a_part);
    last_review = part.reviews.empty() ? last_review : part.reviews.back().id;
    part.bookmark = last_game.text() + ' ' + last_review;
    part.more = part.games.size() == games_in_a_part || part.reviews.size() == reviews_in_a_part;
    return part;
}

struct CheckedPart {
    std::vector<CopiedGame> games;
    std::vector<proto::ReviewRecord> reviews;
    std::size_t bytes = limits::kib; ///< Roughly.
    int refused = 0;
};

/// One bad record must not keep all the later ones from ever being copied.
CheckedPart checked_part(const proto::HistoryPart& part, const User& owner, const std::string& server, Millis now) {
    CheckedPart checked;
    for (const proto::GameRecord& record : part.games) {
        if (auto game = checked_copy(record, owner, server, now)) {
            checked.bytes += (record.cards.size() * limits::kib) + (record.moves.size() * 8);
            checked.games.push_back(std::move(*game));
        } else {
            ++checked.refused;
        }
    }
    for (const proto::ReviewRecord& record : part.reviews) {
        if (auto review = checked_copy(record, now)) {
            checked.bytes += bytes_of_a_review;
            checked.reviews.push_back(std::move(*review));
        } else {
            ++checked.refused;
        }
    }
    return checked;
}

proto::Imported store_part(Tables& tables, const UserId& user, const CheckedPart& part, Millis now) {
    proto::Imported imported{.refused = part.refused};
    for (const CopiedGame& game : part.games) {
        if (!tables.history.has_played(user, game.original) && !tables.history.has_played(user, game.start.setup.id)) {
            tables.games.add_ended(game.start, game.moves, game.end);
            ++imported.games;
        }
    }
    for (const proto::ReviewRecord& review : part.reviews) {
        if (tables.words.add_review(user, review, std::nullopt, true)) {
            reschedule(tables, user, review, now);
            ++imported.reviews;
        }
    }
    return imported;
}

} // namespace

Handled<proto::HistoryExport> Copying::handle(Caller caller, proto::HistoryExport request) {
    co_return co_await context_.storage.report(
        [&](Tables& tables) { return part_after(tables, caller.user.id, request.bookmark.value_or("")); });
}

Handled<proto::HistoryImport> Copying::handle(Caller caller, proto::HistoryImport request) {
    constexpr std::size_t longest = 200;
    const UserId& user = caller.user.id;
    if (!request.part) {
        co_return co_await context_.storage.report(
            [&](Tables& tables) { return proto::Imported{tables.history.bookmark(user, request.visitor)}; });
    }
    const proto::HistoryPart& part = *request.part;
    if (part.games.size() > games_in_a_part || part.reviews.size() > reviews_in_a_part ||
        std::max(part.bookmark.size(), request.visitor.text().size()) > longest) {
        co_return Error(ErrorCode::bad_request,
                        fmt::format("A part has at most {} games and {} reviews, and ids of {} bytes.", games_in_a_part,
                                    reviews_in_a_part, longest),
                        "part");
    }
    const std::string server = text::harmless(text::clean(request.server.substr(0, longest)));
    const Millis now = context_.scheduler.unix_time();
    const CheckedPart checked =
        co_await context_.workers.run([&] { return checked_part(part, caller.user, server, now); });
    if (auto refusal = allowances_.spend(Allowances::Kind::set_bytes, caller.session.origin.address, checked.bytes)) {
        co_return *refusal;
    }
    co_return co_await context_.storage.write([&](Tables& tables) {
        proto::Imported imported = store_part(tables, user, checked, now);
        imported.bookmark = part.bookmark;
        tables.history.set_bookmark(user, request.visitor, part.bookmark);
        return imported;
    });
}

} // namespace pairlez::app
