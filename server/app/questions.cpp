#include "server/app/questions.hpp"

#include "common/text.hpp"
#include "server/app/own_games.hpp"

#include <fmt/core.h>

#include <charconv>
#include <set>

namespace pairlez::app {
namespace {

const WordFace& prompt_side(const KnownWord& word) {
    return &answer_side(word) == &word.term ? word.translation : word.term;
}

bool share_a_language(const WordFace& one, const WordFace& other) {
    return primary_subtag(one.lang) == primary_subtag(other.lang);
}

void enter(std::multimap<std::string, WordFace>& glossary, const WordFace& term, const WordFace& translation) {
    glossary.emplace(rules::face_key(term), translation);
    glossary.emplace(rules::face_key(translation), term);
}

} // namespace

Result<std::vector<KnownWord>> words_of_game(Tables& tables, const UserId& user, const GameId& game) {
    const Result<OwnGame> own = own_ended_game(tables, user, game);
    if (!own) {
        return own.error();
    }
    std::vector<KnownWord> words;
    for (const rules::WordTally& word : own->words()) {
        words.push_back({word.term, word.translation, own->start.set.value().language, own->start.set.value().id});
    }
    return words;
}

std::vector<KnownWord> words_due(Tables& tables, const UserId& user, const std::optional<std::string>& language,
                                 Millis now, std::size_t most) {
    rules::History due = tables.words.history(user, now);
    std::erase_if(due, [now](const rules::WordMemory& word) { return !word.due_at || *word.due_at > now; });
    std::ranges::stable_sort(due, {}, &rules::WordMemory::due_at);
    std::vector<KnownWord> words;
    for (auto next = due.begin(); next != due.end() && words.size() < most; ++next) {
        const auto word = tables.words.find(user, next->word, language);
        if (word && word->language == language.value_or(word->language)) {
            words.push_back(*word);
        }
    }
    return words;
}

const WordFace& answer_side(const KnownWord& word) {
    const auto is_learnt = [&](const WordFace& face) {
        return primary_subtag(face.lang) == primary_subtag(word.language);
    };
    return is_learnt(word.term) && !is_learnt(word.translation) ? word.term : word.translation;
}

std::string id_text(rules::WordId word, const std::string& language) {
    return fmt::format("{:016x}/{}", static_cast<std::uint64_t>(word), language);
}

std::pair<rules::WordId, std::string> id_from(const std::string& text) {
    std::uint64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number, 16);
    return {static_cast<rules::WordId>(number), text.substr(text.find('/') + 1)};
}

std::vector<std::string> Examiner::accepted(const KnownWord& word) {
    Glossary met;
    for (const KnownWord& other : tables_.words.neighbours(user_, word)) {
        enter(met, other.term, other.translation);
    }
    std::vector<std::string> answers{answer_side(word).text};
    for (const Glossary* glossary : {&glossary_of(word.set.value_or(SetId())), &std::as_const(met)}) {
        const auto [first, last] = glossary->equal_range(rules::face_key(prompt_side(word)));
        for (const auto& [prompt, answer] : std::ranges::subrange(first, last)) {
            if (share_a_language(answer, answer_side(word))) {
                answers.push_back(answer.text);
            }
        }
    }
    return answers;
}

proto::Question Examiner::question(const KnownWord& word, std::mt19937_64& random) {
    constexpr std::size_t most_choices = 4;
    const WordFace& answer = answer_side(word);
    proto::Question question{id_text(rules::word_id(word.term, word.translation), word.language),
                             prompt_side(word),
                             answer.lang,
                             {answer.text}};
    std::set<std::string> ruled_out;
    std::ranges::transform(accepted(word), std::inserter(ruled_out, ruled_out.end()), text::key);
    // Never from the set, which its owner may since have changed in private.
    for (std::vector<KnownWord> pool : {beside_, tables_.words.neighbours(user_, word)}) {
        std::ranges::shuffle(pool, random);
        for (const KnownWord& other : pool) {
            const WordFace& wrong = answer_side(other);
            if (question.choices.size() < most_choices && share_a_language(wrong, answer) &&
                ruled_out.insert(text::key(wrong.text)).second) {
                question.choices.push_back(wrong.text);
            }
        }
    }
    std::ranges::shuffle(question.choices, random);
    return question;
}

const Examiner::Glossary& Examiner::glossary_of(const SetId& id) {
    const auto [entry, is_new] = glossaries_.try_emplace(id);
    if (const auto set = is_new ? tables_.sets.find(id) : std::nullopt) {
        for (const WordPair& pair : set->pairs) {
            enter(entry->second, {pair.term, set->from}, {pair.translation, set->to});
        }
    }
    return entry->second;
}

} // namespace pairlez::app
