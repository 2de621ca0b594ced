#include "server/app/sets/sets.hpp"

#include "server/app/sets/media_library.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/wordlist/writer.hpp"
#include "server/app/access/set_access.hpp"
#include "server/app/ports/tables.hpp"

#include <unordered_map>

namespace pairlez::app {
namespace {

Error changed_meanwhile() {
    return {ErrorCode::conflict, msg::set_changed, "revision"};
}

Error not_theirs(const SetSummary& set) {
    return {ErrorCode::forbidden, set.builtin ? msg::built_in_set_fixed : msg::only_owner_changes_set};
}

bool changes_only_words(const proto::SetsUpdate& change) {
    return !change.name && !change.from && !change.to && !change.language && !change.private_;
}

/// Roughly what a set takes up.
std::size_t bytes_of(const WordSet& set) {
    constexpr std::size_t bytes_beside_the_text = 64;
    std::size_t bytes = limits::kib;
    for (const WordPair& pair : set.pairs) {
        bytes += bytes_beside_the_text + pair.term.size() + pair.translation.size() + pair.note.value_or("").size() +
                 pair.example.value_or("").size();
    }
    return bytes;
}

/// A client that knows nothing of notes and media must not wipe them out.
void keep_notes(const std::vector<WordPair>& stored, std::vector<WordPair>& given) {
    std::unordered_map<std::string, const WordPair*> annotated;
    for (const WordPair& pair : stored) {
        if (pair.note || pair.example || has(pair, Medium::picture) || has(pair, Medium::sound)) {
            annotated.emplace(pair_key(pair), &pair);
        }
    }
    for (WordPair& pair : given) {
        if (const auto found = annotated.empty() ? annotated.end() : annotated.find(pair_key(pair));
            found != annotated.end()) {
            pair.note = pair.note ? pair.note : found->second->note;
            pair.example = pair.example ? pair.example : found->second->example;
            for (const MediaSlot slot : media_slots) {
                pair.*slot = pair.*slot ? pair.*slot : found->second->*slot;
            }
        }
    }
}

WordSet updated(WordSet set, proto::SetsUpdate change) {
    if (change.language) {
        set.language = *change.language;
    } else if (change.to && primary_subtag(set.to) == set.language) {
        set.language.clear(); // It was the default, so it follows `to`.
    }
    set.name = change.name.value_or(set.name);
    set.from = change.from.value_or(set.from);
    set.to = change.to.value_or(set.to);
    set.private_ = change.private_.value_or(set.private_);
    if (change.pairs) {
        if (!change.with_notes.value_or(false)) {
            keep_notes(set.pairs, *change.pairs);
        }
        set.pairs = std::move(*change.pairs);
    }
    ++set.revision;
    return set;
}

WordSet without_media(WordSet set) {
    for (WordPair& pair : set.pairs) {
        for (const MediaSlot slot : media_slots) {
            (pair.*slot).reset();
        }
    }
    set.pictures.reset();
    set.recordings.reset();
    return set;
}

} // namespace

Handled<proto::SetsList> Sets::handle(Caller caller, proto::SetsList request) {
    const Result<Page> page = page_of(request);
    if (!page) {
        co_return page.error();
    }
    auto found =
        co_await context_.storage.report([&](Tables& tables) { return tables.sets.list(caller.user, request, *page); });
    co_return proto::SetList{std::move(found.rows), found.next};
}

Handled<proto::SetsGet> Sets::handle(Caller caller, proto::SetsGet request) {
    Result<WordSet> set = co_await readable(caller.user, request.set);
    if (!set) {
        co_return set.error();
    }
    if ((set->pictures || set->recordings) && set->owner != caller.user.id && readers_.is_in_a_class(caller.user)) {
        const bool is_vetted =
            co_await context_.storage.report([&](Tables& tables) { return tables.sets.is_vetted(request.set); });
        if (!is_vetted) {
            set = co_await context_.workers.run([&] { return without_media(std::move(*set)); });
        }
    }
    co_return proto::OneSet{std::move(*set)};
}

Handled<proto::SetsExport> Sets::handle(Caller caller, proto::SetsExport request) {
    const Result<WordSet> set = co_await readable(caller.user, request.set);
    if (!set) {
        co_return set.error();
    }
    co_return co_await context_.workers.run([&] {
        const char separator = wordlist::csv_separator(request.locale.value_or("en").c_str());
        return proto::FileText{request.format == proto::SetFormat::anki ? wordlist::to_anki_text(*set)
                                                                        : wordlist::to_csv(*set, separator)};
    });
}

Handled<proto::SetsCreate> Sets::handle(Caller caller, proto::SetsCreate request) {
    Result<WordSet> set = co_await new_set(request, &caller.user);
    if (!set) {
        co_return set.error();
    }
    if (auto refusal = charge_for_growth(caller, 0, *set)) {
        co_return *refusal;
    }
    const MediaChange media = co_await context_.workers.run([&] { return MediaChange({}, *set); });
    const auto refusal = co_await context_.storage.write([&](Tables& tables) -> std::optional<Error> {
        if (tables.sets.count_of(caller.user.id) >= limits::sets_per_user) {
            return too_many_sets();
        }
        return media.save_with(*set, tables);
    });
    if (refusal) {
        co_return *refusal;
    }
    co_return proto::OneSet{std::move(*set)};
}

Handled<proto::SetsUpdate> Sets::handle(Caller caller, proto::SetsUpdate request) {
    Result<WordSet> old = co_await readable(caller.user, request.set);
    if (!old) {
        co_return old.error();
    }
    const bool is_lent = old->owner != caller.user.id && readers_.is_lent_to(caller.user, *old);
    if (!may_change(caller.user, *old) && !(is_lent && changes_only_words(request))) {
        co_return not_theirs(*old);
    }
    const int revision = request.revision;
    if (old->revision != revision) {
        co_return changed_meanwhile();
    }
    const std::size_t bytes_before = bytes_of(*old);
    const bool has_new_pairs = request.pairs.has_value();
    std::optional<MediaChange> media;
    Result<WordSet> set = co_await context_.workers.run([&] {
        const std::vector<std::string> media_before = uploaded_media(old->pairs);
        Result<WordSet> checked = checked_set(updated(std::move(*old), std::move(request)));
        if (checked) {
            media.emplace(media_before, *checked);
        }
        return checked;
    });
    if (!set) {
        co_return set.error();
    }
    if (auto refusal = charge_for_growth(caller, bytes_before, *set)) {
        co_return *refusal;
    }
    const auto refusal = co_await context_.storage.write([&](Tables& tables) -> std::optional<Error> {
        if (const std::optional<SetSummary> stored = tables.sets.summary_of(set->id);
            !stored || stored->revision != revision) {
            return changed_meanwhile();
        }
        if (has_new_pairs) {
            return media.value().save_with(*set, tables);
        }
        tables.sets.save_summary(*set);
        return std::nullopt;
    });
    if (refusal) {
        co_return *refusal;
    }
    lobby_.set_changed(set->id);
    if (set->owner != caller.user.id && !is_lent) {
        const std::string label = label_of(*set);
        co_await audit_.note(caller, "change set", label);
    }
    co_return proto::OneSet{std::move(*set)};
}

Handled<proto::SetsDelete> Sets::handle(Caller caller, proto::SetsDelete request) {
    const Result<WordSet> set = co_await readable(caller.user, request.set);
    if (!set || !may_change(caller.user, *set)) {
        co_return set ? not_theirs(*set) : set.error();
    }
    const auto remove = [&](Tables& tables) -> Result<std::string> {
        tables.sets.remove(request.set);
        return label_of(*set);
    };
    if (set->owner == caller.user.id) {
        (void)co_await context_.storage.write(remove);
    } else {
        (void)co_await audit_.commit(caller, "delete set", remove);
    }
    lobby_.set_changed(request.set);
    co_return proto::Done{};
}

Handled<proto::AdminImportSet> Sets::handle(Caller caller, proto::AdminImportSet request) {
    Result<WordSet> set = co_await new_set(request, nullptr); // It has no owner, so it outlives the admin.
    if (!set) {
        co_return set.error();
    }
    const MediaChange media = co_await context_.workers.run([&] { return MediaChange({}, *set); });
    const auto done = co_await audit_.commit(caller, "import set", [&](Tables& tables) -> Result<std::string> {
        const std::optional<Error> refusal = media.save_with(*set, tables);
        return refusal ? Result<std::string>(*refusal) : label_of(*set);
    });
    if (!done) {
        co_return done.error();
    }
    co_return proto::OneSet{std::move(*set)};
}

Handled<proto::AdminDeleteSet> Sets::handle(Caller caller, proto::AdminDeleteSet request) {
    return handle(std::move(caller), proto::SetsDelete{std::move(request.set)});
}

std::optional<Error> Sets::charge_for_growth(const Caller& caller, std::size_t before, const WordSet& after) {
    const std::size_t growth = std::max(bytes_of(after), before) - before;
    return allowances_.spend(Allowances::Kind::set_bytes, caller.session, growth);
}

Task<Result<WordSet>> Sets::new_set(proto::SetsCreate& request, const User* owner) {
    WordSet given{{.id = SetId(new_id(context_.random)),
                   .name = request.name,
                   .from = request.from,
                   .to = request.to,
                   .language = request.language.value_or(""),
                   .revision = 1,
                   .private_ = request.private_.value_or(false),
                   .owner = owner != nullptr ? std::optional(owner->id) : std::nullopt},
                  std::move(request.pairs)};
    co_return co_await context_.workers.run([&] { return checked_set(std::move(given)); });
}

Task<Result<WordSet>> Sets::readable(const User& user, const SetId& id) {
    auto set = co_await context_.storage.report([&](Tables& tables) { return tables.sets.find(id); });
    if (set && readers_.may_read(user, *set)) {
        co_return std::move(*set);
    }
    co_return no_such_set();
}

Error too_many_sets() {
    return {ErrorCode::bad_request, msg::too_many_sets(limits::sets_per_user)};
}

void install_built_in_sets(Tables& tables, const std::vector<WordSet>& sets) {
    for (WordSet set : sets) {
        const auto stored = tables.sets.find(set.id);
        if (!stored || stored->name != set.name || stored->pairs != set.pairs) {
            set.revision = stored ? stored->revision + 1 : 1;
            tables.sets.save(set);
        }
    }
}

} // namespace pairlez::app
