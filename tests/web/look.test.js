import assert from "node:assert/strict";
import { enterName, inspect, play, press, sees, tap, until } from "./support/browser.js";
import { answer } from "./support/desk.js";
import { card, playToTheEnd, turn } from "./support/playing.js";
import { WORDS } from "./support/school.js";
import { suite } from "./support/suite.js";

async function signedIn({ server, open }, name, code = "", options = {}) {
  const page = await open(server.link(code), options);
  await enterName(page, name);
  return page;
}

async function roomOf(context, words, settings, options) {
  const ada = await signedIn(context, "Ada", "", options);
  await sees(ada, "What shall we play?");
  const peer = await context.server.otherDeviceOf(ada);
  const set = await peer.createSet(words);
  const { room } = await peer.call("room.create", { mode: "words", set, reveal_ms: 0, ...settings });
  return { ada, peer, set, room };
}

async function addPair(page, term, translation) {
  await page.getByLabel("English").fill(term);
  await page.getByLabel("French").fill(translation);
  await press(page, "Add this pair");
}

suite("The look", {
  async "keeps an avatar and the backs through a reload, and shows the avatar to the other player"(context) {
    const { ada, room } = await roomOf(context, WORDS, { reveal_ms: 500 });
    await press(ada, "Pick your avatar");
    await answer(ada, "Frog");
    await answer(ada, "Sea");
    await inspect(ada, "look");
    await answer(ada, "Done");
    await ada.reload();
    const sam = await signedIn(context, "Sam", room.code);
    await sam.locator('.seat-0 img[src$="frog.svg"]').waitFor();
    await Promise.all([ada, sam].map((page) => press(page, "Ready")));
    assert.match(await card(ada, 0).evaluate((node) => getComputedStyle(node, "::before").backgroundImage), /sea\.svg/);
    await turn(ada, 0);
    await inspect(ada, "board-duel");
    await playToTheEnd([ada, sam], WORDS);
    await sees(ada, "You met 5 words");
    await inspect(ada, "results-duel");
    await inspect(sam, "results-duel-other");
  },

  async "offers only the other language on a kinder board"(context) {
    const page = await signedIn(context, "Ada");
    await page.getByLabel("Language to learn").selectOption("it");
    await page.locator('.words .samples [lang="it"]').waitFor();
    await page.getByLabel("Kinder board").check();
    await inspect(page, "home-kinder");
    await play(page, "Words");
    assert.ok(await page.getByLabel("Kinder board").isChecked());
    await press(page, "Ready");
    await turn(page, 0);
    const side = await card(page, 0).getAttribute("data-back");
    assert.equal(await page.locator(`.card[data-back="${side}"][aria-disabled="false"]`).count(), 0);
    assert.equal(await page.locator('.card[aria-disabled="false"]').count(), 26);
    await inspect(page, "board-kinder");
  },

  async "notices a run, flies pairs to the pile and names a personal best"(context) {
    const { ada, peer } = await roomOf(
      context,
      { ...WORDS, cow: "la vache", pig: "le cochon" },
      { seats: 1, reveal_ms: 150, two_backs: true },
      { reducedMotion: "no-preference" },
    );
    await ada.locator("tbody tr").first().waitFor();
    await ada.evaluate(() => {
      window.noticed = new Set();
      new MutationObserver(() => {
        window.noticed.add(document.querySelector(".status h1")?.dataset.tone);
        window.noticed.add(document.querySelector(".flying") && "flight");
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    await press(ada, "Ready");
    await sees(ada, "7 pairs left");

    /** Tries each English card against each French one. A miss is repeated, until that many turns are wasted. */
    async function clearBoard(wasted) {
      const game = async () => (await peer.call("room.get")).game;
      const { sides } = (await game()).backs;
      const withBack = (side) => sides.flatMap((each, index) => (each === side ? [index] : []));
      const french = withBack("translation");
      for (const english of withBack("term")) {
        for (let place = 0; ;) {
          await until(async () => (await game()).phase === "pick");
          await peer.call("game.flip", { card: english });
          await peer.call("game.flip", { card: french[place] });
          if ((await game()).outcome === "match") {
            french.splice(place, 1);
            break;
          }
          wasted > 0 ? (wasted -= 1) : (place += 1);
        }
      }
    }
    await clearBoard(22);
    await press(ada, "Play again");
    await sees(ada, "7 pairs left");
    await clearBoard(0);
    await sees(ada, "A new personal best!");
    await ada.getByRole("img", { name: /of 3 stars/ }).waitFor();
    assert.ok(await ada.evaluate(() => window.noticed.has("run") && window.noticed.has("flight")));
    await inspect(ada, "results-best");
  },

  async "never breaks a word or covers the turn line"(context) {
    const long = "Donaudampfschifffahrtsgesellschaftskapitän";
    const phrase = "I should like a table for four by the window, if you have one free this evening. ".repeat(2).trim();
    const { ada } = await roomOf(
      context,
      { [`${phrase} Yes`]: `${long} a`, [`${phrase} No`]: `${long} b` },
      { seats: 1, reveal_ms: 10_000 },
    );
    await press(ada, "Ready");
    await turn(ada, 0);
    await turn(ada, 1);
    await inspect(ada, "board-phrases");
    const faults = await ada.evaluate((word) => {
      const line = document.querySelector(".status h1").getBoundingClientRect();
      return [...document.querySelectorAll(".slot .word")].flatMap((node) => {
        const range = new Range();
        range.setStart(node.firstChild, 0);
        range.setEnd(node.firstChild, node.textContent.startsWith(word) ? word.length : 1);
        const { top, bottom, left, right } = node.closest(".face").getBoundingClientRect();
        const covers = top < line.bottom && bottom > line.top && left < line.right && right > line.left;
        return range.getClientRects().length > 1 || covers || left < 0 || right > innerWidth ? [node.textContent] : [];
      });
    }, long);
    assert.deepEqual(faults, []);
  },

  async "lets two players write one list once its owner agrees"(context) {
    const { ada, peer, set, room } = await roomOf(context, WORDS);
    const sam = await signedIn(context, "Sam", room.code);
    await press(sam, "Ask to edit it together");
    await sees(ada, "wants to edit this list with you");
    await inspect(ada, "room-asked");
    await press(ada, "Edit it together");
    await ada.getByLabel("English").fill("half");
    await addPair(sam, "cow", "la vach");
    await sees(ada, "la vach");
    assert.equal(await ada.getByLabel("English").inputValue(), "half");
    await tap(ada.getByRole("button", { name: /Change.*cow/ }));
    await ada.getByLabel("French").fill("la vache");
    await Promise.all([press(ada, "Save"), addPair(sam, "pig", "le cochon")]);
    await sees(sam, "la vache");
    await tap(sam.getByRole("button", { name: /Change.*cat/ }));
    await press(sam, "Delete this pair");
    await ada.getByText("le chat").waitFor({ state: "detached" });
    const { pairs } = (await peer.call("sets.get", { set })).set;
    assert.deepEqual(
      pairs.map(({ term }) => term),
      ["dog", "horse", "bird", "fish", "cow", "pig"],
    );
    await press(ada, "Stop");
    await sam.getByLabel("English").waitFor({ state: "hidden" });
  },

  async "has Help, which leads into the manual"(context) {
    const page = await context.open(context.server.link());
    await inspect(page, "welcome");
    await press(page, "Help");
    await sees(page, "turn over two cards");
    await inspect(page, "help");
    await page.goto(await page.getByRole("link", { name: "Read the manual" }).evaluate((link) => link.href));
    await page.getByRole("link", { name: "Playing", exact: true }).click();
    await page.getByRole("link", { name: "Kinder board" }).click();
    await page.locator("h2:target", { hasText: "The kinder board" }).waitFor();
    await inspect(page, "manual");
  },
});
