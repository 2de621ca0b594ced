#include "server/app/classes/class_changes.hpp"

#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/base/text.hpp"
#include "server/app/access/admin_errors.hpp"
#include "server/app/access/audit.hpp"
#include "server/app/lessons/lessons.hpp"
#include "server/app/lessons/name_set.hpp"

#include <fmt/format.h>

namespace pairlez::app {
namespace {

Result<std::vector<std::string>> checked_names(const std::vector<std::string>& given, const char* field) {
    std::vector<std::string> names;
    for (const std::string& each : given) {
        const Result<std::string> name = checked_name(each);
        if (!name) {
            return Error(ErrorCode::bad_request, msg::fault_in_name(names.size() + 1, name.error().reason()), field);
        }
        names.push_back(*name);
    }
    return names;
}

std::optional<Error> refusal_if_overfull(std::size_t pupils) {
    if (pupils <= limits::pupils_in_a_class) {
        return std::nullopt;
    }
    return Error(ErrorCode::bad_request, msg::too_many_pupils(limits::pupils_in_a_class));
}

/// Puts pupils into one class, where no two slips may look alike.
class Enrolment {
public:
    explicit Enrolment(const proto::SchoolClass& into) : class_(into.id) {
        for (const proto::Pupil& pupil : into.pupils) {
            names_.add(pupil.name);
        }
    }

    void add(Tables& tables, proto::Pupil pupil, Millis now) {
        pupil.name = names_.add_unlike(pupil.name);
        tables.classes.save_pupil(class_, pupil, now);
    }

private:
    ClassId class_;
    NameSet names_;
};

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
        return Error(ErrorCode::bad_request, msg::too_many_classes(limits::classes));
    }
    if (auto refusal = refusal_if_overfull(saved->pupils.size() + (change.add ? change.add->size() : 0))) {
        return refusal;
    }
    const Result<std::string> name = checked_name(change.name.value_or(saved->name));
    const auto names = checked_names(change.add.value_or(std::vector<std::string>()), is_new ? "pupils" : "add");
    if (!name || !names) {
        return name ? names.error() : name.error();
    }
    tables.classes.save(teacher, saved->id, *name);
    Enrolment enrolment(*saved);
    for (std::size_t index = 0; index < names->size(); ++index) {
        enrolment.add(tables, {fresh[index].id, (*names)[index], fresh[index].code}, now);
    }
    return std::nullopt;
}

Result<std::vector<std::string>> numbered_names(const std::vector<std::string>& pupils) {
    if (auto refusal = refusal_if_overfull(pupils.size())) {
        return *refusal;
    }
    auto names = checked_names(pupils, "pupils");
    if (names) {
        NameSet listed;
        for (std::string& name : *names) {
            name = listed.add_unlike(name);
        }
    }
    return names;
}

Result<std::string> import_class(Tables& tables, const proto::AdminImportClass& request, const ClassId& fresh_class,
                                 const std::vector<proto::Pupil>& fresh, Millis now, proto::Belongings& added) {
    const std::optional<Account> teacher = tables.users.find(request.user);
    if (!teacher || !is_teacher(teacher->user)) {
        return teacher ? Error(ErrorCode::bad_request, msg::classes_need_teacher, "user") : no_such_user();
    }
    const std::vector<proto::SchoolClass> own = tables.classes.of(request.user).classes;
    const auto same =
        std::ranges::find(own, text::key(request.name), [](const auto& each) { return text::key(each.name); });
    const bool is_new = same == own.end();
    std::set<std::string> enrolled;
    for (const proto::Pupil& pupil : is_new ? std::span<const proto::Pupil>() : same->pupils) {
        enrolled.insert(text::key(pupil.name));
    }
    proto::ClassUpdate change{is_new ? fresh_class : same->id, is_new ? request.name : same->name,
                              std::vector<std::string>()};
    std::ranges::copy_if(request.pupils, std::back_inserter(change.add.value()),
                         [&](const std::string& name) { return is_new || !enrolled.contains(text::key(name)); });
    if (auto refusal = save_class(tables, request.user, change, is_new, fresh, now)) {
        return *refusal;
    }
    added = {.classes = is_new ? 1 : 0, .pupils = static_cast<int>(change.add.value().size())};
    return fmt::format("{} of {}, adding {}", change.name.value(), label_of(teacher->user), added.pupils);
}

std::optional<Error> update_pupils(Tables& tables, const UserId& teacher, const proto::PupilsUpdate& change,
                                   const std::vector<std::string>& codes, Millis now) {
    if (change.names && change.names->size() != change.pupils.size()) {
        return Error(ErrorCode::bad_request, msg::one_name_each, "names");
    }
    proto::Classes own = tables.classes.of(teacher);
    const auto names = checked_names(change.names.value_or(std::vector<std::string>()), "names");
    if (!names) {
        return names.error();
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
    std::map<ClassId, Enrolment> enrolments;
    for (const auto& [into, pupil] : changed) {
        const proto::SchoolClass& school_class = *std::ranges::find(own.classes, into, &proto::SchoolClass::id);
        enrolments.try_emplace(into, school_class).first->second.add(tables, pupil, now);
    }
    return std::nullopt;
}

Result<std::string> hand_over(Tables& tables, const proto::AdminHandOver& request, proto::Belongings& moved) {
    const std::optional<Account> from = tables.users.find(request.user);
    const std::optional<Account> to = tables.users.find(request.to);
    if (!from || !to) {
        return no_such_user();
    }
    if (!is_teacher(to->user) || request.to == request.user) {
        return Error(ErrorCode::bad_request, msg::classes_need_teacher, "to");
    }
    std::vector<proto::SchoolClass> classes = tables.classes.of(request.user).classes;
    std::erase_if(classes, [&](const proto::SchoolClass& each) {
        return request.class_name && text::key(each.name) != text::key(*request.class_name);
    });
    const std::vector<proto::ArchivedClass> archived =
        request.class_name ? std::vector<proto::ArchivedClass>() : tables.classes.of(request.user).archived;
    if (classes.empty() && archived.empty()) {
        return Error(ErrorCode::not_found, request.class_name ? msg::teacher_lacks_class(from->user.name)
                                                              : msg::teacher_has_no_classes(from->user.name));
    }
    if (tables.classes.of(request.to).classes.size() + classes.size() > limits::classes) {
        return Error(ErrorCode::bad_request, msg::teacher_class_limit(limits::classes), "to");
    }
    for (const proto::ArchivedClass& each : archived) {
        classes.push_back(tables.classes.find(each.id).value());
    }
    moved = {.classes = static_cast<int>(classes.size())};
    std::vector<std::string> names;
    for (const proto::SchoolClass& each : classes) {
        moved.pupils += static_cast<int>(each.pupils.size());
        moved.lessons += tables.classes.count_lessons(each.id);
        names.push_back(each.name);
        tables.classes.hand_over(each.id, request.to);
    }
    return fmt::format("{} from {} to {}", fmt::join(names, ", "), label_of(from->user), label_of(to->user));
}

Result<proto::Belongings> belongings_of_pupils(Tables& tables, const UserId& teacher,
                                               const proto::PupilsBelongings& request) {
    const proto::Classes own = tables.classes.of(teacher);
    proto::Belongings sum;
    std::set<UserId> pupils;
    if (request.class_) {
        const std::optional<proto::SchoolClass> whole = class_among(own, request.class_);
        if (!whole) {
            return no_such_class();
        }
        std::ranges::transform(whole->pupils, std::inserter(pupils, pupils.end()), &proto::Pupil::id);
        sum = {.classes = 1, .lessons = tables.classes.count_lessons(whole->id)};
    } else if (request.pupils) {
        pupils.insert(request.pupils->begin(), request.pupils->end());
    }
    for (const UserId& pupil : pupils) {
        if (class_of(own, pupil) == nullptr) {
            return no_such_pupil();
        }
        const proto::Belongings theirs = tables.belongings.count(pupil);
        sum.games += theirs.games;
        sum.words += theirs.words;
        ++sum.pupils;
    }
    return sum;
}

const proto::SchoolClass* class_of(const proto::Classes& classes, const UserId& pupil) {
    const auto found = std::ranges::find_if(classes.classes, [&](const proto::SchoolClass& each) {
        return std::ranges::count(each.pupils, pupil, &proto::Pupil::id) > 0;
    });
    return found == classes.classes.end() ? nullptr : &*found;
}

Error no_such_pupil() {
    return {ErrorCode::not_found, msg::no_such_pupil, "pupils"};
}

} // namespace pairlez::app
