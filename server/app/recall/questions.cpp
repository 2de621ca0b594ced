#include "server/app/recall/questions.hpp"

#include "common/base/message_ids.hpp"
#include "server/app/history/game_history.hpp"

namespace pairlez::app {
namespace {

constexpr std::size_t most_partners = 200;

bool share_a_language(const WordFace& first, const WordFace& second) {
    return primary_subtag(first.lang) == primary_subtag(second.lang);
}

/// The other pair, asked in the same direction, if it has that language.
void add_if_alike(std::vector<rules::Asking>& others, const WordFace& answer, const WordFace& same_side,
                  const WordFace& other_side, bool is_familiar) {
    if (share_a_language(same_side, answer)) {
        others.push_back({other_side, same_side, is_familiar});
    } else if (share_a_language(other_side, answer)) {
        others.push_back({same_side, other_side, is_familiar});
    }
}

} // namespace

Result<std::vector<KnownWord>> words_of_game(Tables& tables, const UserId& user, const GameId& game) {
    const Result<OwnGame> own = own_ended_game(tables, user, game);
    if (!own) {
        return own.error();
    }
    std::vector<KnownWord> words;
    for (const rules::WordTally& word : own->words()) {
        const SetLabel& set = own->start.set.value();
        words.push_back({word.term, word.translation, set.language, set.id, word.taken_for});
    }
    return words;
}

WordToAsk::WordToAsk(Tables& tables, const UserId& user, KnownWord word, Side asked_for)
    : word(std::move(word)), asked_for(asked_for), neighbours(tables.words.neighbours(user, this->word)) {
    std::ranges::move(tables.words.wrong_answers(user, this->word.id()), std::back_inserter(this->word.mix_ups));
}

const WordPair* WordToAsk::pair_in_deck() const {
    const std::optional<int> pair = deck && may_show_deck ? deck->find(word.id()) : std::nullopt;
    return pair ? &deck->set().pairs[*pair] : nullptr;
}

WordFace WordToAsk::face(Side side) const {
    WordFace shown = word.spoken_face(side);
    if (const std::optional<int> pair = deck && may_show_media ? deck->find(word.id()) : std::nullopt) {
        // The user may have met the pair the other way round.
        const bool is_turned = rules::face_key(deck->face(*pair, side)) != rules::face_key(shown);
        const WordFace& in_set = deck->face(*pair, is_turned ? opposite(side) : side);
        shown.image = in_set.image;
        shown.audio = in_set.audio;
    }
    return shown;
}

WordFace WordToAsk::prompt() const {
    WordFace shown = face(opposite(asked_for));
    if (asked_for != learnt_side(word)) {
        shown.image.reset(); // The question is what the word means, which its picture would tell.
    }
    return shown;
}

std::vector<std::string> WordToAsk::accepted() const {
    const WordFace& shown = word.face(opposite(asked_for));
    std::vector<WordFace> partners = deck ? deck->partners_of(shown, most_partners) : std::vector<WordFace>();
    const Entry meaning = parse_entry(shown.text, shown.lang);
    for (const KnownWord& other : neighbours) {
        for (const Side side : {Side::term, Side::translation}) {
            const WordFace& face = other.face(side);
            if (share_a_language(face, shown) && can_mean_the_same(meaning, parse_entry(face.text, face.lang))) {
                partners.push_back(other.face(opposite(side)));
            }
        }
    }
    std::vector<std::string> answers{word.face(asked_for).text};
    for (const WordFace& partner : partners) {
        if (share_a_language(partner, word.face(asked_for)) && partner.text != answers.front()) {
            answers.push_back(partner.text);
        }
    }
    return answers;
}

proto::Question WordToAsk::question(std::span<const KnownWord> beside, std::mt19937_64& random) const {
    const rules::Asking asked{prompt(), answer()};
    std::vector<rules::Asking> others;
    for (const std::span<const KnownWord> met : {beside, std::span(neighbours)}) {
        for (const KnownWord& other : met) {
            add_if_alike(others, asked.answer, other.face(asked_for), other.face(opposite(asked_for)), true);
        }
    }
    if (deck && may_show_deck) {
        add_from_deck(others, random);
    }
    return {id_text(word.id(), word.language), asked.prompt, asked.answer.lang,
            rules::choices_for(asked, accepted(), others, word.mix_ups, random)};
}

void WordToAsk::add_from_deck(std::vector<rules::Asking>& others, std::mt19937_64& random) const {
    constexpr int most_sampled = 80;
    const int size = deck->set().size;
    std::vector<int> pairs;
    pairs.reserve(most_sampled);
    for (int count = 0; count < std::min(size, most_sampled); ++count) {
        pairs.push_back(size <= most_sampled ? count : std::uniform_int_distribution(0, size - 1)(random));
    }
    const WordFace& wanted = word.face(asked_for);
    for (const std::string& mix_up : word.mix_ups) {
        for (const Side side : {Side::term, Side::translation}) {
            std::ranges::copy(deck->graph().index_of(side).pairs_like(parse_entry(mix_up, wanted.lang), 1),
                              std::back_inserter(pairs));
        }
    }
    for (const int pair : pairs) {
        add_if_alike(others, wanted, deck->face(pair, asked_for), deck->face(pair, opposite(asked_for)), false);
    }
}

rules::Marking WordToAsk::mark(proto::AnswerStyle style, const std::string& given) const {
    const std::string& language = word.face(asked_for).lang;
    if (style == proto::AnswerStyle::choice) {
        return rules::mark_chosen(given, accepted(), language);
    }
    std::optional<rules::Vocabulary> met;
    return rules::mark_typed(given, accepted(), language, [&]() -> const rules::Vocabulary& {
        if (!deck && !met) {
            met.emplace();
            for (const KnownWord& other : neighbours) {
                met->add(other.term);
                met->add(other.translation);
            }
        }
        return met ? *met : deck->vocabulary();
    });
}

Result<WordToAsk> word_named(const std::string& id, const rules::Deck* deck, Tables& tables, const UserId& user) {
    const auto [word, language] = id_from(id);
    if (const std::optional<int> pair = deck != nullptr ? deck->find(word) : std::nullopt) {
        return WordToAsk(tables, user, word_in(*deck, *pair), Side::translation);
    }
    const std::optional<KnownWord> known = tables.words.find(user, word, language);
    if (!known) {
        return no_such_word();
    }
    return WordToAsk(tables, user, *known, deck != nullptr ? Side::translation : learnt_side(*known));
}

Error no_such_word() {
    return {ErrorCode::not_found, msg::no_such_word, "word"};
}

} // namespace pairlez::app
