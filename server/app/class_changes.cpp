#include "server/app/class_changes.hpp"

#include "common/limits.hpp"
#include "common/text.hpp"
#include "server/app/lessons.hpp"

#include <fmt/core.h>

namespace pairlez::app {
namespace {

Result<std::vector<std::string>> checked_names(const std::vector<std::string>& given, const char* field) {
    std::vector<std::string> names;
    for (const std::string& each : given) {
        const Result<std::string> name = checked_name(each);
        if (!name) {
            return Error(ErrorCode::bad_request, fmt::format("Name {}: {}", names.size() + 1, name.error().message),
                         field);
        }
        names.push_back(*name);
    }
    return names;
}

std::optional<Error> refusal_if_overfull(std::size_t pupils) {
    if (pupils <= limits::pupils_in_a_class) {
        return std::nullopt;
    }
    return Error(ErrorCode::bad_request, fmt::format("A class can have at most {} pupils.", limits::pupils_in_a_class));
}

/// The slips of two pupils in one class must not look alike.
void enrol(Tables& tables, proto::SchoolClass& into, proto::Pupil pupil, Millis now) {
    std::set<std::string> taken;
    for (const proto::Pupil& other : into.pupils) {
        taken.insert(text::key(other.name));
    }
    pupil.name = unlike(taken, pupil.name);
    tables.classes.save_pupil(into.id, into.pupils.emplace_back(std::move(pupil)), now);
}

} // namespace

std::optional<Error> save_class(Tables& tables, const UserId& teacher, const proto::ClassUpdate& change, bool is_new,
                                const std::vector<proto::Pupil>& fresh, Millis now) {
    const proto::Classes own = tables.classes.of(teacher);
    std::optional<proto::SchoolClass> saved =
        is_new ? proto::SchoolClass{change.class_} : class_among(own, change.class_);
    if (!saved) {
        return no_such_class();
    }
    if (is_new && own.classes.size() >= limits::classes) {
        return Error(ErrorCode::bad_request,
                     fmt::format("You have {} classes, which is the most. Delete one first.", limits::classes));
    }
    const Result<std::string> name = checked_name(change.name.value_or(saved->name));
    const auto names = checked_names(change.add.value_or(std::vector<std::string>()), is_new ? "pupils" : "add");
    if (!name || !names) {
        return name ? names.error() : name.error();
    }
    if (auto refusal = refusal_if_overfull(saved->pupils.size() + names->size())) {
        return refusal;
    }
    tables.classes.save(teacher, saved->id, *name);
    for (std::size_t index = 0; index < names->size(); ++index) {
        enrol(tables, *saved, {fresh[index].id, (*names)[index], fresh[index].code}, now);
    }
    return std::nullopt;
}

std::optional<Error> update_pupils(Tables& tables, const UserId& teacher, const proto::PupilsUpdate& change,
                                   const std::vector<std::string>& codes, Millis now) {
    proto::Classes own = tables.classes.of(teacher);
    const auto names = checked_names(change.names.value_or(std::vector<std::string>()), "names");
    if (!names) {
        return names.error();
    }
    if (change.names && names->size() != change.pupils.size()) {
        return Error(ErrorCode::bad_request, "Give one name for each pupil.", "names");
    }
    // All are taken out first, so that two can swap names.
    std::vector<std::pair<ClassId, proto::Pupil>> changed;
    for (const UserId& id : change.pupils) {
        const proto::SchoolClass* from = class_of(own, id);
        if (from == nullptr) {
            return no_such_pupil();
        }
        std::vector<proto::Pupil>& classmates = own.classes[from - own.classes.data()].pupils;
        const auto pupil = std::ranges::find(classmates, id, &proto::Pupil::id);
        const std::size_t index = changed.size();
        changed.emplace_back(
            change.class_.value_or(from->id),
            proto::Pupil{id, change.names ? (*names)[index] : pupil->name, codes.empty() ? pupil->code : codes[index]});
        classmates.erase(pupil);
    }
    if (change.class_) {
        const std::optional<proto::SchoolClass> into = class_among(own, change.class_);
        if (auto refusal = into ? refusal_if_overfull(into->pupils.size() + changed.size()) : no_such_class()) {
            return refusal;
        }
    }
    for (const auto& [into, pupil] : changed) {
        enrol(tables, *std::ranges::find(own.classes, into, &proto::SchoolClass::id), pupil, now);
    }
    return std::nullopt;
}

const proto::SchoolClass* class_of(const proto::Classes& classes, const UserId& pupil) {
    const auto found = std::ranges::find_if(classes.classes, [&](const proto::SchoolClass& each) {
        return std::ranges::count(each.pupils, pupil, &proto::Pupil::id) > 0;
    });
    return found == classes.classes.end() ? nullptr : &*found;
}

Error no_such_pupil() {
    return {ErrorCode::not_found, "You have no such pupil.", "pupils"};
}

} // namespace pairlez::app
