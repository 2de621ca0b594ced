import assert from "node:assert/strict";
import { enterName, inspect, play, press, sees } from "./support/browser.js";
import { playToTheEnd } from "./support/playing.js";
import { joinByName, openLesson, WORDS } from "./support/school.js";
import { suite } from "./support/suite.js";

const ADA = { name: "Ada", password: "a long password" };
const THINGS = "1 game and 2 word sets";

/** The guest Sam at their account's page, and on another device. */
async function guestWithHistory(server, open) {
  const page = await open(server.link());
  await enterName(page, "Sam");
  await play(page, "Numbers");
  await sees(page, "Pick a card.");
  const sam = await server.otherDeviceOf(page);
  await sam.call("game.resign");
  await press(page, "Leave");
  await sam.createSet(WORDS, { name: "One" });
  await sam.createSet(WORDS, { name: "Two" });
  await press(page, "Account Sam");
  return { page, sam };
}

async function logIn(page) {
  await press(page, "I have an account");
  await page.getByLabel("Password").fill(ADA.password);
  await enterName(page, ADA.name);
}

const gamesOf = async (peer) => (await peer.call("history.list")).games.length;

suite("A guest's history", {
  async "it is offered at log-in, again after a reload, and moves once the guest is free"({ server, open }) {
    const ada = await server.peer("auth.signup", ADA);
    const { page, sam } = await guestWithHistory(server, open);
    await logIn(page);
    await sees(page, THINGS);
    await page.reload();
    await sees(page, "If you leave it behind, you cannot get it back.");
    await inspect(page, "former-guest");

    await sam.call("room.create", { mode: "numbers", seats: 1 });
    await sam.call("room.ready");
    await press(page, "Bring it along");
    await sees(page, "That guest is in a game or a lesson.");
    await sam.call("room.leave");
    await press(page, "Bring it along");
    await sees(page, "Moved to your account: 2 games and 2 word sets.");
    await sees(page, "What shall we play?");
    assert.equal(await gamesOf(ada), 2);
  },

  async "it can be left behind, and a guest with none is not asked"({ server, open }) {
    const ada = await server.peer("auth.signup", ADA);
    const { page } = await guestWithHistory(server, open);
    await logIn(page);
    await press(page, "Leave it behind");
    await page.reload();
    await sees(page, "What shall we play?");
    assert.equal(await gamesOf(ada), 0);

    const other = await open(server.link());
    await enterName(other, "Cy");
    await press(other, "Account Cy");
    await logIn(other);
    await sees(other, "What shall we play?");
  },

  async "signing out counts what will go"({ server, open }) {
    const { page } = await guestWithHistory(server, open);
    await press(page, "Sign out");
    await sees(page, `you will lose ${THINGS}.`);
    await inspect(page, "sign-out");
  },

  async "leaving a lesson counts what will go"({ server, open }) {
    const { teacher, link } = await openLesson(server);
    const page = await open(link);
    await joinByName(page, "Ben");
    await sees(page, "You’re in, Ben");
    const other = await open(link);
    await joinByName(other, "Cy");
    await sees(other, "You’re in, Cy");
    await teacher.call("lesson.round");
    await Promise.all([page, other].map((each) => sees(each, "5 pairs left")));
    await playToTheEnd([page, other], WORDS);
    const [token] = await page.evaluate(() => JSON.parse(localStorage["pairlez.seats"]));
    const { words } = await (await server.peer("auth.resume", { token })).call("account.belongings");
    await press(page, "Leave the lesson");
    await sees(page, words > 0 ? `you will lose 1 game and ${words} word` : "you will lose 1 game.");
    await inspect(page, "leave-lesson");
  },
});
