#pragma once

#include "proto/study.hpp"
#include "server/app/access/allowances.hpp"
#include "server/app/recall/list_follower.hpp"
#include "server/app/study/sitting_presenter.hpp"

namespace pairlez::app {

/// Starts each user's sitting, and takes its answers. It is stored after every step, so a client keeps nothing.
class Sittings {
public:
    Sittings(const Context& context, DeckCache& decks, WordSources& sources, ListFollower& follower,
             Allowances& allowances)
        : context_(context), decks_(decks), sources_(sources), follower_(follower), allowances_(allowances) {}

    Handled<proto::StudyStart> handle(Caller caller, proto::StudyStart request);
    Handled<proto::StudyGet> handle(Caller caller, proto::StudyGet request);
    Handled<proto::StudyAnswer> handle(Caller caller, proto::StudyAnswer request);
    Handled<proto::StudyOverrule> handle(Caller caller, proto::StudyOverrule request);

private:
    /// A request to practise the next few of the assignment's words that the user has yet to learn.
    Task<Result<proto::StudyStart>> practice_for(const UserId& user, const ExerciseId& assignment);

    /// The user's sitting, once their words have followed their sets. Changing it costs `answers` of their allowance.
    Task<Result<rules::Sitting>> open(const Caller& caller, std::size_t answers);

    const Context& context_;
    DeckCache& decks_;
    WordSources& sources_;
    ListFollower& follower_;
    Allowances& allowances_;
    SittingPresenter presenter_{context_, sources_};
};

} // namespace pairlez::app
