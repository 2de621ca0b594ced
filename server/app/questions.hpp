#pragma once

#include "server/app/tables.hpp"

#include <map>
#include <random>

/// Setting the questions of a recall check, and knowing their answers. These run inside a storage job.
namespace pairlez::app {

/// The words of one of the user's ended games, weakest first.
Result<std::vector<KnownWord>> words_of_game(Tables& tables, const UserId& user, const GameId& game);

/// The longest overdue first.
std::vector<KnownWord> words_due(Tables& tables, const UserId& user, const std::optional<std::string>& language,
                                 Millis now, std::size_t most);

/// The side in the language being learnt, which is the one asked for.
const WordFace& answer_side(const KnownWord& word);

/// A question's `word`. It has the language too, since a pair may be learnt both ways round.
std::string id_text(rules::WordId word, const std::string& language);
std::pair<rules::WordId, std::string> id_from(const std::string& text);

class Examiner {
public:
    /// `beside` are the words that wrong choices should come from first.
    Examiner(Tables& tables, UserId user, std::vector<KnownWord> beside)
        : tables_(tables), user_(std::move(user)), beside_(std::move(beside)) {}

    /// The word's own answer, and then any other that its set or the user's history has for the same prompt.
    std::vector<std::string> accepted(const KnownWord& word);
    proto::Question question(const KnownWord& word, std::mt19937_64& random);

private:
    using Glossary = std::multimap<std::string, WordFace>;
    const Glossary& glossary_of(const SetId& id);

    Tables& tables_;
    UserId user_;
    std::vector<KnownWord> beside_;
    std::map<SetId, Glossary> glossaries_;
};

} // namespace pairlez::app
