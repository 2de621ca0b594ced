#pragma once

#include "tests/support/world.hpp"

#include <set>

namespace pairlez::test {

/// The numbered pairs from `first` on.
inline Json words_from(int first, int count) {
    Json words = Json::array();
    for (int number = first; number < first + count; ++number) {
        words.push_back({{"term", "term " + std::to_string(number)}, {"translation", "mot " + std::to_string(number)}});
    }
    return words;
}

inline std::string right_answer_to(const Json& question) {
    const std::string prompt = question["prompt"]["text"];
    return "mot" + prompt.substr(prompt.find(' '));
}

/// One field of each row, which may be a path such as "work/right". Null where it is missing.
inline Json column_of(const Json& rows, const std::string& field) {
    const Json::json_pointer path('/' + field);
    Json values = Json::array();
    for (const Json& row : rows) {
        values.push_back(row.contains(path) ? row[path] : Json());
    }
    return values;
}

/// Answers what is left of a check or a test. `instead` has the answers that are not to be right, by their prompts.
inline void take_exercise(Person& pupil, const Json& exercise, const std::map<std::string, std::string>& instead = {}) {
    for (const Json& question : Json(pupil.call("review.start", {{"exercise", exercise}})["questions"])) {
        const auto other = instead.find(question["prompt"]["text"]);
        pupil.call("review.answer", {{"exercise", exercise},
                                     {"word", question["word"]},
                                     {"style", "typing"},
                                     {"answer", other == instead.end() ? right_answer_to(question) : other->second}});
    }
}

/// Does one sitting of an assignment, and gives how many words it had. Each prompt in `slips` is wrong the first time.
inline int learn_some(Person& pupil, const Json& assignment, std::set<std::string> slips = {}) {
    Json sitting = pupil.call("study.start", {{"exercise", assignment}})["sitting"];
    while (sitting.contains("step")) {
        const Json& step = sitting["step"];
        const bool slips_up = step["kind"] == "type" && slips.erase(step["prompt"]["text"]) > 0;
        sitting = pupil.call("study.answer", {{"sitting", sitting["id"]},
                                              {"step", step["number"]},
                                              {"answer", slips_up ? "rien" : right_answer_to(step)}})["sitting"];
    }
    return sitting["words"];
}

/// An open lesson, with the whole class in it.
struct Classroom {
    explicit Classroom(const std::vector<std::string>& names, Json settings = Json::object(),
                       app::Policy policy = {.max_rate = 0})
        : world(policy) {
        world.console().call("admin.set_role", {{"user", teacher.id()}, {"role", "teacher"}});
        made = teacher.call("class.create", {{"name", "7B"}, {"pupils", names}})["classes"][0];
        settings.update({{"set", teacher.create_set(20, {{"private", true}})}, {"class", made["id"]}});
        settings.emplace("reveal_ms", 0);
        settings.emplace("pairs", 4);
        code = teacher.call("lesson.create", settings)["lesson"]["code"];
        for (const Json& pupil : made["pupils"]) {
            pupils.push_back(&world.connect({"192.0.2.9"}).sign_in("auth.pupil", slip(pupil)));
        }
    }

    Json slip(const Json& pupil) const { return {{"lesson", code}, {"code", pupil["code"]}}; }
    Json view() { return teacher.call("lesson.get")["lesson"]; }

    /// In seat order; null for the computer.
    std::vector<Person*> table_of(Person& pupil) const {
        std::vector<Person*> seats;
        const Json room = pupil.call("room.get")["room"];
        for (const Json& player : room["players"]) {
            const auto found = std::ranges::find(pupils, player["id"].get<std::string>(), &Person::id);
            seats.push_back(found == pupils.end() ? nullptr : *found);
        }
        return seats;
    }

    Json of_members(const char* field) { return column_of(view()["members"], field); }

    /// By the server's clock.
    std::int64_t in_days(int days) {
        return teacher.call("lesson.list")["lessons"][0]["created_at"].get<std::int64_t>() + (days * 86'400'000LL);
    }

    /// Everyone signs in again, as after a restart.
    void come_back() {
        teacher.reconnect();
        std::ranges::for_each(pupils, &Person::reconnect);
    }

    World world;
    Person& teacher = world.account("Teacher");
    Json made;
    std::string code;
    std::vector<Person*> pupils;
};

} // namespace pairlez::test
