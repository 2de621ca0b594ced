#include "common/wordlist/pupils/name_text.hpp"

#include "common/wordlist/support/strings.hpp"
#include "common/wordlist/text/lines.hpp"

namespace pairlez::wordlist {
namespace {

// All as folded() gives them.
constexpr std::string_view first_name_words =
    "first firstname forename forenames given givenname prenom prenoms vorname";
constexpr std::string_view surname_words = "last lastname surname surnames family familyname famille cognome nachname";
constexpr std::string_view name_words = "name names nom noms nome nomi";
constexpr std::string_view full_name_words =
    "full fullname complet completo nominativo student students studentname pupil pupils learner eleve eleves "
    "etudiant etudiants alunno alunna alunni studente studenti allievo allievi";
constexpr std::string_view linking_words =
    "and of the s legal child enfant de d l du des et usage usuel e di del dell dello a";
constexpr std::string_view detail_words =
    "m f h g x male female boy girl other masculin feminin garcon fille homme femme maschio femmina maschile "
    "femminile mr mrs ms miss mme mlle yes no oui non si true false vrai faux vero falso";
constexpr std::string_view class_title_words =
    "class classe list liste lista elenco register registro roster year annee anno group groupe gruppo form teacher "
    "professeur enseignant enseignante docente insegnante school ecole college lycee scuola total totale effectif";
constexpr std::string_view count_words = "total totale effectif pupils students eleves alunni studenti";
constexpr std::string_view birth_words = "born dob ne nee le nato nata il";

Cells folded_words(std::string_view cell) {
    std::string plain = replaced(folded(cell), "’", " ");
    std::ranges::replace_if(plain, [](char c) { return contains("_*#':.,;/&+()[]-", {&c, 1}); }, ' ');
    Cells words;
    for (std::string_view rest = plain; !rest.empty();) {
        if (const std::string_view word = take_until(rest, " "); !word.empty()) {
            words.emplace_back(word);
        }
    }
    return words;
}

bool is_address_or_number(std::string_view word) {
    constexpr std::ptrdiff_t digits_of_an_id = 4;
    const std::string_view bare = word.substr(std::min(word.find_first_not_of("([<+#"), word.size()));
    return (contains(word, "@") && contains(word, ".")) || contains(word, "://") ||
           (!bare.empty() && is_digit(bare[0])) || std::ranges::count_if(word, is_digit) >= digits_of_an_id;
}

bool is_only_signs(std::string_view word) {
    return is_listed(word, "- – — : , ; | / • *");
}

/// "Ada 2" is the second Ada.
bool is_namesake_number(std::string_view word) {
    return word.size() <= 3 && std::ranges::all_of(word, is_digit);
}

/// "1.Élise" has no space after its number.
std::string_view without_marker(std::string_view text) {
    const auto end = text.find_first_not_of("0123456789");
    const bool is_numbered = end > 0 && end != std::string_view::npos && (text[end] == '.' || text[end] == ')');
    return text.substr(is_numbered && has_letter(text.substr(end, 3)) ? end + 1 : marker_length(text));
}

} // namespace

std::string name_in(std::string_view cell) {
    const std::string spaced = single_spaced(clipped(trimmed(cell), limits::kib));
    const auto words = split(trimmed(without_marker(spaced)), " ", limits::kib);
    const auto first = std::ranges::find_if(
        words, [](std::string_view word) { return !is_address_or_number(word) && !is_only_signs(word); });
    auto last = std::find_if(first, words.end(), is_address_or_number);
    if (words.end() - last == 1 && is_namesake_number(*last)) {
        ++last;
    }
    // "Ada Li, née le 3 mai". Two words are left alone, since Le and Born are surnames too.
    const bool is_cut = last != words.end();
    while (last != first &&
           (is_only_signs(last[-1]) || (is_cut && last - first > 2 && last[-1] != "Le" && last[-1] != "Born" &&
                                        is_listed(replaced(folded(last[-1]), "(", ""), birth_words)))) {
        --last;
    }
    std::string name;
    std::for_each(first, last, [&](std::string_view word) { name.append(name.empty() ? "" : " ").append(word); });
    name.erase(name.find_last_not_of(",;") + 1);
    return has_letter(name) ? text::clean(printable(name)) : "";
}

NameLabel name_label_of(std::string_view cell) {
    const Cells words = folded_words(cell);
    const auto has = [&](std::string_view known) {
        return std::ranges::any_of(words, [&](const std::string& word) { return is_listed(word, known); });
    };
    const bool first = has(first_name_words);
    const bool last = has(surname_words);
    const auto is_known = [&](const std::string& word) {
        return is_listed(word, first_name_words) || is_listed(word, surname_words) || is_listed(word, name_words) ||
               is_listed(word, full_name_words) || is_listed(word, linking_words) || (first && word == "1");
    };
    if (!std::ranges::all_of(words, is_known)) {
        return NameLabel::none; // Such as "Parent's name" or "Student ID".
    }
    if ((first && (last || has("nom noms"))) || (last && has("nome nomi")) || has("full complet completo")) {
        return NameLabel::full_name;
    }
    if (first || last) {
        return first ? NameLabel::first_name : NameLabel::surname;
    }
    if (has(name_words)) {
        return NameLabel::name;
    }
    // "Student #" holds numbers, and "Pupil A" is a pupil.
    const bool is_person = has(full_name_words) && !contains(cell, "#") && (!has("a d e l s") || !contains(cell, " "));
    return is_person ? NameLabel::full_name : NameLabel::none;
}

SchoolLabel school_label_of(std::string_view cell) {
    constexpr std::string_view teacher_words =
        "teacher teachers tutor prof professeur enseignant enseignante docente insegnante";
    constexpr std::string_view class_words = "class classe form group groupe gruppo division sezione";
    const Cells words = folded_words(cell);
    const auto has = [&](std::string_view list) {
        return std::ranges::any_of(words, [&](const std::string& word) { return is_listed(word, list); });
    };
    if (has("email mail courriel id phone tel") || words.size() > 4) {
        return SchoolLabel::none;
    }
    if (has(teacher_words)) {
        return has(surname_words) ? SchoolLabel::teachers_surname : SchoolLabel::teacher;
    }
    return has(class_words) ? SchoolLabel::school_class : SchoolLabel::none;
}

bool is_personal_detail(std::string_view cell) {
    const Cells words = folded_words(cell);
    return words.size() == 1 && is_listed(words[0], detail_words);
}

bool starts_like_class_title(std::string_view cell) {
    const Cells words = folded_words(cell);
    return words.size() > 1 && is_listed(words[0], class_title_words);
}

bool is_class_title(std::string_view cell) {
    return is_heading(cell) || trimmed(cell).ends_with(':') ||
           (starts_like_class_title(cell) && (has_digit(cell) || contains(cell, ":")));
}

bool is_count_of_pupils(std::string_view name) {
    return is_listed(folded(name), count_words);
}

} // namespace pairlez::wordlist
