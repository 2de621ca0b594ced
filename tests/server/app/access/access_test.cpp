// Every request, aimed at what is the owner's, by everyone who is not the owner.

#include "proto/reflection.hpp"
#include "tests/support/world.hpp"

namespace pairlez::test {
namespace {

struct Attempt {
    std::string type;
    std::string fields;                  ///< $NAME stands for something of the owner's.
    std::array<std::string, 4> outcomes; ///< For a stranger, a guest, another player and an admin.
};

Attempt for_anyone(std::string type, std::string fields, const std::string& outcome = "ok") {
    return {std::move(type), std::move(fields), {outcome, outcome, outcome, outcome}};
}

Attempt signed_in(std::string type, std::string fields, const std::string& outcome = "ok") {
    return {std::move(type), std::move(fields), {"unauthenticated", outcome, outcome, outcome}};
}

Attempt for_admins(std::string type, std::string fields = "", const std::string& others = "forbidden") {
    return {std::move(type), std::move(fields), {"unauthenticated", others, others, "ok"}};
}

/// An admin is a teacher, but not this one.
Attempt for_teachers(std::string type, std::string fields, const std::string& another_teacher = "forbidden") {
    return {std::move(type), std::move(fields), {"unauthenticated", "forbidden", "forbidden", another_teacher}};
}

std::vector<Attempt> attempts() {
    const std::string lesson = R"("code": "$LESSON", "pupil": "$PUPIL")";
    const std::string new_set = R"("name": "New", "from": "en", "to": "fr", "pairs": [])";
    const std::string owner = R"("user": "$USER")";
    return {
        for_anyone("auth.signup", R"("name": "OWNER", "password": "another horse")", "name_taken"),
        for_anyone("auth.login", R"("name": "Owner", "password": "another horse")", "bad_credentials"),
        for_anyone("auth.guest", R"("name": "Owner")", "name_taken"),
        for_anyone("auth.resume", R"("token": "$USER")", "bad_credentials"),
        for_anyone("auth.pupil", R"("lesson": "$LESSON", "code": "$PUPIL")", "bad_credentials"),
        for_anyone("auth.key", R"("key": "a guess")", "forbidden"),
        for_anyone("auth.ticket", R"("ticket": "$TOKEN")", "bad_credentials"),
        {"auth.setup",
         R"("ticket": "a guess", "name": "Me", "password": "another horse")",
         {"bad_credentials", "bad_credentials", "bad_credentials", "forbidden"}},
        {"account.ticket", owner, {"unauthenticated", "forbidden", "ok", "ok"}},
        signed_in("server.addresses", ""),
        signed_in("server.qr", R"("texts": ["K7QM"])"),
        signed_in("sets.check", new_set),
        signed_in("sets.match_files", new_set + R"(, "files": [])"),
        signed_in("media.missing", R"("media": [])"),
        signed_in("sets.accepted", R"("term": "a", "translation": "b", "from": "en", "to": "fr")"),
        for_admins("sets.export", R"("set": "$PRIVATE", "format": "csv")", "not_found"),
        for_anyone("auth.logout", owner),
        {"account.password",
         R"("user": "$USER", "password": "correct horse", "new_password": "another horse")",
         {"unauthenticated", "forbidden", "ok", "ok"}},
        signed_in("account.export", owner),
        signed_in("account.belongings", owner),
        signed_in("account.avatar", R"("user": "$USER", "avatar": "cat")"),
        {"account.merge_guest",
         R"("token": "$TOKEN")",
         {"unauthenticated", "forbidden", "bad_credentials", "bad_credentials"}},
        signed_in("account.delete", R"("user": "$USER", "password": "correct horse")"),
        signed_in("server.host", R"("key": "a guess")", "forbidden"),
        signed_in("server.unhost", ""),
        signed_in("server.adopt", R"("key": "a guess")", "forbidden"),
        signed_in("sets.list", ""),
        for_admins("sets.get", R"("set": "$PRIVATE")", "not_found"),
        signed_in("sets.create", new_set + R"(, "owner": "$USER")"),
        for_admins("sets.update", R"("set": "$PRIVATE", "revision": 1, "private": false)", "not_found"),
        for_admins("sets.update", R"("set": "$SHARED", "revision": 1, "name": "Mine")"),
        for_admins("sets.delete", R"("set": "$PRIVATE")", "not_found"),
        for_admins("sets.delete", R"("set": "$SHARED")"),
        signed_in("sets.delete", R"("set": "builtin-fr-food")", "forbidden"),
        for_admins("room.create", R"("mode": "words", "set": "$PRIVATE")", "not_found"),
        signed_in("room.list", ""),
        signed_in("room.join", R"("code": "$ROOM")", "room_full"),
        signed_in("room.configure", R"("code": "$ROOM", "seats": 2)", "not_found"),
        signed_in("room.add_computer", R"("code": "$ROOM", "level": "easy")", "not_found"),
        signed_in("room.remove", R"("player": "$USER")", "not_found"),
        signed_in("room.ready", "", "not_found"),
        signed_in("room.get", R"("code": "$ROOM")", "not_found"),
        signed_in("room.leave", owner),
        signed_in("game.flip", R"("game": "$PLAYING", "card": 0)", "no_game"),
        signed_in("game.continue", R"("game": "$PLAYING")", "no_game"),
        signed_in("game.resign", R"("game": "$PLAYING")", "no_game"),
        signed_in("game.claim", R"("game": "$PLAYING")", "no_game"),
        signed_in("scores.top", R"("mode": "numbers")"),
        signed_in("room.edit_together", R"("on": true)", "not_found"),
        signed_in("scores.own", R"("game": "$FINISHED")", "not_found"),
        signed_in("scores.sign", R"("game": "$FINISHED", "name": "Me")", "forbidden"),
        signed_in("stats.get", owner),
        signed_in("history.list", owner),
        signed_in("history.words", R"("game": "$FINISHED")", "not_found"),
        signed_in("history.replay", R"("game": "$FINISHED")", "not_found"),
        signed_in("history.replay", R"("game": "$PLAYING")", "not_found"),
        signed_in("history.export", R"("user": "$USER", "bookmark": "")"),
        signed_in("history.import", R"("server": "Here", "visitor": "$USER")"),
        signed_in("review.due", owner),
        signed_in("review.start", R"("game": "$FINISHED")", "not_found"),
        signed_in("review.answer", R"("game": "$FINISHED", "word": "0", "style": "typing", "answer": "")", "not_found"),
        for_admins("review.start", R"("set": "$PRIVATE")", "not_found"),
        signed_in("review.answer", R"("set": "$PRIVATE", "word": "0", "style": "typing", "answer": "")", "not_found"),
        signed_in("review.overrule", R"("set": "$PRIVATE", "word": "0")", "not_found"),
        signed_in("review.suspend", R"("word": "0", "suspended": true)", "not_found"),
        signed_in("review.reset", R"("word": "0")", "not_found"),
        signed_in("study.today", owner),
        for_admins("study.configure", R"("set": "$PRIVATE")", "not_found"),
        for_admins("study.start", R"("set": "$PRIVATE")", "not_found"),
        for_admins("study.progress", R"("set": "$PRIVATE")", "not_found"),
        signed_in("study.get", owner, "not_found"),
        signed_in("study.answer", owner + R"(, "sitting": "", "step": 0)", "not_found"),
        signed_in("study.overrule", owner + R"(, "sitting": "", "step": 0)", "not_found"),
        for_teachers("class.list", owner, "ok"),
        for_teachers("class.create", R"("name": "New", "pupils": [])", "ok"),
        for_teachers("class.update", R"("class": "$CLASS", "name": "Mine")", "not_found"),
        for_teachers("class.delete", R"("class": "$CLASS")", "not_found"),
        for_teachers("pupils.update", R"("pupils": ["$PUPIL"], "new_codes": true)", "not_found"),
        for_teachers("pupils.delete", R"("pupils": ["$PUPIL"])", "not_found"),
        for_teachers("pupils.belongings", R"("pupils": ["$PUPIL"])", "not_found"),
        for_teachers("pupils.belongings", R"("class": "$CLASS")", "not_found"),
        for_teachers("pupils.apart", R"("one": "$PUPIL", "other": "$USER", "apart": true)", "not_found"),
        for_teachers("pupils.stats", R"("pupil": "$PUPIL")", "not_found"),
        for_teachers("lesson.create", R"("set": "$SHARED", "class": "$CLASS")", "not_found"),
        for_teachers("lesson.configure", lesson + R"(, "paused": true)"),
        for_teachers("lesson.close", lesson),
        for_teachers("lesson.rename", lesson + R"(, "name": "Rude")"),
        for_teachers("lesson.remove", lesson),
        for_teachers("lesson.round", lesson),
        for_teachers("lesson.end_round", lesson),
        for_teachers("lesson.check", lesson),
        for_teachers("lesson.take_over", lesson),
        for_teachers("lesson.watch", lesson + R"(, "game": "$PLAYING")"),
        for_teachers("lesson.unwatch", "", "ok"),
        for_teachers("lesson.list", R"("class": "$CLASS")", "ok"),
        for_teachers("lesson.report", lesson),
        for_teachers("lesson.export", lesson),
        for_teachers("lesson.end_check", lesson),
        for_teachers("lesson.board", lesson),
        for_teachers("lesson.flip", lesson + R"(, "card": 0)"),
        for_teachers("lesson.readmit", lesson),
        for_teachers("lesson.merge", lesson + R"(, "guest": "$USER")"),
        for_teachers("lesson.set_team", lesson + R"(, "team": 0)"),
        for_teachers("class.weakest", R"("class": "$CLASS", "set": "$SHARED")", "not_found"),
        for_teachers("class.plan", R"("class": "$CLASS", "set": "$SHARED", "words": [])", "not_found"),
        for_teachers("assignment.create", R"("class": "$CLASS", "set": "$SHARED", "due_at": $DUE)", "not_found"),
        for_teachers("assignment.update", R"("assignment": "$WORK", "open": false)", "not_found"),
        for_teachers("assignment.report", R"("assignment": "$WORK")", "not_found"),
        for_teachers("assignment.list", owner, "ok"),
        for_teachers("exercise.accept", R"("exercise": "$WORK", "number": 0, "answer": "x")", "not_found"),
        for_teachers("exercise.delete", R"("exercise": "$WORK")", "not_found"),
        for_teachers("gradebook.get", R"("class": "$CLASS")", "not_found"),
        for_teachers("gradebook.export", R"("class": "$CLASS")", "not_found"),
        signed_in("exercise.list", R"("pupil": "$PUPIL")", "not_found"),
        signed_in("review.start", R"("exercise": "$WORK")", "not_found"),
        signed_in("review.answer", R"("exercise": "$WORK", "word": "0", "style": "typing", "answer": "")", "not_found"),
        signed_in("study.start", R"("exercise": "$WORK")", "not_found"),
        for_anyone("lesson.peek", lesson),
        {"lesson.words", lesson, {"unauthenticated", "not_found", "not_found", "forbidden"}},
        {"lesson.get", lesson, {"unauthenticated", "not_found", "not_found", "forbidden"}},
        signed_in("lesson.join", lesson, "forbidden"),
        signed_in("lesson.play", lesson, "forbidden"),
        signed_in("lesson.leave", lesson),
        for_admins("admin.status"),
        for_admins("admin.say", R"("text": "Hello")"),
        for_admins("admin.signups", R"("open": false)"),
        for_admins("admin.backup", R"("file": "copy.db")"),
        for_admins("admin.check"),
        for_admins("admin.backups"),
        for_admins("admin.classes"),
        for_admins("admin.lessons"),
        for_admins("admin.assignments"),
        for_admins("admin.import_class", owner + R"(, "name": "7B", "pupils": ["New"])"),
        {"admin.archive_year", R"("year": "2026")", {"unauthenticated", "forbidden", "forbidden", "too_early"}},
        {"admin.restore_year", R"("year": "2026")", {"unauthenticated", "forbidden", "forbidden", "not_found"}},
        {"admin.delete_year", R"("year": "2026")", {"unauthenticated", "forbidden", "forbidden", "not_found"}},
        for_admins("admin.audit"),
        for_admins("admin.shutdown"),
        for_admins("admin.users"),
        for_admins("admin.who"),
        for_admins("admin.add_user", R"("name": "New", "password": "another horse", "role": "admin")"),
        for_admins("admin.set_password", owner + R"(, "password": "another horse")"),
        for_admins("admin.set_role", owner + R"(, "role": "teacher")"),
        for_admins("admin.delete_user", owner),
        for_admins("admin.belongings", owner),
        {"admin.hand_over", owner + R"(, "to": "$USER")", {"unauthenticated", "forbidden", "forbidden", "too_early"}},
        for_admins("admin.kick", owner),
        for_admins("admin.ban", owner),
        for_admins("admin.unban", owner),
        for_admins("admin.stats", owner),
        for_admins("admin.games"),
        for_admins("admin.watch", R"("game": "$PLAYING")"),
        for_admins("admin.unwatch"),
        for_admins("admin.stop_game", R"("game": "$PLAYING")"),
        for_admins("admin.void_score", R"("game": "$FINISHED")"),
        for_admins("admin.import_set", new_set),
        for_admins("admin.delete_set", R"("set": "$PRIVATE")"),
    };
}

/// Has a private set and a shared one, a finished game, one in progress, and a lesson with a pupil in it.
struct Owner {
    Owner() {
        things["$PRIVATE"] = person.create_set(2, {{"private", true}});
        things["$SHARED"] = person.create_set(2);
        things["$ROOM"] = person.call(
            "room.create",
            {{"mode", "words"}, {"set", things["$PRIVATE"]}, {"seats", 1}, {"reveal_ms", 0}})["room"]["code"];
        person.call("room.ready");
        things["$FINISHED"] = play_out({&person})["game"];
        person.call("room.ready");
        things["$PLAYING"] = person.last("game.started")["game"]["id"];
        world.console().call("admin.set_role", {{"user", person.id()}, {"role", "teacher"}});
        const Json made = person.call("class.create", {{"name", "7B"}, {"pupils", {"Secret pupil"}}})["classes"][0];
        things["$CLASS"] = made["id"];
        things["$LESSON"] = person.call(
            "lesson.create", {{"set", things["$SHARED"]}, {"class", made["id"]}, {"guests", false}})["lesson"]["code"];
        const Json due_at = person.call("lesson.list")["lessons"][0]["created_at"];
        things["$DUE"] = due_at.dump();
        things["$WORK"] = person.call("assignment.create", {{"class", made["id"]},
                                                            {"set", things["$PRIVATE"]},
                                                            {"goal", "test"},
                                                            {"due_at", due_at}})["assignment"]["id"];
        things["$PUPIL"] =
            world.connect()
                .sign_in("auth.pupil", {{"lesson", things["$LESSON"]}, {"code", made["pupils"][0]["code"]}})
                .id();
    }

    Json aimed_at_them(std::string fields) const {
        for (const auto& [name, value] : things) {
            if (const std::size_t at = fields.find(name); at != std::string::npos) {
                fields.replace(at, name.size(), value);
            }
        }
        return Json::parse('{' + fields + '}');
    }

    Json everything() {
        const Json room = person.call("room.get");
        return {room["room"],
                room["game"],
                person.call("account.export")["text"],
                person.all("server.notice"),
                person.call("class.list")["classes"],
                person.call("assignment.list")["assignments"],
                person.call("lesson.get")["lesson"]};
    }

    World world{{.max_rate = 0}, false};
    Person& person = world.account("Owner");
    std::map<std::string, std::string> things{{"$USER", person.id()}, {"$TOKEN", person.token()}};
};

TEST(Access, TheTableListsEveryRequest) {
    const std::vector<Attempt> listed = attempts();
    proto::for_each_alternative<proto::Request>([&]<class Each>(std::type_identity<Each>) {
        EXPECT_GT(std::ranges::count(listed, std::string_view(Each::type), &Attempt::type), 0) << Each::type;
    });
}

TEST(Access, NobodySeesOrDoesWhatIsNotTheirs) {
    for (const Attempt& attempt : attempts()) {
        SCOPED_TRACE(attempt.type + ' ' + attempt.fields);
        Owner owner;
        World& world = owner.world;
        const Json fields = owner.aimed_at_them(attempt.fields);
        const Json before = owner.everything();
        for (int who = 0; Person * other : {&world.connect(), &world.guest("Guest"), &world.account("Player")}) {
            EXPECT_EQ(other->outcome(attempt.type, fields), attempt.outcomes.at(who++));
            const std::string heard = Json(other->received()).dump();
            for (const std::string& secret : {owner.things["$PRIVATE"], owner.things["$PLAYING"], owner.person.token(),
                                              std::string("mot 0"), std::string("Secret pupil")}) {
                EXPECT_THAT(heard, testing::Not(testing::HasSubstr(secret)));
            }
        }
        EXPECT_EQ(owner.everything(), before);
        EXPECT_FALSE(world.was_told_to_stop());
        Person& admin = world.admin("Admin");
        EXPECT_EQ(admin.outcome(attempt.type, fields), attempt.outcomes.back());
        EXPECT_TRUE(attempt.type.starts_with("admin.") ||
                    Json(admin.received()).dump().find("Secret pupil") == std::string::npos);
    }
}

} // namespace
} // namespace pairlez::test
