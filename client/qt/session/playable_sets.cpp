#include "client/qt/session/playable_sets.hpp"

#include "client/qt/connection/media_sender.hpp"

#include "common/base/message_ids.hpp"

namespace pairlez::qt {

PlayableSets::PlayableSets(WindowSession& session, ServerConnection& connection, QObject* parent)
    : QObject(parent), session_(session), library_(session.library()), connection_(connection),
      is_visiting_(&connection != session.home().connection() && session.is_visiting()),
      guest_(connection.client().user().value_or(User()).id) {
    connect(&library_, &Library::changed, this, &PlayableSets::changed);
    library_.relist();
    if (is_visiting_) {
        connect(this, &PlayableSets::changed, this, &PlayableSets::drop_orphans);
        connection.ask_all(sets_for_this_interface(), &proto::SetList::sets, this, [this](proto::SetList list) {
            there_ = std::move(list.sets);
            Q_EMIT changed();
        });
    }
}

bool PlayableSets::is_listed() const {
    // A visit continues even while the home server is out of reach.
    const bool waits_for_home = !library_.is_listed() && session_.home().connection() != nullptr;
    return !waits_for_home && (!is_visiting_ || there_);
}

std::vector<SetSummary> PlayableSets::sets() const {
    if (!is_visiting_) {
        return library_.sets();
    }
    std::vector<SetSummary> sets = there_.value_or(std::vector<SetSummary>());
    std::erase_if(sets, [this](const SetSummary& set) {
        return origin_of(set.id) != set.id || (set.private_ && set.owner != guest_);
    });
    std::ranges::copy_if(library_.sets(), std::back_inserter(sets), [this](const SetSummary& set) {
        return library_.owns(set) && !session_.is_pupil(); // A pupil only borrows the computer.
    });
    return sets;
}

SetId PlayableSets::origin_of(const SetId& id) const {
    const auto uploaded_set = is_visiting_ ? session_.profile().uploaded_set(guest_, id) : std::nullopt;
    return uploaded_set ? uploaded_set->origin : id;
}

void PlayableSets::note_revision(const SetSummary& set) {
    if (there_) {
        std::ranges::replace(*there_, set.id, set, &SetSummary::id);
    }
}

void PlayableSets::open(const SetId& id, const Library::Opened& opened) {
    when_listed([=, this] {
        if (!is_visiting_ || is_from_home(id)) {
            library_.open(id, this, opened);
        } else {
            connection_.call(proto::SetsGet{id}, this, [this, opened](const Result<proto::OneSet>& reply) {
                if (!reply) {
                    connection_.report(reply.error());
                }
                opened(reply ? library_.borrow(reply->set) : nullptr);
            });
        }
    });
}

void PlayableSets::bring(const SetId& id, const Brought& brought) {
    when_listed([=, this] {
        ServerConnection* home = session_.home().connection();
        if (!is_from_home(id)) {
            brought(id);
        } else if (home == nullptr) {
            brought(Error(ErrorCode::not_found, msg::home_unreachable));
        } else {
            home->call(proto::SetsGet{id}, this, [this, brought](const Result<proto::OneSet>& reply) {
                reply ? upload_with_media(reply->set, brought) : brought(reply.error());
            });
        }
    });
}

bool PlayableSets::is_from_home(const SetId& id) const {
    return is_visiting_ && library_.find(id) != nullptr && listed_there(id) == nullptr;
}

const SetSummary* PlayableSets::listed_there(const SetId& id) const {
    const auto found = std::ranges::find(there_.value(), id, &SetSummary::id);
    return found == there_->end() ? nullptr : &*found;
}

void PlayableSets::upload_with_media(const WordSet& set, const Brought& brought) {
    const std::vector<std::string> ids = uploaded_media(set.pairs);
    send_media(connection_, session_.media(), ids, this, [=, this](const Result<std::vector<std::string>>& lost) {
        if (!lost && lost.error().code == ErrorCode::disconnected) {
            brought(lost.error());
            return;
        }
        // The words can be played even where the host takes no pictures.
        WordSet playable = set;
        remove_media(playable.pairs, lost ? *lost : ids);
        if (!lost) {
            connection_.report(lost.error());
        }
        upload(playable, brought);
    });
}

void PlayableSets::upload(const WordSet& set, const Brought& brought) {
    const auto uploaded = [this, brought,
                           uploaded_set = UploadedSet{set.id, set.revision}](const Result<proto::OneSet>& reply) {
        if (!reply) {
            brought(reply.error());
            return;
        }
        session_.profile().set_uploaded_set(guest_, reply->set.id, uploaded_set);
        std::erase_if(*there_, [&](const SetSummary& each) { return each.id == reply->set.id; });
        there_->push_back(reply->set);
        brought(reply->set.id);
    };
    const auto old = std::ranges::find(*there_, set.id, [this](const SetSummary& each) { return origin_of(each.id); });
    if (old == there_->end()) {
        connection_.call(proto::SetsCreate{set.name, set.from, set.to, set.pairs, set.language, true}, this, uploaded);
    } else if (session_.profile().uploaded_set(guest_, old->id).value().revision != set.revision) {
        connection_.call(
            proto::SetsUpdate{old->id, old->revision, set.name, set.from, set.to, set.pairs, set.language, {}, true},
            this, uploaded);
    } else {
        brought(old->id);
    }
}

/// Deletes the uploaded copies of sets that have been deleted at home.
void PlayableSets::drop_orphans() {
    if (!there_ || !library_.is_listed()) {
        return;
    }
    std::erase_if(*there_, [this](const SetSummary& set) {
        const SetId origin = origin_of(set.id);
        const bool is_orphan = origin != set.id && library_.find(origin) == nullptr;
        if (is_orphan) {
            connection_.tell(proto::SetsDelete{set.id});
        }
        return is_orphan;
    });
}

void PlayableSets::when_listed(const std::function<void()>& action) {
    if (!is_visiting_ || is_listed()) {
        action();
    } else {
        connect(this, &PlayableSets::changed, this, [this, action] { when_listed(action); }, Qt::SingleShotConnection);
    }
}

} // namespace pairlez::qt
