#pragma once

#include <string>
#include <string_view>

/// What a single cell of a class list holds.
namespace pairlez::wordlist {

/// The name in a cell, without a bullet or a number before it, or a date, an id or an e-mail address after it.
std::string name_in(std::string_view cell);

/// What a header's cell says that its column holds.
enum class NameLabel {
    none,
    first_name,
    surname,
    name, ///< "Nom" is the surname beside "Prénom", "Nome" the first name beside "Cognome", and either is whole alone.
    full_name ///< Also "Pupil" and its like.
};

NameLabel name_label_of(std::string_view cell);

/// What a header's cell says about a column of a school's list, other than that it has pupils.
enum class SchoolLabel { none, teacher, teachers_surname, school_class };

SchoolLabel school_label_of(std::string_view cell);

/// A gender, a form of address, or a yes or no.
bool is_personal_detail(std::string_view cell);

/// Such as "Class 7B" or "Teacher: Ms Rossi".
bool is_class_title(std::string_view cell);

/// Such as "Liste des élèves", but also a pupil called List.
bool starts_like_class_title(std::string_view cell);

/// What name_in() leaves of "Total" or "28 élèves".
bool is_count_of_pupils(std::string_view name);

} // namespace pairlez::wordlist
