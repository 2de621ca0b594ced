#include "client/qt/library/draft_saver.hpp"

#include "client/qt/connection/media_sender.hpp"

#include "client/qt/base/language.hpp"
#include "client/qt/base/wording.hpp"
#include "common/base/message_ids.hpp"

namespace pairlez::qt {

DraftSaver::DraftSaver(SharedDraft draft, std::unique_ptr<DraftFile> file, HomeServer& home, MediaStore& media)
    : draft_(std::move(draft)), file_(std::move(file)), home_(home), media_(media) {
    // The server has usually stored a change within this time, so that no file is needed.
    file_timer_.setInterval(Millis(400));
    file_timer_.setSingleShot(true);
    file_timer_.callOnTimeout(this, &DraftSaver::update_file);
    retry_timer_.setInterval(Millis(2000));
    retry_timer_.setSingleShot(true);
    retry_timer_.callOnTimeout(this, &DraftSaver::advance);

    const auto follow = [this] {
        if (!file_timer_.isActive()) {
            file_timer_.start();
        }
        advance();
    };
    connect(draft_.get(), &Draft::changed, this, follow);
    connect(draft_.get(), &Draft::standing_changed, this, follow);
    connect(&home_, &HomeServer::changed, this, &DraftSaver::advance, Qt::QueuedConnection);
}

DraftSaver::~DraftSaver() {
    blockSignals(true);
    update_file();
}

void DraftSaver::check() {
    wants_check_ = true;
    if (draft_->is_joint()) {
        retry_timer_.stop(); // The other player is waiting to see the result.
    }
    advance();
}

void DraftSaver::remove() {
    wants_removal_ = true;
    retry_timer_.stop();
    advance();
}

void DraftSaver::advance() {
    if (is_waiting_ || is_removed_ || retry_timer_.isActive()) {
        return;
    }
    ServerConnection* connection = draft_->is_lent() ? lender_.data() : home_.connection();
    const bool has_words_to_send = draft_->is_reviewed() && !draft_->is_saved() && !draft_->awaits_consent();
    if (connection == nullptr || !connection->client().user()) {
        if (has_words_to_send || wants_removal_) {
            take_refusal({ErrorCode::disconnected, msg::server_unreachable});
        }
    } else if (wants_removal_) {
        send_removal(*connection);
    } else if (wants_check_ && draft_->stored()) {
        must_wait_to_merge() ? retry_timer_.start() : send_check(*connection);
    } else if (has_words_to_send) {
        send_media_and_words(*connection);
    }
}

bool DraftSaver::must_wait_to_merge() const {
    return draft_->is_joint() && draft_->is_being_typed_in && draft_->is_being_typed_in();
}

void DraftSaver::send_check(ServerConnection& connection) {
    is_waiting_ = true;
    connection.call(proto::SetsGet{draft_->id()}, this, [this](Result<proto::OneSet> reply) {
        if (is_removed_ || must_wait_to_merge()) {
            is_waiting_ = false;
            advance();
            return;
        }
        if (reply) {
            reconcile(std::move(reply->set));
        } else if (reply.error().code == ErrorCode::not_found && !draft_->is_lent()) {
            draft_->branch_off(draft_->details().name); // It was deleted elsewhere, so save it as a new set.
        } else {
            take_refusal(reply.error());
            return;
        }
        wants_check_ = false;
        is_waiting_ = false;
        advance();
    });
}

void DraftSaver::send_media_and_words(ServerConnection& connection) {
    is_waiting_ = true;
    const Rows& pairs = draft_->review().pairs;
    std::vector<std::string> added;
    std::ranges::set_difference(
        uploaded_media(pairs),
        uploaded_media(draft_->stored() ? std::span(draft_->stored()->pairs) : std::span<const WordPair>()),
        std::back_inserter(added));
    const auto sent = [this, pairs, server = QPointer(&connection)](const Result<std::vector<std::string>>& lost) {
        if (!lost || !server) {
            take_refusal(lost ? Error(ErrorCode::disconnected, msg::server_unreachable) : lost.error());
        } else if (lost->empty()) {
            send_words(*server, pairs);
        } else {
            Rows rows = draft_->rows();
            remove_media(rows, *lost);
            is_waiting_ = false;
            draft_->set_rows(std::move(rows));
            Q_EMIT failed(tr("%Ln pictures or recordings could no longer be fetched, and have been left out.", nullptr,
                             static_cast<int>(lost->size())));
        }
    };
    send_media(connection, media_, added, this, sent);
}

void DraftSaver::send_words(ServerConnection& connection, const Rows& pairs) {
    const SetDetails& details = draft_->details();
    const WordSet sent{{.name = details.name,
                        .from = details.from,
                        .to = details.to,
                        .language = details.language,
                        .private_ = details.is_private},
                       pairs};
    const auto answered = [this, sent](const Result<proto::OneSet>& reply) {
        if (is_removed_) {
            return;
        }
        if (reply) {
            Q_EMIT saved(reply->set);
            media_.shelf().release(uploaded_media(sent.pairs));
            // What was sent counts as stored. Otherwise a server that tidies text would be sent it again for ever.
            WordSet stored = sent;
            stored.id = reply->set.id;
            stored.revision = reply->set.revision;
            stored.size = reply->set.size;
            is_waiting_ = false;
            draft_->set_stored(std::move(stored));
        } else if (reply.error().code == ErrorCode::conflict || reply.error().code == ErrorCode::not_found) {
            is_waiting_ = false;
            check();
        } else {
            take_refusal(reply.error());
        }
    };
    if (const auto& stored = draft_->stored(); stored && draft_->is_lent()) {
        connection.call(
            proto::SetsUpdate{.set = stored->id, .revision = stored->revision, .pairs = pairs, .with_notes = true},
            this, answered);
    } else if (stored) {
        connection.call(proto::SetsUpdate{stored->id, stored->revision, sent.name, sent.from, sent.to, pairs,
                                          sent.language, sent.private_, true},
                        this, answered);
    } else {
        connection.call(proto::SetsCreate{sent.name, sent.from, sent.to, pairs, sent.language, sent.private_}, this,
                        answered);
    }
}

void DraftSaver::send_removal(ServerConnection& connection) {
    is_waiting_ = true;
    connection.call(proto::SetsDelete{draft_->id()}, this, [this](const Result<proto::Done>& reply) {
        if (!reply && draft_->stored() && reply.error().code != ErrorCode::not_found) {
            take_refusal(reply.error());
            return;
        }
        is_removed_ = true;
        update_file();
        Q_EMIT removed();
    });
}

void DraftSaver::reconcile(WordSet stored) {
    const WordSet& known = draft_->stored().value();
    const auto draft_is = [this](const WordSet& set, const Rows& rows) {
        return details_of(set) == draft_->details() && set.pairs == rows;
    };
    Q_EMIT saved(stored);
    const SetDetails& details = draft_->details();
    if (stored.revision == known.revision ||
        draft_is(stored, check_rows(draft_->rows(), details.from, details.to).pairs)) {
        draft_->set_stored(std::move(stored));
    } else if (draft_->is_joint()) {
        draft_->merge_with(std::move(stored));
    } else if (draft_is(known, draft_->rows())) {
        draft_->replace_with(std::move(stored));
    } else {
        Q_EMIT diverged();
    }
}

void DraftSaver::take_refusal(const Error& error) {
    is_waiting_ = false;
    retry_timer_.start();
    if (std::exchange(wants_removal_, false)) {
        Q_EMIT failed(tr("The set was not deleted. %1").arg(sentence_for(error)));
    } else if (draft_->problem() != sentence_for(error)) {
        draft_->set_problem(sentence_for(error));
    }
}

void DraftSaver::update_file() {
    if (is_removed_ || (draft_->is_saved() && draft_->review().left_out == 0)) {
        file_->erase();
    } else if (const auto why_not = file_->write(*draft_)) {
        Q_EMIT failed(
            tr("Unsaved rows of “%1” cannot be kept on this computer: %2. Export the set before you close Pairlez.")
                .arg(Wording::isolated(qs(draft_->details().name)), *why_not));
    }
}

} // namespace pairlez::qt
