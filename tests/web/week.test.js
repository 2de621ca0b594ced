import assert from "node:assert/strict";
import { inspect, press, sees, tap, until } from "./support/browser.js";
import { answer, downloaded, flipAbout, follow, LAPTOP, openDesk } from "./support/desk.js";
import { card } from "./support/playing.js";
import { enterCode, joinByName, NAMES, openLesson, WORDS } from "./support/school.js";
import { answer as give, next, step, studyUntil } from "./support/studying.js";
import { suite } from "./support/suite.js";

const WEEK_MS = 7 * 24 * 3600 * 1000;

async function openProjector(desk, by) {
  const [projector] = await Promise.all([desk.waitForEvent("popup"), by()]);
  projector.faults = desk.faults;
  await projector.setViewportSize(LAPTOP.viewport);
  return projector;
}

/** Types whatever `answerTo` gives for each word of a check or a test. */
async function takeTest(peer, exercise, answerTo) {
  for (const { word, prompt } of (await peer.call("review.start", { exercise })).questions) {
    await peer.call("review.answer", { exercise, word, style: "typing", answer: answerTo(prompt.text) });
  }
}

const rowOf = (page, name) =>
  page
    .getByRole("row", { name })
    .first()
    .evaluate((row) => [...row.cells].map((cell) => cell.textContent.trim()));

suite("A teacher's week", {
  async "today's words are presented, played in teams, checked, and kept for next time"({ server, open }) {
    const teacher = await server.teacher();
    const [{ pupils }] = (await teacher.call("class.create", { name: "7B", pupils: NAMES })).classes;
    await teacher.createSet({ ...WORDS, cow: "la vache", hen: "la poule" }, { name: "Animals" });
    const desk = await openDesk({ server, open });
    await press(desk, "Choose the words…");
    await answer(desk, "The class’s weakest");
    await sees(desk, "This class has missed none of this set’s words yet.");
    for (const term of Object.keys(WORDS)) {
      await desk.getByRole("checkbox", { name: new RegExp(`^${term}`) }).check();
    }
    await inspect(desk, "week-words");
    await answer(desk, "Use these");
    await desk.getByLabel("Teams").selectOption("3");
    await desk.getByLabel("Cards stay up for").selectOption("500");
    await inspect(desk, "week-prepare");
    await press(desk, "Start lesson");
    await sees(desk, "7B · Animals · 5 words");
    await teacher.call("lesson.configure", { reveal_ms: 0 });

    const amira = await open(server.link(await desk.locator(".lesson-code").textContent()));
    await enterCode(amira, pupils[0].code);
    await sees(amira, "le poisson");
    assert.equal(await amira.getByText("la vache").count(), 0);
    await inspect(amira, "week-waiting");
    const peers = await Promise.all(pupils.slice(1).map(({ code }) => server.peer("auth.pupil", { code })));

    const projector = await openProjector(desk, () => press(desk, "Present the words"));
    await sees(projector, "1 of 5");
    assert.equal(await projector.getByText("le chat").count(), 0);
    await press(projector, "Show it");
    await sees(projector, "le chat");
    await inspect(projector, "week-present");
    await projector.keyboard.press("PageDown");
    await projector.reload();
    await sees(projector, "2 of 5");

    await press(desk, "Start round 1");
    await flipAbout(peers, 12);
    await projector.locator(".of-pupils li").first().waitFor();
    assert.equal(await projector.locator(".of-teams li").count(), 3);
    await inspect(projector, "week-round");
    await inspect(desk, "week-live");
    await teacher.call("lesson.end_round");
    await projector.locator(".podium").waitFor();
    await inspect(projector, "week-podium-teams");
    await teacher.call("lesson.configure", { teams: 0 });
    await projector.locator(".of-teams").waitFor({ state: "hidden" });
    await inspect(projector, "week-podium");
    await teacher.call("lesson.configure", { show_standings: false });
    await projector.locator(".podium").waitFor({ state: "detached" });

    await press(desk, "Recall check…");
    await answer(desk, "Start the check");
    const { checking } = await until(async () => {
      const { lesson } = await teacher.call("lesson.get");
      return lesson.checking && lesson;
    });
    for (const peer of peers) {
      await takeTest(peer, checking.id, (term) => (term === "cat" ? "le minou" : WORDS[term]));
    }
    await sees(projector, "27 of 28 finished");
    await inspect(projector, "week-check");
    await press(desk, "Pause all");
    await sees(amira, "Your teacher has paused the lesson.");
    await press(desk, "Resume");
    await step(amira);
    await studyUntil(amira, { ...WORDS, dog: "la chienne de garde" });
    await sees(desk, "28 of 28 have finished");

    await press(desk, "See the marks");
    await tap(desk.getByRole("button", { name: /le minou.* ×27/ }));
    await answer(desk, "Accept");
    await desk.getByRole("button", { name: /le minou/, pressed: true }).waitFor();
    assert.deepEqual(await rowOf(desk, /^Ben/), ["Ben", "Done", "5", "0", "0", "100%"]);
    assert.deepEqual(await rowOf(desk, /^Amira/), ["Amira", "Done", "4", "0", "1", "80%"]);
    await inspect(desk, "week-marks");

    await teacher.call("lesson.close");
    await sees(amira, "Today you learnt 4 words");
    await sees(amira, "Check: 4 of 5 right");
    await inspect(amira, "week-summary");
    await press(amira, "Done");
    await sees(amira, "Come and play");

    await press(desk, "Practise these next time");
    await sees(desk, /The next lesson of .*7B.* starts with these/);
    const elsewhere = await openDesk({ server, open });
    await sees(elsewhere, /Kept from the last report\..*le chien/);
  },

  async "a guest turns out to be a pupil, who is removed and let back in"({ server, open }) {
    const { amira, link } = await openLesson(server);
    const [desk, page] = [await openDesk({ server, open }), await open(link)];
    await joinByName(page, "amira");
    await sees(page, "You’re in, amira 2");
    await tap(desk.getByRole("button", { name: /Is this .?Amira/ }));
    await answer(desk, "This is a pupil of the class…");
    await inspect(desk, "week-merge");
    await answer(desk, "Merge");
    await sees(page, "You’re in, Amira");
    await until(async () => (await desk.locator(".members li").count()) === 1);

    await tap(desk.locator(".members button"));
    await answer(desk, "Remove…");
    await answer(desk, "Remove");
    await sees(page, "Your teacher has removed you from the lesson.");
    await tap(desk.getByRole("button", { name: /Removed/ }));
    await answer(desk, "Let them back in");
    await sees(desk, "can join again");
    await page.goto(link);
    await enterCode(page, amira.code);
    await sees(page, "You’re in, Amira");
  },

  async "two teams without devices play one board, through a reload"({ server, open }) {
    const { teacher } = await openLesson(server);
    const desk = await openDesk({ server, open });
    await press(desk, "Two teams on the projector…");
    const projector = await openProjector(desk, () => answer(desk, "Start"));
    await tap(card(projector, 3));
    await projector.reload();
    await projector.locator(".card[data-state=up]").waitFor();
    await inspect(projector, "week-board");
    await teacher.call("lesson.end_round");
    await sees(projector, "Red team");
    await sees(projector, "Blue team");
  },

  async "assignments are done with no lesson running, and reach the gradebook"({ server, open }) {
    const teacher = await server.teacher();
    const [{ id, pupils }] = (await teacher.call("class.create", { name: "7B", pupils: NAMES })).classes;
    const set = await teacher.createSet(WORDS, { name: "Animals" });

    const desk = await openDesk({ server, open }, "assignments");
    await press(desk, "New assignment…");
    await desk.getByLabel("Word set").selectOption(set);
    await desk.getByLabel("Goal").selectOption("test");
    await inspect(desk, "week-assign");
    await press(desk, "Assign");
    await sees(desk, "Not started: 28");
    const [test] = (await teacher.call("assignment.list")).assignments;
    await teacher.call("assignment.create", { class: id, set, due_at: Date.now() + 2 * WEEK_MS });
    await takeTest(await server.peer("auth.pupil", { code: pupils[1].code }), test.id, (term) => WORDS[term]);

    const page = await open(server.link(test.code));
    await enterCode(page, pupils[0].code);
    await sees(page, /Hello, .?Amira/);
    await inspect(page, "week-homework");
    await press(page, "Start: A test of 5 words");
    await answer(page, "Start");
    await step(page);
    await give(page, "le tigre");
    await next(page);
    await page.reload();
    await studyUntil(page, WORDS);
    await press(page, "Done");
    await press(page, "Carry on: Learn 5 words"); // What was typed right in the test counts.
    await studyUntil(page, WORDS);
    await press(page, "Done");
    await sees(page, "You have done all your assignments.");

    await desk.reload();
    await sees(desk, "Done: 2 · Not started: 26");
    await sees(desk, "le tigre");
    await inspect(desk, "week-assignment");
    await press(desk, "Gradebook");
    await desk.locator(".gradebook").waitFor();
    assert.deepEqual(await desk.locator(".gradebook tbody th").allTextContents(), NAMES);
    assert.match((await rowOf(desk, /^Amira/)).join("|"), /^Amira\|80%.*\|100%/);
    await inspect(desk, "week-gradebook");
    await press(desk, "Export CSV…");
    const csv = await downloaded(desk, () => answer(desk, "One mark for each"));
    assert.match(csv.text, /"Amira",80,100\r\n"Ben",100,/);
    await follow(desk, "Assignments");
    await sees(desk, "2 of 28");
    await inspect(desk, "week-assignments");

    await teacher.call("lesson.create", { class: id, set });
    await page.reload();
    await press(page, "Join the lesson");
    await sees(page, "You’re in, Amira");

    await teacher.call("pupils.update", { pupils: [pupils[0].id], new_codes: true });
    await sees(page, "Your teacher has given you a new code.");
    await press(page, "Connect again");
    await sees(page, "Come and play");
  },
});
