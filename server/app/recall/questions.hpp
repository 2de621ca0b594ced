#pragma once

#include "server/app/ports/tables.hpp"
#include "server/app/rooms/deck_cache.hpp"
#include "server/rules/choices.hpp"
#include "server/rules/marking.hpp"

/// Setting recall questions, and knowing their answers.
namespace pairlez::app {

inline constexpr int questions_in_a_check = 10;

/// The words of one of the user's ended games, weakest first.
Result<std::vector<KnownWord>> words_of_game(Tables& tables, const UserId& user, const GameId& game);

/// A word, with all that is needed to ask it and to mark an answer.
struct WordToAsk {
    WordToAsk(KnownWord word, Side asked_for) : word(std::move(word)), asked_for(asked_for) {}

    /// Reads what the user's history has about it.
    WordToAsk(Tables& tables, const UserId& user, KnownWord word, Side asked_for);

    KnownWord word;
    Side asked_for;
    std::vector<KnownWord> neighbours; ///< In the user's history.
    SharedDeck deck;                   ///< Its set, unless that has gone or must stay secret.
    bool may_show_deck = false;        ///< Its owner may have changed the rest of it in private.
    bool may_show_media = false;
    bool has_left_its_set = false;

    /// As a client gets it, with the picture and the recording that its set has.
    WordFace face(Side side) const;
    WordFace prompt() const;
    WordFace answer() const { return face(asked_for); }

    /// With its note and its example. Null unless the user may read them.
    const WordPair* pair_in_deck() const;

    /// The word's own answer, and then any other that its set or the user's history has for the same prompt.
    std::vector<std::string> accepted() const;

    /// `beside` are further words that the user has met with it.
    proto::Question question(std::span<const KnownWord> beside, std::mt19937_64& random) const;

    rules::Marking mark(proto::AnswerStyle style, const std::string& given) const;

private:
    void add_from_deck(std::vector<rules::Asking>& others, std::mt19937_64& random) const;
};

/// The word with that id text: in the deck, asked from its term, or without a deck in the user's history.
Result<WordToAsk> word_named(const std::string& id, const rules::Deck* deck, Tables& tables, const UserId& user);

Error no_such_word();

} // namespace pairlez::app
