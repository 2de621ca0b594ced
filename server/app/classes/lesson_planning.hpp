#pragma once

#include "proto/classes.hpp"
#include "server/app/access/client_session.hpp"
#include "server/app/rooms/deck_cache.hpp"

namespace pairlez::app {

/// Choosing the words of a class's next lesson.
class LessonPlanning {
public:
    LessonPlanning(const Context& context, DeckCache& decks) : context_(context), decks_(decks) {}

    Handled<proto::ClassWeakest> handle(Caller caller, proto::ClassWeakest request);
    Handled<proto::ClassPlan> handle(Caller caller, proto::ClassPlan request);

private:
    const Context& context_;
    DeckCache& decks_;
};

} // namespace pairlez::app
