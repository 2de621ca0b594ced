#pragma once

#include "common/users/user.hpp"
#include "common/words/word_set.hpp"
#include "proto/account.hpp"
#include "proto/scores.hpp"

namespace pairlez::proto {

struct Pupil {
    UserId id;
    std::string name;
    std::string code;
};
BOOST_DESCRIBE_STRUCT(Pupil, (), (id, name, code))

/// What a class's next lesson is to start with.
struct NextLesson {
    SetId set;
    std::vector<WordPair> words;
};
BOOST_DESCRIBE_STRUCT(NextLesson, (), (set, words))

struct SchoolClass {
    ClassId id;
    std::string name;
    std::vector<Pupil> pupils;
    std::optional<NextLesson> next_lesson;
};
BOOST_DESCRIBE_STRUCT(SchoolClass, (), (id, name, pupils, next_lesson))

struct KeptApart {
    User one;
    User other;
};
BOOST_DESCRIBE_STRUCT(KeptApart, (), (one, other))

struct ArchivedClass {
    ClassId id;
    std::string name;
    std::string year;
};
BOOST_DESCRIBE_STRUCT(ArchivedClass, (), (id, name, year))

/// All of a teacher's, after any change.
struct Classes {
    std::vector<SchoolClass> classes;
    std::vector<KeptApart> apart;
    std::vector<ArchivedClass> archived; ///< Only their gradebooks and reports can be read.
};
BOOST_DESCRIBE_STRUCT(Classes, (), (classes, apart, archived))

struct ClassList {
    static constexpr RequestType type{"class.list", Access::teachers, Lane::quick};
    using Reply = Classes;
};
BOOST_DESCRIBE_STRUCT(ClassList, (), ())

struct ClassCreate {
    static constexpr RequestType type{"class.create", Access::teachers, Lane::quick};
    using Reply = Classes;
    std::string name;
    std::vector<std::string> pupils; ///< Names.
};
BOOST_DESCRIBE_STRUCT(ClassCreate, (), (name, pupils))

struct ClassUpdate {
    static constexpr RequestType type{"class.update", Access::teachers, Lane::quick};
    using Reply = Classes;
    ClassId class_;
    std::optional<std::string> name;
    std::optional<std::vector<std::string>> add;
};
BOOST_DESCRIBE_STRUCT(ClassUpdate, (), (class_, name, add))

/// It is kept until the class next has a lesson.
struct ClassPlan : NextLesson {
    static constexpr RequestType type{"class.plan", Access::teachers, Lane::slow};
    using Reply = Done;
    ClassId class_;
};
BOOST_DESCRIBE_STRUCT(ClassPlan, (NextLesson), (class_))

struct ClassDelete {
    static constexpr RequestType type{"class.delete", Access::teachers, Lane::quick};
    using Reply = Classes;
    ClassId class_;
};
BOOST_DESCRIBE_STRUCT(ClassDelete, (), (class_))

struct PupilsUpdate {
    static constexpr RequestType type{"pupils.update", Access::teachers, Lane::quick};
    using Reply = Classes;
    std::vector<UserId> pupils;
    std::optional<std::vector<std::string>> names; ///< One for each.
    std::optional<ClassId> class_;
    std::optional<bool> new_codes;
};
BOOST_DESCRIBE_STRUCT(PupilsUpdate, (), (pupils, names, class_, new_codes))

struct PupilsDelete {
    static constexpr RequestType type{"pupils.delete", Access::teachers, Lane::quick};
    using Reply = Classes;
    std::vector<UserId> pupils;
};
BOOST_DESCRIBE_STRUCT(PupilsDelete, (), (pupils))

/// What deleting the class, or else those pupils, would take.
struct PupilsBelongings {
    static constexpr RequestType type{"pupils.belongings", Access::teachers, Lane::slow};
    using Reply = Belongings;
    std::optional<ClassId> class_;
    std::optional<std::vector<UserId>> pupils;
};
BOOST_DESCRIBE_STRUCT(PupilsBelongings, (), (class_, pupils))

struct PupilsApart {
    static constexpr RequestType type{"pupils.apart", Access::teachers, Lane::quick};
    using Reply = Classes;
    UserId one;
    UserId other;
    bool apart = true;
};
BOOST_DESCRIBE_STRUCT(PupilsApart, (), (one, other, apart))

struct PupilsStats : StatsGet {
    static constexpr RequestType type{"pupils.stats", Access::teachers, Lane::slow};
    using Reply = Statistics;
    UserId pupil;
};
BOOST_DESCRIBE_STRUCT(PupilsStats, (StatsGet), (pupil))

struct WeakWords {
    std::vector<WordRow> words; ///< Hardest first, summed over the class.
};
BOOST_DESCRIBE_STRUCT(WeakWords, (), (words))

/// The words of a set that anyone in the class has missed.
struct ClassWeakest {
    static constexpr RequestType type{"class.weakest", Access::teachers, Lane::slow};
    using Reply = WeakWords;
    ClassId class_;
    SetId set;
};
BOOST_DESCRIBE_STRUCT(ClassWeakest, (), (class_, set))

} // namespace pairlez::proto
