// For tests/trials/windows.sh: the Windows game hosts 52 cards, against a Linux window and then against the page.
// Both windows are played by keyboard and mouse. The protocol is used only to watch, and to shorten the pause.
// Usage: windows_game.js WINDOWS-DISPLAY WINDOWS-DATA LINUX-DISPLAY LINUX-DATA PICTURES

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { enterName, launch, openPhone, press, sees, until } from "./support/browser.js";
import { bestCard, playToTheEnd } from "./support/playing.js";
import { Peer } from "./support/server.js";

const [windowsDisplay, windowsData, linuxDisplay, linuxData, pictures] = process.argv.slice(2);
const LAN = "127.0.0.1:7247";

/** In a window of 1280 by 720. */
const PLACES = {
  guest: [860, 454],
  host: [652, 311],
  destination: [1000, 437],
  ready: [1070, 652],
  again: [1027, 148],
};

class Window {
  constructor(name, display, data) {
    Object.assign(this, { name, display, data });
  }

  run(...words) {
    return execFileSync(words[0], words.slice(1).map(String), { env: { ...process.env, DISPLAY: this.display } });
  }

  async click(place) {
    await sleep(1200); // A press just after a page has changed is taken for a double click.
    this.run("xdotool", "mousemove", "--window", this.id, ...PLACES[place], "click", 1);
  }

  keys(...keys) {
    this.run("xdotool", "key", "--delay", 6, ...keys);
  }

  async picture(name) {
    await sleep(1500);
    this.run("import", "-window", "root", `${pictures}/${name}.png`);
  }

  async signIn() {
    this.id = String(this.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Pairlez$")).split("\n")[0];
    await until(() => existsSync(`${this.data}/server.contact`));
    this.run("xdotool", "windowfocus", this.id);
    await this.picture(`${this.name}-sign-in`);
    this.run("xdotool", "type", this.name);
    await this.click("guest");
    await this.picture(`${this.name}-home`);
  }

  /** A second connection, as the window's player. */
  async watch() {
    const token = await until(() => readFileSync(`${this.data}/window-1.ini`, "utf8").match(/token=(\S+)/)?.[1]);
    const [address] = readFileSync(`${this.data}/server.contact`, "utf8").split("\n");
    const socket = new WebSocket(address);
    await once(socket, "open");
    this.peer = new Peer(socket);
    await this.peer.call("auth.resume", { token });
    return socket;
  }

  /** Slowly enough for the server's limit on requests. */
  async look() {
    await sleep(60);
    return this.peer.call("room.get");
  }

  /** The middle rows are whole, so the cursor goes along one of those. */
  turn(view, index) {
    if (this.game !== view.id) {
      [this.game, this.cursor] = [view.id, view.cards[0]];
      this.keys("Left"); // The first key only shows the cursor.
    }
    const steps = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
    const [from, to] = [this.cursor, view.cards[index]];
    const row = Math.min(Math.max(from.row, 1), view.rows - 2);
    this.keys(
      ...steps(row - from.row, "Up", "Down"),
      ...steps(to.col - from.col, "Left", "Right"),
      ...steps(to.row - row, "Up", "Down"),
      "space",
    );
    this.cursor = to;
  }
}

/** Plays for whichever of the windows has the turn, without forgetting, and gives the result. */
async function playInWindows(windows, socket, words, picture) {
  const [host] = windows;
  const seen = {};
  socket.on("message", (data) => {
    const { type, card, face } = JSON.parse(data);
    type === "game.flipped" && (seen[card] = face.text);
  });
  await until(async () => (await host.look()).game);
  await sleep(1500);
  for (;;) {
    const { room, game, result } = await host.look();
    if (!game) {
      return result;
    }
    const mover = windows.find(({ name }) => name === room.players[game.turn].name);
    if (!mover || game.phase !== "pick") {
      continue;
    }
    assert.equal(game.cards.length, 52);
    const inState = (wanted) => game.cards.flatMap(({ state }, index) => (state === wanted ? [index] : []));
    if (picture && inState("removed").length >= 8 && inState("up").length === 1) {
      await host.picture(picture);
      picture = "";
    }
    mover.turn(game, bestCard({ down: inState("down"), up: inState("up"), seen }, words));
    await until(async () => (await host.look()).game?.seq !== game.seq);
  }
}

const windows = new Window("Win", windowsDisplay, windowsData);
const linux = new Window("Lin", linuxDisplay, linuxData);
await Promise.all([windows.signIn(), linux.signIn()]);
await windows.click("host");
await windows.picture("Win-firewall");
windows.keys("Tab", "space");
const socket = await windows.watch();
const { room } = await until(() => windows.look().catch(() => null));
await windows.peer.call("room.configure", { reveal_ms: 150 });
const { set } = await windows.peer.call("sets.get", { set: room.set });
const words = Object.fromEntries(set.pairs.map(({ term, translation }) => [term, translation]));
await windows.picture("Win-room");

await linux.click("destination");
linux.run("xdotool", "type", `${LAN} ${room.code}`);
linux.keys("Return");
await linux.picture("Lin-room");
await until(async () => (await windows.look()).room.players.length === 2);
await linux.click("ready");
windows.run("xdotool", "windowfocus", windows.id);
await windows.click("ready");
const first = await playInWindows([windows, linux], socket, words, "Win-board");
assert.equal(first.reason, "finished");
await windows.picture("Win-results");
console.log(`Windows against a Linux window: ${first.scores.join(" to ")}`);

await windows.peer.call("room.remove", { player: (await windows.look()).room.players[1].id });
const browser = await launch();
try {
  const page = await openPhone(browser, `http://${LAN}/#${room.code}`);
  await enterName(page, "Sam");
  await press(page, "Ready");
  await windows.click("again");
  await sees(page, "26 pairs left");
  const [second] = await Promise.all([playInWindows([windows], socket, words), playToTheEnd([page], words)]);
  assert.equal(second.reason, "finished");
  await sees(page, "Play again");
  console.log(`Windows against the page: ${second.scores.join(" to ")}`);
} finally {
  await browser.close();
}
windows.keys("F1");
await windows.picture("Win-help");
socket.close();
