import assert from "node:assert/strict";
import { enterName, inspect, press, sees, until } from "./support/browser.js";
import { look, playToTheEnd, turn } from "./support/playing.js";
import { LAN_NAME } from "./support/server.js";
import { suite } from "./support/suite.js";

const WORDS = { cat: "le chat", dog: "le chien", horse: "le cheval", bird: "l’oiseau", fish: "le poisson" };

async function openLesson(server) {
  const teacher = await server.teacher();
  const [{ id, pupils }] = (await teacher.call("class.create", { name: "7B", pupils: ["Amira"] })).classes;
  const set = await teacher.createSet(WORDS, { name: "Animals" });
  const { lesson } = await teacher.call("lesson.create", {
    class: id,
    set,
    reveal_ms: 0,
    guests: true,
    show_standings: true,
    round_s: 600,
  });
  return { teacher, amira: pupils[0], link: server.link(lesson.code, `http://${LAN_NAME}`) };
}

async function enterCode(page, code) {
  await page.getByLabel("pupil’s code").fill(code);
  await press(page, "Join");
}

suite("A lesson", {
  async "a round, with a reload in mid-turn, a pause, a latecomer and the recall check"({ server, open }) {
    const { teacher, amira, link } = await openLesson(server);
    const pupil = await open(link);
    await enterCode(pupil, "AAA-AAA");
    await sees(pupil, "That is no pupil’s code.");
    await inspect(pupil, "lesson-welcome");
    await enterCode(pupil, amira.code.toLowerCase());
    await sees(pupil, "You’re in, Amira");
    await inspect(pupil, "lesson-waiting");
    const guest = await open(link);
    await enterName(guest, "Ben");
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
    await sees(mover, "Your teacher has paused the game.");
    assert.equal(await mover.locator(".card, .word").count(), 0);
    await inspect(mover, "lesson-paused");
    await teacher.call("lesson.configure", { paused: false, muted: true });
    await sees(mover, "Now find its partner.");

    const late = await open(link);
    await enterName(late, "Cy");
    await sees(late, "A round has begun.");
    await inspect(late, "lesson-late");
    await press(late, "Play the computer");
    await sees(late, "5 pairs left");

    await playToTheEnd([pupil, guest], WORDS);
    assert.equal(await mover.evaluate(() => window.sounds), 0);
    await sees(pupil, "Others are still playing.");
    await teacher.call("lesson.end_round");
    await sees(late, "Game ended early");
    await pupil.locator(".ranking [aria-current]").getByText("Amira").waitFor();
    await inspect(pupil, "lesson-standings");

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
    await teacher.call("lesson.round");
    await sees(guest, "5 pairs left");
    await teacher.call("lesson.close");
    for (const page of [pupil, guest]) {
      await sees(page, "You are no longer in the lesson");
    }
    await sees(pupil, "Come and play");
    await sees(guest, "What shall we play?");
  },

  async "a removed pupil is told, even one who was away, and the device is free for the next"({ server, open }) {
    const { teacher, amira, link } = await openLesson(server);
    const page = await open(link);
    await enterCode(page, amira.code);
    await sees(page, "You’re in, Amira");
    await page.goto("about:blank");
    await teacher.call("lesson.remove", { pupil: amira.id });
    await page.goto(link);
    await sees(page, "You are no longer in the lesson");
    await enterCode(page, amira.code);
    await sees(page, "Your teacher has removed you from this lesson.");

    await page.getByLabel("pupil’s code").clear();
    await enterName(page, "Ben");
    await sees(page, "You’re in, Ben");
    await press(page, "Leave the lesson");
    await press(page, "Leave");
    await sees(page, "What shall we play?");
    assert.equal(await page.locator(".notice").count(), 0);

    await page.goto(link);
    await enterName(page, "Cy");
    await sees(page, "You’re in, Cy");
  },
});
