#pragma once

#include "proto/lessons.hpp"
#include "proto/school.hpp"
#include "server/app/ports/paging.hpp"
#include "server/rules/word_id.hpp"

#include <map>

/// The tables of classes and lessons. See tables.hpp.
namespace pairlez::app {

struct EnrolledPupil {
    UserId user;
    ClassId class_id;
    UserId teacher;
};

struct TaughtClass : proto::SchoolClass {
    UserId teacher;
    std::optional<std::string> year; ///< Once it has been archived.
};

/// How a class has done at one word.
struct ClassTally {
    int matches = 0;
    int chances = 0;
    int recalls = 0;
    int answers = 0;
    int wrong_answers = 0;
};

class ClassTable {
public:
    virtual ~ClassTable() = default;

    /// Classes oldest first, and their pupils in the order in which they were added.
    virtual proto::Classes of(const UserId& teacher) = 0;

    /// Archived or not.
    virtual std::optional<TaughtClass> find(const ClassId& id) = 0;
    virtual std::optional<ClassId> class_of(const UserId& pupil) = 0;
    virtual std::map<rules::WordId, ClassTally> tallies(const ClassId& id, const std::string& language) = 0;

    /// Every teacher's, by teacher and name.
    virtual std::vector<proto::ClassRow> all() = 0;

    /// A new class, or a new name.
    virtual void save(const UserId& teacher, const ClassId& id, const std::string& name) = 0;

    /// Without words, it forgets the plan.
    virtual void plan(const ClassId& id, const proto::NextLesson& next) = 0;

    /// Deletes the class with its closed lessons. Its pupils must have been deleted first.
    virtual void remove(const ClassId& id) = 0;

    /// Gives it to another teacher, with its pupils, its lessons and the pupils who are kept apart.
    virtual void hand_over(const ClassId& id, const UserId& teacher) = 0;
    virtual int count_lessons(const ClassId& id) = 0;

    /// Makes the user if they are new. A new code revokes their tokens.
    virtual void save_pupil(const ClassId& in, const proto::Pupil& pupil, Millis now) = 0;

    /// Archives every class that is not yet, and the lessons without a class. Their assignments close.
    virtual void archive(const std::string& year) = 0;
    virtual void restore(const ClassId& id) = 0;

    /// These two are about the year's lessons that had no class, and give their number.
    virtual int restore_lessons(const std::string& year) = 0;
    virtual int remove_lessons(const std::string& year) = 0;

    /// An archived class's codes are nobody's.
    virtual std::optional<EnrolledPupil> pupil_with_code(const std::string& code) = 0;
    virtual void keep_apart(const UserId& teacher, const UserId& one, const UserId& other, bool apart) = 0;
};

struct LessonRecord {
    std::string code;
    User teacher;
    std::optional<ClassId> class_id;
    proto::LessonSettings settings;
    bool board_is_fixed = false;
    std::string set_name;
    std::string language;
    int round = 0;
    int checks = 0;
    bool is_checking = false;
    Millis created_at{};
    Millis active_at{}; ///< When the teacher last did anything.
    bool is_open = true;
};

/// A guest is `replaced` when they went away without playing, and someone else has taken their place. A `team` is
/// a stand-in for half of the class, at the projector. `deleted` is never stored.
BOOST_DEFINE_ENUM_CLASS(Membership, attending, left, removed, replaced, team, deleted)

struct Attendee {
    User user; ///< With the name that they have in this lesson.
    Membership membership = Membership::attending;
    std::optional<int> team;
};

/// One of a lesson's games, as far as pairing, standings and the live view need it.
struct LessonGame {
    GameId id;
    int round = 0;
    std::string room;            ///< Empty for the part that a pupil played before the computer took over.
    std::array<UserId, 2> users; ///< Empty for the computer, and for anyone who is gone.
    std::array<int, 2> scores{};
    int pairs = 0;
    Millis played{};
    bool is_over = false;
};

class LessonTable {
public:
    virtual ~LessonTable() = default;

    virtual void save(const LessonRecord& lesson) = 0;
    virtual std::optional<LessonRecord> find(const std::string& code) = 0;
    virtual std::vector<LessonRecord> open() = 0;

    /// Newest first. `code` picks one. Without a teacher, everyone's.
    virtual Rows<proto::LessonRow> list(const std::optional<UserId>& teacher, const std::optional<ClassId>& of_class,
                                        const std::optional<std::string>& code, Page page) = 0;

    /// A pupil who is no longer attending loses their tokens.
    virtual void save_attendee(const std::string& code, const Attendee& attendee) = 0;
    virtual void drop_attendee(const std::string& code, const UserId& user) = 0;
    virtual bool has_taught(const UserId& teacher, const UserId& user) = 0;

    /// These two give the oldest first.
    virtual std::vector<Attendee> attendees(const std::string& code) = 0;
    virtual std::vector<LessonGame> games(const std::string& code) = 0;

    /// Today's. None stands for the whole set.
    virtual std::vector<WordPair> words(const std::string& code) = 0;
    virtual void save_words(const std::string& code, const std::vector<WordPair>& words) = 0;
};

} // namespace pairlez::app
