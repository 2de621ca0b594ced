#include "tests/support/scene.hpp"

#include "proto/reflection.hpp"
#include "server/store/database_file.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <numeric>

namespace pairlez::test {
namespace {

/// By "type field", or else by the field's name alone. An empty value leaves the field out.
const std::map<std::string, std::string>& usual_values() {
    static const std::map<std::string, std::string> values = [] {
        const Json two_pairs{{{"term", "owl"}, {"translation", "hibou"}}, {{"term", "cat"}, {"translation", "chat"}}};
        const Json some_words{{{"term", "term 0"}, {"translation", "mot 0"}},
                              {{"term", "term 1"}, {"translation", "mot 1"}}};
        const Json all{{"name", "Ada"},
                       {"auth.login name", "Teacher"},
                       {"admin.users name", "Sam"},
                       {"password", World::password},
                       {"new_password", World::password},
                       {"token", "$GUESTS_TOKEN"},
                       {"key", World::owner_key},
                       {"lesson", "$LESSON"},
                       {"code", "$LESSON"},
                       {"auth.pupil code", "$SLIP"},
                       {"room.join code", "$ROOM"},
                       {"set", "$SET"},
                       {"revision", 1},
                       {"from", "en"},
                       {"to", "fr"},
                       {"language", "fr"},
                       {"sets.create pairs", two_pairs},
                       {"admin.import_set pairs", two_pairs},
                       {"sets.check pairs", two_pairs},
                       {"sets.match_files pairs", two_pairs},
                       {"files", {"owl.png"}},
                       {"media", {std::string(32, 'a')}},
                       {"term", "owl"},
                       {"translation", "le hibou, la chouette"},
                       {"format", "csv"},
                       {"locale", "fr-FR"},
                       {"texts", {"K7QM"}},
                       {"ticket", World::setup_ticket},
                       {"mode", "words"},
                       {"level", "hard"},
                       {"focus", true},
                       {"limit", 10'000},
                       {"card", 0},
                       {"game", "$ENDED"},
                       {"review.start game", nullptr},
                       {"review.answer game", nullptr},
                       {"lesson.watch game", "$PLAYING"},
                       {"admin.watch game", "$PLAYING"},
                       {"admin.stop_game game", "$PLAYING"},
                       {"word", "$WORD"},
                       {"style", "typing"},
                       {"study.start mode", "today"},
                       {"words", {"$WORD"}},
                       {"sitting", "$SITTING"},
                       {"study.answer step", 1},
                       {"study.overrule step", 0},
                       {"suspended", true},
                       {"time_zone", "Europe/Paris"},
                       {"answer", "mot 1"},
                       {"server", "Elsewhere"},
                       {"visitor", "someone"},
                       {"part", answers_to({0, 1, 1}, -1)},
                       {"class", "$CLASS_ID"},
                       {"pupils", {"$PUPIL_ID"}},
                       {"class.create pupils", {"Ada", "Ada"}},
                       {"add", {"Bob"}},
                       {"names", {"Eve"}},
                       {"pupil", "$PUPIL_ID"},
                       {"one", "$PUPIL_ID"},
                       {"other", "$CLASSMATE"},
                       {"apart", true},
                       {"player", "$GUEST_ID"},
                       {"user", "$GUEST_ID"},
                       {"admin.set_password user", "$COLLEAGUE"},
                       {"admin.set_role user", "$COLLEAGUE"},
                       {"admin.hand_over user", "$COLLEAGUE"},
                       {"admin.hand_over to", "$TEACHER_ID"},
                       {"assignment", "$WORK"},
                       {"exercise.accept exercise", "$WORK"},
                       {"exercise.delete exercise", "$WORK"},
                       {"exercise.accept answer", "no"},
                       {"number", 0},
                       {"team", 1},
                       {"guest", "$GUEST_ID"},
                       {"year", "2026"},
                       {"admin.import_class user", "$COLLEAGUE"},
                       {"admin.import_class pupils", {"Ada", "Ada"}},
                       {"lesson.create words", some_words},
                       {"lesson.configure words", some_words},
                       {"lesson.check words", some_words},
                       {"assignment.create words", some_words},
                       {"class.plan words", some_words},
                       {"role", "teacher"},
                       {"text", "Hello"},
                       {"open", true},
                       {"file", "copy.db"}};
        std::map<std::string, std::string> texts;
        for (const auto& item : all.items()) {
            texts[item.key()] = item.value().is_null() ? "" : item.value().dump();
        }
        texts["due_at"] = "$DUE"; // A number, and so without quotes.
        return texts;
    }();
    return values;
}

template <class Field>
void add_field(RequestText& request, const std::string& name) {
    if constexpr (proto::is_a<Field, std::optional>) {
        add_field<typename Field::value_type>(request, name);
    } else {
        const auto& values = usual_values();
        const auto own = values.find(request.type + ' ' + name);
        if (const auto found = own != values.end() ? own : values.find(name);
            found != values.end() && !found->second.empty()) {
            request.fields[name] = found->second;
        }
        if (std::is_same_v<Field, std::string> || proto::is_a<Field, Id>) {
            request.text_fields.push_back(name);
        } else if (proto::is_a<Field, std::vector>) {
            request.list_fields.push_back(name);
        }
    }
}

} // namespace

void Wire::begin(std::string_view request) {
    error_.clear();
    is_waiting_ = true;
    world_.app().receive(session_, request, [this] { is_waiting_ = false; });
}

std::string Wire::outcome() const {
    return error_.empty() ? "ok" : Json::parse(error_)["code"].get<std::string>();
}

void Wire::send(std::string_view frame) {
    if (frame.starts_with(R"({"type":"error")")) {
        error_ = frame;
    }
}

SceneFile::SceneFile(Size size) {
    World world({.max_rate = 0}, false);
    Person& guest = world.guest("Sam");
    const std::string set = guest.create_set(size.pairs);
    guest.call("room.create", {{"mode", "words"}, {"set", set}, {"seats", 1}, {"pairs", 2}, {"reveal_ms", 0}});
    guest.call("room.ready");
    const std::string ended = play_out({&guest})["game"];
    Wire importer(world);
    importer.begin(Json{{"type", "auth.resume"}, {"token", guest.token()}}.dump());
    world.settle();
    for (int first = 0; first < size.words; first += 100) {
        std::vector<int> words(std::min(100, size.words - first));
        std::iota(words.begin(), words.end(), first);
        importer.begin(
            Json{{"type", "history.import"}, {"server", "s"}, {"visitor", "v"}, {"part", answers_to(words, 0)}}.dump());
        world.settle();
    }

    Person& colleague = world.admin("Colleague");
    colleague.call("class.create", {{"name", "8A"}, {"pupils", {"Ada"}}});
    Person& teacher = world.admin("Teacher");
    const Json made = teacher.call(
        "class.create", {{"name", "7B"}, {"pupils", std::vector<std::string>(size.pupils, "Pupil")}})["classes"][0];
    const std::string lesson =
        teacher.call("lesson.create", {{"set", set}, {"class", made["id"]}, {"teams", 2}})["lesson"]["code"];
    const auto pupil = [&](int index) -> Person& {
        return world.connect().sign_in("auth.pupil", {{"lesson", lesson}, {"code", made["pupils"][index]["code"]}});
    };
    Person& first = pupil(0);
    const Person& second = pupil(1);
    const Json due_at = teacher.call("lesson.list")["lessons"][0]["created_at"];
    const Json work = teacher.call(
        "assignment.create",
        {{"class", made["id"]}, {"set", set}, {"goal", "test"}, {"size", 1}, {"due_at", due_at}})["assignment"]["id"];
    const Json asked = first.call("review.start", {{"exercise", work}})["questions"][0]["word"];
    first.call("review.answer", {{"exercise", work}, {"word", asked}, {"style", "typing"}, {"answer", "no"}});
    teacher.call("lesson.round");
    const Json game = first.call("room.get");
    const Person& on_turn = game["room"]["players"][0]["id"] == first.id() ? first : second;
    things = {{"$GUESTS_TOKEN", guest.token()},
              {"$GUEST_ID", guest.id()},
              {"$SET", set},
              {"$ENDED", ended},
              {"$WORD", guest.call("review.start", {{"game", ended}})["questions"][0]["word"]},
              {"$TEACHERS_TOKEN", teacher.token()},
              {"$TEACHER_ID", teacher.id()},
              {"$COLLEAGUE", colleague.id()},
              {"$CLASS_ID", made["id"]},
              {"$LESSON", lesson},
              {"$DUE", due_at.dump()},
              {"$WORK", work},
              {"$SLIP", made["pupils"][2]["code"]},
              {"$PUPILS_TOKEN", on_turn.token()},
              {"$PUPIL_ID", on_turn.id()},
              {"$CLASSMATE", made["pupils"][2]["id"]},
              {"$ROOM", game["room"]["code"]},
              {"$PLAYING", game["game"]["id"]}};
    guest.call("review.answer", {{"word", things["$WORD"]}, {"game", ended}, {"style", "typing"}, {"answer", ""}});
    things["$SITTING"] =
        guest.call("study.start", {{"mode", "practice"}, {"words", {things["$WORD"]}}})["sitting"]["id"];
    guest.call("study.answer", {{"sitting", things["$SITTING"]}, {"step", 0}, {"answer", "no"}});
    store::copy_database(world.database_file(), folder / "scene.db");
}

Scene::Scene(const SceneFile& file) : world({.max_rate = 0}, false, file.folder / "scene.db"), things_(file.things) {
    sign_in();
}

std::string Scene::filled(std::string request) const {
    for (const auto& [name, value] : things_) {
        boost::replace_all(request, name, value);
    }
    return request;
}

void Scene::restart() {
    world.restart();
    sign_in();
}

void Scene::sign_in() {
    std::ranges::generate(actors_, [this] { return &wires_.emplace_back(world); });
    for (std::size_t index = 0; const std::string token : {"$GUESTS_TOKEN", "$PUPILS_TOKEN", "$TEACHERS_TOKEN"}) {
        actor(index++).begin(filled(R"({"type":"auth.resume","token":")" + token + R"("})"));
    }
    world.settle();
    actor(0).begin(filled(R"({"type":"room.create","mode":"words","set":"$SET","seats":1,"focus":true})"));
    world.settle();
}

std::string RequestText::json() const {
    std::string text = R"({"id":1,"type":")" + type + '"';
    for (const auto& [name, value] : fields) {
        text.append(",\"").append(name).append("\":").append(value);
    }
    return text + '}';
}

std::vector<RequestText> usual_requests() {
    std::vector<RequestText> requests;
    proto::for_each_alternative<proto::Request>([&]<class Each>(std::type_identity<Each>) {
        RequestText& request = requests.emplace_back(RequestText{std::string(Each::type)});
        proto::for_each_field<Each>([&]<class Field, class Owner>(std::string_view name, Field Owner::*) {
            add_field<Field>(request, std::string(name));
        });
    });
    return requests;
}

Json answers_to(const std::vector<int>& words, int batch) {
    Json reviews = Json::array();
    for (const int word : words) {
        const std::string number = std::to_string(word);
        reviews.push_back({{"id", std::to_string(batch) + '-' + number + '-' + std::to_string(reviews.size())},
                           {"term", {{"text", "term " + number}, {"lang", "en"}, {"side", "term"}}},
                           {"translation", {{"text", "mot " + number}, {"lang", "fr"}, {"side", "translation"}}},
                           {"language", "fr"},
                           {"style", "typing"},
                           {"answer", ""},
                           {"mark", "wrong"},
                           {"at", 1'700'000'000'000},
                           {"utc_offset_min", 0}});
    }
    return {{"games", Json::array()}, {"reviews", reviews}, {"bookmark", ""}, {"more", false}};
}

} // namespace pairlez::test
