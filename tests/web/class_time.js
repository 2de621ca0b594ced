// Measures how soon 30 phones that share one link can play: see docs/performance.md. It is not a test.
// Thirty browsers would measure this computer's processor. So one is recorded, and scripts repeat its requests.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { enterName, launch, openPhone, sees } from "./support/browser.js";
import { Peer, startServer } from "./support/server.js";
import { shareLink } from "./support/shared_link.js";

const PHONES = 30;
const PAIRS = 26;

/** Runs in the page. Blotches at 640 pixels make a JPEG of about the size of a scaled photograph. */
function makePhoto() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
  const pen = canvas.getContext("2d");
  for (let blotch = 0; blotch < 250; blotch += 1) {
    pen.fillStyle = `hsl(${360 * Math.random()} 50% 50% / 0.5)`;
    pen.fillRect(640 * Math.random(), 480 * Math.random(), 90, 70);
  }
  return canvas.toDataURL("image/jpeg", 0.85).split(",")[1];
}

async function setOfPhotos(server, teacher, page) {
  const [, key] = readFileSync(join(server.folder, "server.contact"), "utf8").split("\n");
  const pairs = [];
  while (pairs.length < PAIRS) {
    const body = Buffer.from(await page.evaluate(makePhoto), "base64");
    const reply = await fetch(`${server.link()}media`, {
      method: "POST",
      body,
      headers: { authorization: `Bearer ${key}` },
    });
    pairs.push({
      term: `word ${pairs.length}`,
      translation: `mot ${pairs.length}`,
      term_image: (await reply.json()).media,
    });
  }
  return (await teacher.call("sets.create", { name: "Photos", from: "en", to: "fr", pairs })).set.id;
}

/** What a real phone fetches until it is in the lesson, and when. */
async function recordVisit(page) {
  await enterName(page, "Sam");
  await sees(page, "Sam");
  await sleep(1000); // For the sounds.
  return page.evaluate(() =>
    ["navigation", "resource"]
      .flatMap((kind) => performance.getEntriesByType(kind))
      .map(({ name, startTime, responseEnd }) => ({ path: new URL(name).pathname, startTime, responseEnd })),
  );
}

class Phone {
  #agent = new Agent({ maxSockets: 6 });

  constructor(port) {
    this.port = port;
  }

  async fetch(path) {
    const request = get({
      host: "127.0.0.1",
      port: this.port,
      path,
      agent: this.#agent,
      headers: { "accept-encoding": "deflate" },
    });
    const [reply] = await once(request, "response");
    if (reply.statusCode !== 200) {
      throw new Error(`${path}: ${reply.statusCode}`);
    }
    await once(reply.resume(), "end");
  }

  /** Each request waits for those that had ended before it began. */
  async join(visit, code, name) {
    const isSound = (index) => visit[index].path.endsWith(".wav");
    const done = [];
    for (const { path, startTime } of visit) {
      const mayWaitFor = (index) => isSound(done.length) || !isSound(index);
      const earlier = done.filter((_, index) => mayWaitFor(index) && visit[index].responseEnd <= startTime);
      done.push(Promise.all(earlier).then(() => this.fetch(path)));
    }
    this.sounds = Promise.all(done); // A page does not wait for those.
    await Promise.all(done.filter((_, index) => !isSound(index)));
    const socket = new WebSocket(`ws://127.0.0.1:${this.port}/ws`);
    this.board = new Promise((resolve) =>
      socket.on("message", (data) => JSON.parse(data).type === "game.started" && resolve(JSON.parse(data))),
    );
    await once(socket, "open");
    const peer = new Peer(socket);
    await peer.call("auth.guest", { name });
    await peer.call("lesson.join", { code });
  }

  async fetchPictures() {
    await Promise.all((await this.board).game.media.map((id) => this.fetch(`/media/${id}`)));
  }
}

async function measure(browser, title, chooseSet) {
  const cleanUps = [];
  const server = await startServer({ after: (cleanUp) => cleanUps.push(cleanUp) });
  try {
    const teacher = await server.teacher();
    const set = await chooseSet(server, teacher, await browser.newPage());
    const open = async () =>
      (await teacher.call("lesson.create", { set, pairs: PAIRS, showing: "picture_word" })).lesson.code;
    const visit = await recordVisit(await openPhone(browser, server.link(await open())));
    await teacher.call("lesson.close");
    const code = await open();

    const link = await shareLink(server.port, { megabits: 20, roundTripMs: 20 });
    const phones = Array.from({ length: PHONES }, () => new Phone(link.port));
    const began = performance.now();
    const untilAll = async (step) => {
      await Promise.all(phones.map(step));
      return `${((performance.now() - began) / 1000).toFixed(1)} s`;
    };
    const joined = await untilAll((phone, index) => phone.join(visit, code, `Pupil ${index}`));
    const [boards, pictures, sounds] = await Promise.all([
      untilAll((phone) => phone.board),
      untilAll((phone) => phone.fetchPictures()),
      untilAll((phone) => phone.sounds),
      teacher.call("lesson.round"),
    ]);
    console.log(
      `${title}: joined ${joined}, boards ${boards}, pictures ${pictures}, sounds ${sounds}, ${(link.bytes / 1e6).toFixed(1)} MB`,
    );
  } finally {
    await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
  }
}

const browser = await launch();
try {
  await measure(browser, "Built-in pictures", () => "builtin-fr-pictures");
  await measure(browser, "Photographs", setOfPhotos);
} finally {
  await browser.close();
}
