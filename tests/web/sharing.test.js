import assert from "node:assert/strict";
import { enterName, inspect, openTab, play, press, sees, until } from "./support/browser.js";
import { look, turn } from "./support/playing.js";
import { enterCode, joinByName, openLesson } from "./support/school.js";
import { suite } from "./support/suite.js";

/** All that the browser holds for the page, leaving out what only says that there is nothing. */
const kept = (page) =>
  page.evaluate(() =>
    [localStorage, sessionStorage].flatMap((area) => Object.entries(area)).filter(([, value]) => value !== "null"),
  );

async function asksWhoIsThere(page, code) {
  await sees(page, `Join lesson ${code}`);
  for (const box of [page.getByLabel("Your name"), page.getByLabel("pupil’s code")]) {
    assert.equal(await box.inputValue(), "");
    assert.equal(await box.getAttribute("autocomplete"), "off");
  }
  assert.doesNotMatch(await page.locator("body").textContent(), /Amira|Ben/);
}

const present = async (teacher, code) =>
  (await teacher.call("lesson.get", { code })).lesson.members
    .filter((each) => each.devices > 0)
    .map(({ name }) => name);

/** The two kinds of pupil. */
const WAYS_IN = {
  "a pupil with a code": { name: "Amira", enter: (page, { amira }) => enterCode(page, amira.code) },
  "a guest": { name: "Ben", enter: (page) => joinByName(page, "Ben") },
};

/** Leaves them in a game against the computer, with one card up. */
async function startPlaying(page, school, { name, enter }) {
  await enter(page, school);
  await sees(page, `You’re in, ${name}`);
  await school.teacher.call("lesson.round", { code: school.code });
  await turn(page, 3);
}

const casesFor = (who, way) => ({
  async [`the unfinished game of ${who} outlasts a reload and a restart, and is not the next pupil's`]({
    server,
    open,
  }) {
    const school = await openLesson(server);
    const next = await school.another();
    const page = await open(school.link);
    await startPlaying(page, school, way);
    await page.reload();
    await sees(page, "Now find its partner.");

    await sees(await openTab(page.context(), school.address), "Come and play");
    for (const { link, code } of [school, next]) {
      await asksWhoIsThere(await openTab(page.context(), link), code);
    }
    await page.bringToFront();
    await server.stop();
    await sees(page, "The server cannot be reached.");
    await server.start();
    await sees(page, "Now find its partner.");

    await server.stop();
    await page.goto(next.link);
    await page.locator(".card").first().waitFor({ state: "detached" });
    await server.start();
    await asksWhoIsThere(page, next.code);
    await page.reload();
    await asksWhoIsThere(page, next.code);
    await joinByName(page, "Cy");
    await sees(page, "You’re in, Cy");
  },

  async [`${who} who opens the link again is asked, and gets their own seat back`]({ server, open }) {
    const school = await openLesson(server);
    const first = await open(school.link);
    await startPlaying(first, school, way);
    await first.goto(school.link);
    await asksWhoIsThere(first, school.code);
    await until(async () => (await present(school.teacher, school.code)).length === 0);
    await press(first, "I have no code");
    await first.getByLabel("Your name").fill("Half a na");
    await first.goto(school.link);
    await until(async () => (await first.getByLabel("Your name").inputValue()) === "");
    await first.close();

    const page = await openTab(first.context(), school.link);
    await asksWhoIsThere(page, school.code);
    await way.enter(page, school);
    await sees(page, "Now find its partner.");
    assert.deepEqual((await look(page)).up, [3]);
  },

  async [`nothing of ${who} stays when the lesson ends, with the tab open, offline or closed`]({ server, open }) {
    const school = await openLesson(server);
    const links = [];
    let isOffline = false;
    const prepare = (page) =>
      page.routeWebSocket(/ws$/, (link) => (isOffline ? link.close() : links.push(link.connectToServer())));
    const [online, offline, closed] = [
      await open(school.link),
      await open(school.link, { prepare }),
      await open(school.link),
    ];
    await startPlaying(online, school, way);
    await press(online, "Sound");
    for (const page of [offline, closed]) {
      await way.enter(page, school);
      await page.locator("[data-view=game], [data-view=lesson]").waitFor();
    }
    await school.teacher.call("lesson.end_round");
    await school.teacher.call("lesson.check");
    await sees(online, "Recall check");
    await closed.close();
    isOffline = true;
    await links.at(-1).close();
    await sees(offline, "The server cannot be reached.");

    await school.teacher.call("lesson.close");
    isOffline = false;
    await press(online, "Done");
    for (const page of [online, offline, await openTab(closed.context(), school.address)]) {
      await sees(page, "Come and play");
      assert.equal(await page.getByLabel("Your name").inputValue(), "");
      await until(async () => (await kept(page)).length === 0);
    }
  },
});

suite("A shared device", {
  ...Object.assign({}, ...Object.entries(WAYS_IN).map(([who, way]) => casesFor(who, way))),

  async "the device's own guest keeps their sign-in and their game through someone else's lesson"({ server, open }) {
    const school = await openLesson(server);
    const page = await open(school.address);
    await enterName(page, "Sam");
    await play(page, "Numbers");
    await turn(page, 0);
    await page.goto(school.link);
    await asksWhoIsThere(page, school.code);
    await joinByName(page, "Sam");
    await sees(page, "You’re in, Sam");

    const other = await openTab(page.context(), school.link);
    await enterCode(other, school.amira.code);
    await sees(other, "You’re in, Amira");
    await school.teacher.call("lesson.close");
    await Promise.all([page, other].map((tab) => press(tab, "Done")));
    for (const tab of [page, other, await openTab(page.context(), school.address)]) {
      await sees(tab, "Now find its partner.");
    }
  },

  async "an account attends by its password, for that lesson alone, and the device's own stays"({ server, open }) {
    const school = await openLesson(server, "http://127.0.0.1");
    await server.peer("auth.signup", { name: "Ben", password: "a long password" });
    const page = await open(school.address);
    await press(page, "Log in or sign up");
    await page.getByLabel("Password").fill("a long password");
    await enterName(page, "Ms Rossi");
    await sees(page, "What shall we play?");

    await page.goto(school.link);
    await asksWhoIsThere(page, school.code);
    await inspect(page, "lesson-welcome-shared");
    await press(page, "I have no code");
    await press(page, "Log in or sign up");
    await page.getByLabel("Password").fill("a long password");
    await enterName(page, "Ben");
    await sees(page, "You’re in, Ben");
    await school.teacher.call("lesson.close");
    await press(page, "Done");
    await page.getByRole("button", { name: "Account Ms Rossi" }).waitFor();
    assert.doesNotMatch(JSON.stringify(await kept(page)), /borrower/);
  },

  async "a mistyped lesson's code does not leave the pupil behind as the device's guest"({ server, open }) {
    const { teacher, address, code } = await openLesson(server);
    const page = await open(address);
    await page.getByLabel("Room or lesson code").fill(code.slice(1));
    await enterName(page, "Ben");
    await sees(page, "No room has that code.");
    await page.getByLabel("Room or lesson code").fill(code);
    await press(page, "Join");
    await sees(page, "This class has codes.");
    await press(page, "I have no code");
    await press(page, "Join");
    await sees(page, "You’re in, Ben");
    await teacher.call("lesson.close");
    await press(page, "Done");
    await sees(page, "Come and play");
    assert.deepEqual(await kept(page), []);
  },
});
