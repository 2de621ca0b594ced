import assert from "node:assert/strict";
import { enterName, inspect, press, sees, until } from "./support/browser.js";
import { look, playToTheEnd, turn } from "./support/playing.js";
import { enterCode, joinByName, openLesson, WORDS } from "./support/school.js";
import { suite } from "./support/suite.js";

suite("A lesson", {
  async "a round, with a reload in mid-turn, a pause, a latecomer and the recall check"({ server, open }) {
    const { teacher, amira, link } = await openLesson(server);
    const pupil = await open(link);
    await enterCode(pupil, "AAA-AAA");
    await sees(pupil, "That is no pupil's code.");
    await inspect(pupil, "lesson-welcome");
    await enterCode(pupil, amira.code.toLowerCase());
    await sees(pupil, "You’re in, Amira");
    await inspect(pupil, "lesson-waiting");
    const guest = await open(link);
    await joinByName(guest, "Ben");
    await sees(guest, "You’re in, Ben");

    await teacher.call("lesson.round");
    const mover = await until(
      async () => ((await look(pupil)).mayFlip && pupil) || ((await look(guest)).mayFlip && guest),
    );
    const word = await turn(mover, 3);
    await mover.reload();
    await sees(mover, "Now find its partner.");
    assert.deepEqual((await look(mover)).up, [3]);
    assert.equal(await mover.locator(".spotlight .word").textContent(), word);
    await sees(mover, "round ends in");
    await inspect(mover, "lesson-game");

    await teacher.call("lesson.configure", { paused: true });
    await sees(mover, "Your teacher has paused the lesson.");
    assert.equal(await mover.locator(".card, .word").count(), 0);
    await inspect(mover, "lesson-paused");
    await teacher.call("lesson.configure", { paused: false, muted: true });
    await sees(mover, "Now find its partner.");

    const late = await open(link);
    await joinByName(late, "Cy");
    await sees(late, "A round has begun.");
    await inspect(late, "lesson-late");
    await press(late, "Play the computer");
    await sees(late, "5 pairs left");

    await playToTheEnd([pupil, guest], WORDS);
    assert.equal(await mover.evaluate(() => window.sounds), 0);
    await sees(pupil, "Others are still playing.");
    await teacher.call("lesson.end_round");
    await sees(late, /You found \d pairs?/);
    await pupil.locator(".ranking [aria-current]").getByText("Amira").waitFor();
    await inspect(pupil, "lesson-standings");

    const fetched = await pupil.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    assert.doesNotMatch(fetched.join(), /(study|progress)(\/|\.css)|\/(desk|sets)\//, "A game needs no studying.");

    await teacher.call("lesson.check");
    for (const place of [1, 2, 3, 4, 5]) {
      await sees(pupil, `Word ${place} of 5`);
      await (place === 2 && inspect(pupil, "recall"));
      await press(pupil, place === 1 ? "I don’t know" : WORDS[await pupil.locator(".prompt .word").textContent()]);
      await sees(pupil, place === 1 ? "✕ Not known" : "✓ Right");
      await (place === 2 && inspect(pupil, "recall-marked").then(() => pupil.reload()));
      await press(pupil, "Next");
    }
    await sees(pupil, "4 of 5 right");
    await press(pupil, "Done");
    await pupil.reload();
    await sees(pupil, "Standings");
    const { answered, right } = (await teacher.call("lesson.get")).lesson.members.find(({ id }) => id === amira.id);
    assert.deepEqual({ answered, right }, { answered: 5, right: 4 });

    await sees(guest, "Word 1 of 5");
    await press(guest, "Type");
    await guest.keyboard.type("le vin\n");
    await sees(guest, "✕ Wrong");
    assert.equal(await guest.getByText("I was right").count(), 0);
    await teacher.call("lesson.round");
    await sees(guest, "5 pairs left");
    await teacher.call("lesson.close");
    for (const page of [pupil, guest]) {
      await sees(page, "The lesson has ended");
      await press(page, "Done");
      await sees(page, "Come and play");
    }
  },

  async "a pupil's code typed as a name signs them in, and is never sent as a name"({ server, open }) {
    const { teacher, amira, link } = await openLesson(server);
    const names = [];
    const noteNames = ({ payload }) => names.push(JSON.parse(payload).name);
    const prepare = (page) => page.on("websocket", (socket) => socket.on("framesent", noteNames));
    const page = await open(link, { prepare });
    await joinByName(page, `${amira.code.slice(0, -1)}0`);
    await sees(page, "That is no pupil's code.");
    assert.equal(await page.getByLabel("Your name").inputValue(), "");
    for (const typed of [amira.code.toLowerCase().replace("-", " "), `Amira ${amira.code}`]) {
      await page.goto(link);
      await joinByName(page, typed);
      await sees(page, "You’re in, Amira");
    }

    const other = await open(server.link(), { prepare });
    await enterName(other, amira.code);
    await sees(other, "You’re in, Amira");
    assert.ok(names.length > 0);
    assert.deepEqual(names.filter(Boolean), []);
    assert.equal((await teacher.call("lesson.get")).lesson.members.length, 1);
  },

  async "a removed pupil is told, even one who was away, and the device is free for the next"({ server, open }) {
    const { teacher, amira, link } = await openLesson(server);
    const page = await open(link);
    await enterCode(page, amira.code);
    await sees(page, "You’re in, Amira");
    await page.goto("about:blank");
    await teacher.call("lesson.remove", { pupil: amira.id });
    await page.goBack();
    await sees(page, "You are no longer in the lesson");
    await page.goto(link);
    await enterCode(page, amira.code);
    await sees(page, "The teacher has removed you from this lesson.");

    await page.getByLabel("pupil’s code").clear();
    await joinByName(page, "Ben");
    await sees(page, "You’re in, Ben");
    await press(page, "Leave the lesson");
    await press(page, "Leave");
    await sees(page, "Come and play");
    assert.equal(await page.locator(".notice").count(), 0);

    await page.goto(link);
    await joinByName(page, "Cy");
    await sees(page, "You’re in, Cy");
  },
});
