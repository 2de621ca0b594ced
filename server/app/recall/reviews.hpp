#pragma once

#include "server/app/access/allowances.hpp"
#include "server/app/recall/examiner.hpp"
#include "server/app/recall/list_follower.hpp"

namespace pairlez::app {

/// Recall checks, and the schedule that they feed. Nothing is held between a question and its answer, so a check
/// outlives a lost link or a restart.
class Reviews {
public:
    Reviews(const Context& context, Examiner& examiner, WordSources& sources, ListFollower& follower,
            Allowances& allowances)
        : context_(context), examiner_(examiner), sources_(sources), follower_(follower), allowances_(allowances) {}

    Handled<proto::ReviewDue> handle(Caller caller, proto::ReviewDue request);
    Handled<proto::ReviewStart> handle(Caller caller, proto::ReviewStart request);
    Handled<proto::ReviewAnswer> handle(Caller caller, proto::ReviewAnswer request);

private:
    using Words = Result<std::vector<KnownWord>>;

    Task<Words> game_words_to_check(const User& user, const GameId& game);
    Task<Words> set_words_to_check(const User& user, const SetId& set);
    Task<Words> words_to_check(const User& user, const proto::ReviewStart& request);

    const Context& context_;
    Examiner& examiner_;
    WordSources& sources_;
    ListFollower& follower_;
    Allowances& allowances_;
};

} // namespace pairlez::app
