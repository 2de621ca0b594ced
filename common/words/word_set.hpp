#pragma once

#include "common/base/ids.hpp"
#include "common/base/result.hpp"

#include <boost/describe/class.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pairlez {

struct WordPair {
    std::string term;
    std::string translation;
    std::optional<std::string> note;
    std::optional<std::string> example;
    std::optional<std::string> term_image; ///< These four are media ids.
    std::optional<std::string> term_audio;
    std::optional<std::string> translation_image;
    std::optional<std::string> translation_audio;
    bool operator==(const WordPair&) const = default;
};
BOOST_DESCRIBE_STRUCT(WordPair, (),
                      (term, translation, note, example, term_image, term_audio, translation_image, translation_audio))

struct SetSummary {
    SetId id;
    std::string name;
    std::string from;
    std::string to;
    std::string language; ///< The one being learnt.
    int size = 0;
    int revision = 0;
    bool builtin = false;
    bool private_ = false;
    std::optional<UserId> owner;
    std::optional<int> pictures; ///< How many pairs have one, if any has.
    std::optional<int> recordings;
};
BOOST_DESCRIBE_STRUCT(SetSummary, (),
                      (id, name, from, to, language, size, revision, builtin, private_, owner, pictures, recordings))

struct WordSet : SetSummary {
    std::vector<WordPair> pairs;
};
BOOST_DESCRIBE_STRUCT(WordSet, (SetSummary), (pairs))

/// The set as it is stored (text cleaned, repeats dropped, its counts and language filled in), or what is wrong with
/// it.
Result<WordSet> checked_set(WordSet set);

/// The pair as it is stored: its text cleaned, and without a note or an example that is blank.
WordPair cleaned(const WordPair& pair);

/// Equal for pairs that differ only in case, spacing or Unicode form.
std::string pair_key(const WordPair& pair);

/// What the pair counts for against limits::set_bytes.
std::size_t size_as_json(const WordPair& pair);

/// The shape of a BCP 47 tag: two to eight letters, then subtags of up to eight letters or digits.
bool is_language_tag(std::string_view tag);

/// "fr" for "fr-CA".
std::string primary_subtag(std::string_view language_tag);

} // namespace pairlez
