#pragma once

#include "common/words/word_set.hpp"
#include "proto/fields.hpp"

namespace pairlez::proto {

struct SetList {
    std::vector<SetSummary> sets;
    std::optional<std::string> next;
};
BOOST_DESCRIBE_STRUCT(SetList, (), (sets, next))

struct OneSet {
    WordSet set;
};
BOOST_DESCRIBE_STRUCT(OneSet, (), (set))

struct SetsList : Paged {
    static constexpr RequestType type{"sets.list", Access::readers, Lane::slow};
    using Reply = SetList;
    std::optional<std::string> language;
    std::optional<std::string> known; ///< Adds the built-in sets that teach English to speakers of that language.
};
BOOST_DESCRIBE_STRUCT(SetsList, (Paged), (language, known))

struct SetsGet {
    static constexpr RequestType type{"sets.get", Access::readers, Lane::slow};
    using Reply = OneSet;
    SetId set;
};
BOOST_DESCRIBE_STRUCT(SetsGet, (), (set))

struct SetsCreate {
    static constexpr RequestType type{"sets.create", Access::players, Lane::slow};
    using Reply = OneSet;
    std::string name;
    std::string from;
    std::string to;
    std::vector<WordPair> pairs;
    std::optional<std::string> language;
    std::optional<bool> private_;
};
BOOST_DESCRIBE_STRUCT(SetsCreate, (), (name, from, to, pairs, language, private_))

struct SetsUpdate {
    static constexpr RequestType type{"sets.update", Access::players, Lane::slow};
    using Reply = OneSet;
    SetId set;
    int revision = 0;
    std::optional<std::string> name;
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::optional<std::vector<WordPair>> pairs;
    std::optional<std::string> language;
    std::optional<bool> private_;
    std::optional<bool> with_notes; ///< Without it, a pair keeps the stored note, example and media that it lacks.
};
BOOST_DESCRIBE_STRUCT(SetsUpdate, (), (set, revision, name, from, to, pairs, language, private_, with_notes))

struct SetsDelete {
    static constexpr RequestType type{"sets.delete", Access::players, Lane::slow};
    using Reply = Done;
    SetId set;
};
BOOST_DESCRIBE_STRUCT(SetsDelete, (), (set))

} // namespace pairlez::proto
