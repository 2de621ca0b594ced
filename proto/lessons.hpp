#pragma once

#include "proto/games.hpp"
#include "proto/lesson_view.hpp"

namespace pairlez::proto {

struct OneLesson {
    LessonView lesson;
};
BOOST_DESCRIBE_STRUCT(OneLesson, (), (lesson))

struct LessonChanged {
    static constexpr std::string_view type = "lesson.changed";
    LessonView lesson;
};
BOOST_DESCRIBE_STRUCT(LessonChanged, (), (lesson))

/// Without a code, a request is about the teacher's newest open lesson.
struct AboutLesson {
    std::optional<std::string> code;
};
BOOST_DESCRIBE_STRUCT(AboutLesson, (), (code))

struct LessonCreate : LessonChange {
    static constexpr RequestType type{"lesson.create", Access::teachers, Lane::quick};
    using Reply = OneLesson;
    std::optional<ClassId> class_;
};
BOOST_DESCRIBE_STRUCT(LessonCreate, (LessonChange), (class_))

struct LessonConfigure : LessonChange, AboutLesson {
    static constexpr RequestType type{"lesson.configure", Access::teachers, Lane::quick};
    using Reply = OneLesson;
};
BOOST_DESCRIBE_STRUCT(LessonConfigure, (LessonChange, AboutLesson), ())

struct LessonGet : AboutLesson {
    static constexpr RequestType type{"lesson.get", Access::pupils, Lane::quick};
    using Reply = OneLesson;
};
BOOST_DESCRIBE_STRUCT(LessonGet, (AboutLesson), ())

struct LessonClose : AboutLesson {
    static constexpr RequestType type{"lesson.close", Access::teachers, Lane::quick};
    using Reply = Done;
};
BOOST_DESCRIBE_STRUCT(LessonClose, (AboutLesson), ())

struct LessonDoor {
    bool takes_codes = false; ///< It is for a class, whose pupils have codes.
    bool takes_names = false;
    bool is_assignment = false;
};
BOOST_DESCRIBE_STRUCT(LessonDoor, (), (takes_codes, takes_names, is_assignment))

/// What to ask someone who has the code of a lesson or an assignment.
struct LessonPeek {
    static constexpr RequestType type{"lesson.peek", Access::anyone, Lane::quick};
    using Reply = LessonDoor;
    std::string code;
};
BOOST_DESCRIBE_STRUCT(LessonPeek, (), (code))

struct LessonJoin {
    static constexpr RequestType type{"lesson.join", Access::pupils, Lane::quick};
    using Reply = OneLesson;
    std::string code;
};
BOOST_DESCRIBE_STRUCT(LessonJoin, (), (code))

struct LessonLeave {
    static constexpr RequestType type{"lesson.leave", Access::pupils, Lane::quick};
    using Reply = Done;
};
BOOST_DESCRIBE_STRUCT(LessonLeave, (), ())

struct LessonRename : AboutLesson {
    static constexpr RequestType type{"lesson.rename", Access::teachers, Lane::quick};
    using Reply = Done;
    UserId pupil;
    std::string name;
};
BOOST_DESCRIBE_STRUCT(LessonRename, (AboutLesson), (pupil, name))

struct LessonRemove : AboutLesson {
    static constexpr RequestType type{"lesson.remove", Access::teachers, Lane::quick};
    using Reply = Done;
    UserId pupil;
};
BOOST_DESCRIBE_STRUCT(LessonRemove, (AboutLesson), (pupil))

/// Lets someone who was removed join again.
struct LessonReadmit : AboutLesson {
    static constexpr RequestType type{"lesson.readmit", Access::teachers, Lane::quick};
    using Reply = Done;
    UserId pupil;
};
BOOST_DESCRIBE_STRUCT(LessonReadmit, (AboutLesson), (pupil))

/// Says that a guest is one of the class. Their results and their device become the pupil's.
struct LessonMerge : AboutLesson {
    static constexpr RequestType type{"lesson.merge", Access::teachers, Lane::quick};
    using Reply = Done;
    UserId guest;
    UserId pupil;
};
BOOST_DESCRIBE_STRUCT(LessonMerge, (AboutLesson), (guest, pupil))

struct LessonSetTeam : AboutLesson {
    static constexpr RequestType type{"lesson.set_team", Access::teachers, Lane::quick};
    using Reply = Done;
    UserId pupil;
    int team = 0;
};
BOOST_DESCRIBE_STRUCT(LessonSetTeam, (AboutLesson), (pupil, team))

struct LessonRound : AboutLesson {
    static constexpr RequestType type{"lesson.round", Access::teachers, Lane::quick};
    using Reply = Done;
};
BOOST_DESCRIBE_STRUCT(LessonRound, (AboutLesson), ())

struct LessonEndRound : AboutLesson {
    static constexpr RequestType type{"lesson.end_round", Access::teachers, Lane::quick};
    using Reply = Done;
};
BOOST_DESCRIBE_STRUCT(LessonEndRound, (AboutLesson), ())

struct LessonCheck : AboutLesson, TestPlan {
    static constexpr RequestType type{"lesson.check", Access::teachers, Lane::quick};
    using Reply = Done;
};
BOOST_DESCRIBE_STRUCT(LessonCheck, (AboutLesson, TestPlan), ())

struct LessonEndCheck : AboutLesson {
    static constexpr RequestType type{"lesson.end_check", Access::teachers, Lane::quick};
    using Reply = Done;
};
BOOST_DESCRIBE_STRUCT(LessonEndCheck, (AboutLesson), ())

struct TodaysWords {
    std::vector<LessonWord> words;
};
BOOST_DESCRIBE_STRUCT(TodaysWords, (), (words))

/// Today's words, or else the first of the set.
struct LessonWords : AboutLesson {
    static constexpr RequestType type{"lesson.words", Access::pupils, Lane::slow};
    using Reply = TodaysWords;
};
BOOST_DESCRIBE_STRUCT(LessonWords, (AboutLesson), ())

/// Starts a round of one game, between two teams who have no devices.
struct LessonBoard : AboutLesson {
    static constexpr RequestType type{"lesson.board", Access::teachers, Lane::quick};
    using Reply = Done;
    std::optional<std::vector<std::string>> names; ///< The two teams', for the report.
};
BOOST_DESCRIBE_STRUCT(LessonBoard, (AboutLesson), (names))

/// Turns a card of that game, for the team whose turn it is.
struct LessonFlip : GameFlip, AboutLesson {
    static constexpr RequestType type{"lesson.flip", Access::teachers, Lane::quick};
};
BOOST_DESCRIBE_STRUCT(LessonFlip, (GameFlip, AboutLesson), ())

/// A game against the computer, in the round that is on.
struct LessonPlay : AboutLesson {
    static constexpr RequestType type{"lesson.play", Access::pupils, Lane::quick};
    using Reply = Done;
    std::optional<UserId> pupil; ///< For the teacher to name. Without it, the caller plays.
};
BOOST_DESCRIBE_STRUCT(LessonPlay, (AboutLesson), (pupil))

struct LessonTakeOver : AboutLesson {
    static constexpr RequestType type{"lesson.take_over", Access::teachers, Lane::quick};
    using Reply = Done;
    UserId pupil;
};
BOOST_DESCRIBE_STRUCT(LessonTakeOver, (AboutLesson), (pupil))

struct LessonWatch : AboutLesson {
    static constexpr RequestType type{"lesson.watch", Access::teachers, Lane::quick};
    using Reply = RoomAndGame;
    GameId game;
};
BOOST_DESCRIBE_STRUCT(LessonWatch, (AboutLesson), (game))

struct LessonUnwatch {
    static constexpr RequestType type{"lesson.unwatch", Access::teachers, Lane::quick};
    using Reply = Done;
};
BOOST_DESCRIBE_STRUCT(LessonUnwatch, (), ())

} // namespace pairlez::proto
