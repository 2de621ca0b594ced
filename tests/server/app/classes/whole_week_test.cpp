// A class of 28 on 14 devices: a lesson, assignments, and next week's lesson, with a crash in each. The test keeps a
// gradebook of its own, from what each pupil typed.

#include "tests/support/classroom.hpp"

#include <random>

namespace pairlez::test {
namespace {

using std::chrono::days;

constexpr int class_size = 28;
constexpr int device_count = 14;

struct Tally {
    int right = 0;
    int nearly = 0;
    int percent = 0;
    bool is_late = false;
};

class WholeWeek : public testing::Test {
protected:
    WholeWeek() {
        Json names;
        for (int pupil = 0; pupil < class_size; ++pupil) {
            names.push_back("Pupil " + std::to_string((pupil * 11) % class_size)); // Not in order of their names.
        }
        made = teacher.call("class.create", {{"name", "7B"}, {"pupils", names}})["classes"][0];
        for (int word = 0; word < 48; ++word) {
            pairs.push_back({{"term", "term " + std::to_string(word)}, {"translation", "été " + std::to_string(word)}});
        }
        set = teacher.call(
            "sets.create",
            {{"name", "Summer"}, {"from", "en"}, {"to", "fr"}, {"pairs", pairs}, {"private", true}})["set"]["id"];
        std::ranges::generate(devices, [this] { return &world.connect({"192.0.2.9"}); });
    }

    Person& hand_device_to(int pupil) {
        return devices.at(pupil % device_count)->sign_in("auth.pupil", {{"code", made["pupils"][pupil]["code"]}});
    }

    void crash(Millis down_for) {
        world.restart(down_for);
        teacher.reconnect();
        std::ranges::generate(devices, [this] { return &world.connect({"192.0.2.9"}); });
    }

    /// Right, without its accents, or wrong, by chance.
    void sit(int pupil, const Json& exercise, int words, bool is_late = false) {
        Person& device = hand_device_to(pupil);
        Tally tally{.is_late = is_late};
        for (const Json& question : Json(device.call("review.start", {{"exercise", exercise}})["questions"])) {
            const std::string prompt = question["prompt"]["text"];
            const std::string number = prompt.substr(prompt.find(' '));
            const auto luck = chance() % 6;
            tally.right += luck < 4 ? 1 : 0;
            tally.nearly += luck == 4 ? 1 : 0;
            wrong[prompt] += luck == 5 ? 1 : 0;
            const std::string otherwise = luck == 4 ? "ete" + number : "hiver";
            for (const std::string& typed : {luck < 4 ? "été" + number : otherwise, "été" + number}) {
                device.call(
                    "review.answer",
                    {{"exercise", exercise}, {"word", question["word"]}, {"style", "typing"}, {"answer", typed}});
            }
        }
        tally.percent = ((200 * tally.right) + (100 * tally.nearly) + words) / (2 * words);
        columns.back()[pupil] = tally;
    }

    void play_a_round(int first_pupil) {
        std::map<std::string, Person*> seated;
        for (int pupil = first_pupil; pupil < first_pupil + device_count; ++pupil) {
            Person& device = hand_device_to(pupil);
            seated[device.id()] = &device;
        }
        teacher.call("lesson.round");
        for (const Json& table : Json(teacher.call("lesson.get")["lesson"]["tables"])) {
            play_out({seated.at(table["players"][0]["id"]), seated.at(table["players"][1]["id"])});
        }
    }

    /// The last pupil is not there for the check.
    void teach(const Json& words) {
        const Json code =
            teacher.call("lesson.create",
                         {{"set", set}, {"class", made["id"]}, {"words", words}, {"reveal_ms", 0}})["lesson"]["code"];
        play_a_round(0);
        play_a_round(device_count);
        teacher.call("lesson.check", {{"style", "typing"}});
        const Json check = teacher.call("lesson.get")["lesson"]["checking"]["id"];
        columns.emplace_back();
        for (int pupil = 0; pupil < class_size - 1; ++pupil) {
            sit(pupil, check, static_cast<int>(words.size()));
            if (pupil == device_count) {
                crash(std::chrono::minutes(1));
            }
        }
        teacher.call("lesson.close");
        const Json report = teacher.call("lesson.report", {{"code", code}});
        EXPECT_THAT(column_of(report["words"], "term"), testing::UnorderedElementsAreArray(column_of(words, "term")));
        EXPECT_THAT(column_of(report["pupils"], "games"),
                    testing::AllOf(testing::SizeIs(class_size), testing::Each(1)));
    }

    std::string counted_rows() const {
        std::string rows;
        for (int pupil = 0; pupil < class_size; ++pupil) {
            rows += made["pupils"][pupil]["name"].dump();
            for (const std::map<int, Tally>& column : columns) {
                const Tally tally = column.contains(pupil) ? column.at(pupil) : Tally();
                for (const int figure : {tally.percent, tally.right, tally.nearly, tally.is_late ? 1 : 0}) {
                    rows += ',' + (column.contains(pupil) ? std::to_string(figure) : "");
                }
            }
            rows += "\r\n";
        }
        return rows;
    }

    World world;
    Person& teacher = world.admin("Teacher");
    Json made;
    Json pairs;
    Json set;
    std::array<Person*, device_count> devices{};
    std::mt19937 chance{19}; // NOLINT(cert-msc51-cpp): the same class each time.
    std::vector<std::map<int, Tally>> columns;
    std::map<std::string, int> wrong;
};

TEST_F(WholeWeek, TheGradebookEqualsAnIndependentCount) {
    teach(Json(pairs.begin(), pairs.begin() + 6));

    const std::int64_t due_at =
        teacher.call("lesson.list")["lessons"][0]["created_at"].get<std::int64_t>() + Millis(days(4)).count();
    const Json test = teacher.call(
        "assignment.create",
        {{"class", made["id"]}, {"set", set}, {"due_at", due_at}, {"goal", "test"}, {"size", 7}})["assignment"]["id"];
    columns.emplace_back();
    for (int pupil = 3; pupil < class_size; ++pupil) {
        if (pupil == 20) {
            crash(days(5));
        }
        sit(pupil, test, 7, pupil >= 20);
    }

    crash(days(2));
    const Json weakest = teacher.call("class.weakest", {{"class", made["id"]}, {"set", set}})["words"];
    Json again;
    for (int place = 0; place < 5; ++place) {
        EXPECT_GT(wrong[weakest.at(place)["term"]], 0);
        again.push_back({{"term", weakest[place]["term"]}, {"translation", weakest[place]["translation"]}});
    }
    teach(again);

    const std::string csv = teacher.call("gradebook.export", {{"class", made["id"]}, {"detailed", true}})["text"];
    EXPECT_EQ(csv.substr(csv.find('\n') + 1), counted_rows());
}

} // namespace
} // namespace pairlez::test
