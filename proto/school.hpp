#pragma once

#include "proto/classes.hpp"
#include "proto/lesson_reports.hpp"

/// What an admin does with every teacher's classes.
namespace pairlez::proto {

struct ClassRow {
    ClassId id;
    std::string name;
    User teacher;
    int pupils = 0;
    std::optional<std::string> year; ///< Once it has been archived.
};
BOOST_DESCRIBE_STRUCT(ClassRow, (), (id, name, teacher, pupils, year))

struct ClassRows {
    std::vector<ClassRow> classes;
};
BOOST_DESCRIBE_STRUCT(ClassRows, (), (classes))

struct AdminClasses {
    static constexpr RequestType type{"admin.classes", Access::admins, Lane::slow};
    using Reply = ClassRows;
};
BOOST_DESCRIBE_STRUCT(AdminClasses, (), ())

struct AdminLessons : Paged {
    static constexpr RequestType type{"admin.lessons", Access::admins, Lane::slow};
    using Reply = LessonRows;
};
BOOST_DESCRIBE_STRUCT(AdminLessons, (Paged), ())

struct AdminAssignments : Paged {
    static constexpr RequestType type{"admin.assignments", Access::admins, Lane::slow};
    using Reply = AssignmentRows;
};
BOOST_DESCRIBE_STRUCT(AdminAssignments, (Paged), ())

/// Makes the class unless the teacher has one of that name, and adds the pupils that it lacks.
struct AdminImportClass {
    static constexpr RequestType type{"admin.import_class", Access::admins, Lane::slow};
    using Reply = Belongings;
    UserId user;
    std::string name;
    std::vector<std::string> pupils;
};
BOOST_DESCRIBE_STRUCT(AdminImportClass, (), (user, name, pupils))

struct AdminArchiveYear {
    static constexpr RequestType type{"admin.archive_year", Access::admins, Lane::slow};
    using Reply = Belongings;
    std::string year; ///< Any name, such as "2026-27".
};
BOOST_DESCRIBE_STRUCT(AdminArchiveYear, (), (year))

struct AdminRestoreYear {
    static constexpr RequestType type{"admin.restore_year", Access::admins, Lane::slow};
    using Reply = Belongings;
    std::string year;
    std::optional<std::string> class_name; ///< By default, all of the year's classes.
};
BOOST_DESCRIBE_STRUCT(AdminRestoreYear, (), (year, class_name))

struct AdminDeleteYear {
    static constexpr RequestType type{"admin.delete_year", Access::admins, Lane::slow};
    using Reply = Belongings;
    std::string year;
};
BOOST_DESCRIBE_STRUCT(AdminDeleteYear, (), (year))

} // namespace pairlez::proto
