// Measures how smooth a game on a slow phone, the largest set and the largest lesson are: see docs/browser.md. It is not a test.

import { setTimeout as sleep } from "node:timers/promises";
import { enterName, launch, openPhone, play, press, sees } from "./support/browser.js";
import { flipAbout, openDesk } from "./support/desk.js";
import { playToTheEnd, readWords } from "./support/playing.js";
import { startServer } from "./support/server.js";

/** Prints the times between the frames that the page draws while `action` runs. */
async function timeFrames(page, name, action) {
  await page.evaluate(() => {
    const times = (window.frameTimes = []);
    const note = () => times === window.frameTimes && times.push(performance.now()) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  await action();
  const times = await page.evaluate(() => window.frameTimes);
  const gaps = times.slice(1).map((time, index) => Math.round(time - times[index]));
  gaps.sort((one, other) => one - other);
  const at = (share) => gaps[Math.floor(share * (gaps.length - 1))];
  console.log(`${name}: ${gaps.length} frames, median ${at(0.5)} ms, 95% within ${at(0.95)} ms, worst ${at(1)} ms`);
}

async function timeGame(phone) {
  await enterName(phone, "Ada");
  await play(phone, "Words");
  const words = await readWords(phone);
  await (await phone.context().newCDPSession(phone)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await timeFrames(phone, "The deal, on a processor 4 times slower", () =>
    press(phone, "Ready").then(() => sleep(1500)),
  );
  await timeFrames(phone, "Turns and pairs", () => playToTheEnd([phone], words));
  await timeFrames(phone, "The ending", () => sleep(3000));
  await phone.context().close();
}

const cleanUps = [];
const server = await startServer({ after: (cleanUp) => cleanUps.push(cleanUp) });
const browser = await launch();
try {
  await timeGame(await openPhone(browser, server.link(""), { reducedMotion: "no-preference" }));

  const teacher = await server.teacher();
  const names = Array.from({ length: 200 }, (_, index) => `Pupil ${index}`);
  const [{ id, pupils }] = (await teacher.call("class.create", { name: "Hall", pupils: names })).classes;
  await teacher.call("lesson.create", { class: id, set: "builtin-fr-food", reveal_ms: 0 });
  const peers = await Promise.all(pupils.map(({ code }) => server.peer("auth.pupil", { code })));
  const page = await openDesk({ server, open: (link, options) => openPhone(browser, link, options) });
  await teacher.call("lesson.round");
  await sees(page, "0 of 100 finished");
  await timeFrames(page, "200 pupils playing", () => flipAbout(peers, 40));

  const words = Object.fromEntries(Array.from({ length: 20_000 }, (_, index) => [`word ${index}`, `mot ${index}`]));
  await page.goto(new URL(`/#/sets/${await teacher.createSet(words)}`, page.url()).href);
  await sees(page, "Fills a board");
  await page.getByLabel("English, row 3", { exact: true }).click();
  await timeFrames(page, "Typing in 20,000 rows", () => page.keyboard.type("a word ".repeat(10), { delay: 60 }));
  await timeFrames(page, "Scrolling them", async () => {
    for (let turn = 0; turn < 200; turn += 1) {
      await page.mouse.wheel(0, 400);
    }
  });
} finally {
  await Promise.all([browser.close(), ...cleanUps.map((cleanUp) => cleanUp())]);
}
