import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { enterName, inspect, play, press, sees, until } from "./support/browser.js";
import { look, turn } from "./support/playing.js";
import { LAN_NAME } from "./support/server.js";
import { suite } from "./support/suite.js";

const overLan = (server, code) => server.link(code, `http://${LAN_NAME}`);

/** A guest in a solo game of numbers, with its first card up. */
async function midTurn(server, open, options) {
  const page = await open(server.link(), options);
  await enterName(page, "Sam");
  await play(page, "Numbers");
  await turn(page, 0);
  return page;
}

suite("Getting in, and getting back", {
  async "a wrong code gets a sentence, and the right one the room"({ server, open }) {
    const host = await server.guest("Ada");
    const { room } = await host.call("room.create", { mode: "words", set: "builtin-fr-food" });
    const page = await open(overLan(server));
    await press(page, "Start");
    await sees(page, "Type your name first.");
    await page.getByLabel("Room or lesson code").fill("ZZZZZZ");
    await enterName(page, "Sam");
    await sees(page, "No room has that code.");
    await inspect(page, "welcome");

    await page.getByLabel("Room or lesson code").fill(room.code.toLowerCase());
    await press(page, "Join");
    await sees(page, `Room ${room.code}`);
    await sees(page, "le pain");
    await inspect(page, "room");

    const { players } = (await host.call("room.get")).room;
    await host.call("room.remove", { player: players[1].id });
    await sees(page, "You are no longer in the room");
    await page.getByRole("listitem").filter({ hasText: "Ada" }).waitFor();
    await inspect(page, "home");
  },

  async "a link to a room that is gone or full leaves the player in theirs, and a good one moves them"({
    server,
    open,
  }) {
    const [ada, ben, cy] = await Promise.all(["Ada", "Ben", "Cy"].map((name) => server.guest(name)));
    const roomOf = async (host, seats) => (await host.call("room.create", { mode: "pictures", seats })).room.code;
    const [first, second, full] = [await roomOf(ada, 2), await roomOf(ben, 2), await roomOf(cy, 1)];
    const page = await open(server.link());
    await enterName(page, "Sam");
    await play(page, "Words");
    await sees(page, "Look over the words");
    const sam = await server.otherDeviceOf(page);
    const ownRoom = async () => (await sam.call("room.get")).room.code;
    const alone = await ownRoom();

    await page.goto(server.link("ZZZZ"));
    await sees(page, "No room has that code.");
    assert.equal(await ownRoom(), alone);
    await page.goto(server.link("ZZZZZ"));
    await enterName(page, "Sam");
    await sees(page, "No open lesson or assignment has that code.");
    await press(page, "Cancel");
    await sees(page, "Look over the words");
    assert.equal(await ownRoom(), alone);

    await page.goto(server.link(first));
    await sees(page, `Room ${first}`);
    await page.goto(server.link(full));
    await sees(page, "Every seat in that room is taken.");
    assert.equal(await ownRoom(), first);
    await page.goto(server.link(second));
    await sees(page, `Room ${second}`);
  },

  async "passwords are asked for over HTTPS and on loopback, and never over plain HTTP"({ server, open }) {
    const plain = await open(overLan(server));
    await sees(plain, "Come and play");
    await press(plain, "Log in or sign up");
    await sees(plain, "The server made its own certificate");
    assert.equal(await plain.locator("input").count(), 0);
    assert.equal(await plain.locator(".secure-address").textContent(), server.link("", `https://${LAN_NAME}`));
    await inspect(plain, "login-plain");
    await press(plain, "Back");
    await enterName(plain, "Sam");
    await press(plain, "Account Sam");
    await sees(plain, "You are a guest");
    assert.equal(await plain.locator("input").count(), 0);

    const secure = await open(server.link("", `https://${LAN_NAME}`));
    await press(secure, "Log in or sign up");
    await press(secure, "New account");
    await secure.getByLabel("Password").fill("a long password");
    await enterName(secure, "Ada");
    await sees(secure, "What shall we play?");

    const local = await open(server.link());
    await press(local, "Log in or sign up");
    await local.getByLabel("Password").fill("the wrong one");
    await enterName(local, "Ada");
    await sees(local, "The name or the password is wrong.");
    await inspect(local, "login");
    await local.getByLabel("Password").fill("a long password");
    await press(local, "Log in");
    await press(local, "Account Ada");
    await inspect(local, "account");
    await press(local, "Sign out");
    await sees(local, "Come and play");
    await local.reload();
    await sees(local, "Come and play");
  },

  async "a stopped server gets a sentence, and the turn goes on when it is back"({ server, open }) {
    const page = await midTurn(server, open);
    await server.stop();
    await sees(page, "The server cannot be reached.");
    assert.equal((await look(page)).mayFlip, false);
    await inspect(page, "stopped");
    await server.start();
    await sees(page, "Now find its partner.");
    assert.deepEqual((await look(page)).up, [0]);
    await turn(page, 1);
  },

  async "no WebSocket is tried while the server is down, as Firefox would hold the next one back"({ server, open }) {
    const page = await midTurn(server, open);
    const tries = [];
    page.on("websocket", () => tries.push("socket"));
    page.on("requestfailed", (request) => request.url().endsWith("/healthz") && tries.push("knock"));
    await server.stop();
    await until(() => tries.length >= 3);
    assert.deepEqual(tries.slice(0, 3), ["knock", "knock", "knock"]);
    await server.start();
    await sees(page, "Now find its partner.");
  },

  async "after a change of network, a link that has gone silent is replaced"({ server, open }) {
    const links = [];
    const prepare = (page) => page.routeWebSocket(/ws$/, (link) => links.push([link, link.connectToServer()]));
    const page = await midTurn(server, open, { prepare });
    links[0].forEach((end) => end.onMessage(() => {}));
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await until(() => links.length > 1);
    await sees(page, "Now find its partner.");
    await turn(page, 1);
  },

  async "a missed event is made up for"({ server, open }) {
    const prepare = (page) =>
      page.routeWebSocket(/ws$/, (link) =>
        link.connectToServer().onMessage((text) => {
          const { type, seq } = JSON.parse(text);
          if (type !== "game.flipped" || seq !== 2) {
            link.send(text);
          }
        }),
      );
    const page = await midTurn(server, open, { prepare });
    const otherDevice = await server.otherDeviceOf(page);
    await otherDevice.call("game.flip", { card: 1 });
    await otherDevice.call("game.continue").catch(() => {}); // A match needs none.
    await otherDevice.call("game.flip", { card: 2 });
    await until(async () => (await look(page)).up.join() === "2");
  },

  async "someone whom an admin sends away is told, and comes back only if they ask"({ server, open }) {
    const admin = await server.teacher();
    const page = await midTurn(server, open);
    const { users } = await admin.call("admin.users", { name: "Sam" });
    await admin.call("admin.kick", { user: users[0].id });
    await press(page, "Close");
    await sees(page, "The server has closed the connection.");
    await press(page, "Connect again");
    await sees(page, "Now find its partner.");
  },

  async "the browser's language is used, for errors too, until another is chosen"({ server, open }) {
    const page = await open(server.link("ZZZZ"), { locale: "fr-CA" });
    await page.getByLabel("Ton nom").fill("Zoé");
    await press(page, "Rejoindre");
    await sees(page, "Aucun salon n’a ce code.");
    await press(page, "Annuler");
    await sees(page, "À quoi joue-t-on");
    await inspect(page, "home-fr");
    await page.getByLabel("Langue", { exact: true }).selectOption("Italiano");
    await sees(page, "A cosa giochiamo?");
    await page.reload();
    await sees(page, "A cosa giochiamo?");
    assert.equal(await page.locator("html").getAttribute("lang"), "it");
  },

  async "only the language in use is fetched, and it names the sets and explains any refusal"({ server, open }) {
    const page = await open(server.link(), { locale: "it" });
    await page.getByLabel("Il tuo nome").fill("Zoé");
    await page.keyboard.press("Enter");
    await page.locator("option", { hasText: "Animali (inglese)" }).waitFor({ state: "attached" });
    const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const languages = new Set(fetched.flatMap((name) => name.match(/\/(en|fr|it)\.js(on)?$/)?.[0] ?? []));
    assert.deepEqual([...languages].sort(), ["/it.js", "/it.json"]);

    // The bundle exports nothing, so these modules come from their sources.
    await page.route(/\/(core\/\w+|text\/language)\.js$/, (route) =>
      route.fulfill({
        path: fileURLToPath(new URL(`../../client/web${new URL(route.request().url()).pathname}`, import.meta.url)),
      }),
    );
    const explained = (error) =>
      page.evaluate(async (fields) => {
        const [{ explain, useLanguage }, { Refusal }] = await Promise.all([
          import("/text/language.js"),
          import("/core/link.js"),
        ]);
        await useLanguage();
        return explain(new Refusal({ code: "room_full", message: "New words.", ...fields }));
      }, error);
    const inner = { text: "", message_id: "name_too_long", arguments: [{ text: "32" }] };
    assert.match(
      await explained({ message_id: "fault_in_name", arguments: [{ text: "2" }, inner] }),
      /^Nome 2: .* 32 caratteri\.$/,
    );
    for (const unknown of [{}, { message_id: "from_a_later_version" }, { message_id: "name_too_long" }]) {
      assert.match(await explained(unknown), /posti.* \(New words\.\)$/);
    }
  },
});
