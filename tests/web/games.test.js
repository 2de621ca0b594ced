import assert from "node:assert/strict";
import { enterName, inspect, play, press, pressEnter, sees, tap, until } from "./support/browser.js";
import { card, look, playToTheEnd, readWords, turn } from "./support/playing.js";
import { suite } from "./support/suite.js";

/** Sam's phone, in the room of a host who is ready, and who starts. */
async function joinHost(server, open, host, settings) {
  const { room } = await host.call("room.create", { mode: "words", ...settings });
  await host.call("room.ready");
  const page = await open(server.link(room.code));
  await enterName(page, "Sam");
  return page;
}

/** Runs in the page, and notes how each word looks while it is up. */
function watchSpotlight() {
  window.spotlit = {};
  const note = (box) => {
    const word = box.querySelector(".word");
    window.spotlit[word.textContent] = {
      writing: `${word.lang} ${getComputedStyle(word).direction}`,
      isCutOff: box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 2,
    };
  };
  const spotlight = document.querySelector(".spotlight");
  const observer = new MutationObserver(() => spotlight.querySelectorAll(".text").forEach(note));
  observer.observe(spotlight, { childList: true, subtree: true });
}

suite("Games", {
  async "52 cards fit a phone, with the turned words large and no hidden one in the page"({ server, open }) {
    const host = await server.guest("Ada");
    const page = await joinHost(server, open, host, { set: "builtin-fr-food", hold: true, reveal_ms: 0 });
    const words = Object.entries(await readWords(page)).flat();
    await press(page, "Ready");
    await sees(page, "Ada’s turn");
    const wordsInPage = async () => {
      const texts = await page.locator("body *").allTextContents();
      return words.filter((word) => texts.includes(word)).sort();
    };
    assert.deepEqual(await wordsInPage(), []);

    const boxes = await page
      .locator(".game button:visible")
      .evaluateAll((buttons) => buttons.map((each) => each.getBoundingClientRect().toJSON()));
    assert.equal(await page.locator("button.card").count(), 52);
    assert.deepEqual(
      boxes.filter((box) => box.width < 40 || box.height < 40 || box.right > 360 || box.bottom > 640),
      [],
    );

    let shown;
    for (let first = 0; !shown && first < 52; first += 2) {
      await host.call("game.flip", { card: first });
      await host.call("game.flip", { card: first + 1 });
      const { game } = await host.call("room.get");
      shown = game.outcome === "miss" && [first, first + 1].map((index) => game.cards[index].face.text);
      await until(async () => shown || (await host.call("room.get")).game.phase === "pick");
    }
    await sees(page, "Not a pair.");
    assert.deepEqual(await page.locator(".spotlight .word").allTextContents(), shown);
    const sizes = await page
      .locator(".spotlight .word")
      .evaluateAll((all) => all.map((each) => parseInt(getComputedStyle(each).fontSize)));
    assert.ok(Math.min(...sizes) >= 18, `The words are ${sizes} pixels high.`);
    await inspect(page, "board");

    await host.call("game.continue");
    await sees(page, "Your turn. Pick a card.");
    assert.deepEqual(
      (await wordsInPage()).filter((word) => shown.includes(word)),
      [],
    );
  },

  async "markup, Arabic, Japanese and long words show as typed"({ server, open }) {
    const words = {
      "<img src=x>": "<script>alert(1)</script>",
      図書館で本を読む: "أقرأ كتابًا في المكتبة",
      Donaudampfschifffahrtsgesellschaftskapitän: "a very long way of saying it, ".repeat(5).trim(),
    };
    const host = await server.guest("<b>Ada</b>");
    const set = await host.createSet(words, { name: "<i>Odd</i>", from: "ja", to: "ar" });
    const page = await joinHost(server, open, host, { set, reveal_ms: 0 });
    assert.deepEqual(await readWords(page), words);
    await sees(page, "<i>Odd</i>");
    await inspect(page, "room-odd-words");
    await press(page, "Ready");
    await sees(page, "<b>Ada</b>’s turn");

    await host.call("game.resign");
    await sees(page, "<b>Ada</b> resigned");
    await host.call("room.ready");
    await sees(page, "<b>Ada</b> wants a rematch.");
    await press(page, "Play again");
    await sees(page, "Your turn. Pick a card.");
    await host.call("room.leave");
    await sees(page, "<b>Ada</b> has left the room.");

    await (await server.otherDeviceOf(page)).call("room.configure", { seats: 1 });
    await press(page, "Play again");
    await sees(page, "3 pairs left");
    await page.evaluate(watchSpotlight);
    await playToTheEnd([page], words);
    const shown = await page.evaluate(() => window.spotlit);
    assert.deepEqual(Object.keys(shown).sort(), Object.entries(words).flat().sort());
    assert.deepEqual(
      Object.keys(shown).filter((text) => shown[text].isCutOff),
      [],
    );
    assert.equal(shown["図書館で本を読む"].writing, "ja ltr");
    assert.equal(shown["أقرأ كتابًا في المكتبة"].writing, "ar rtl");
  },

  async "numbers are played by keyboard, announced, and ranked"({ server, open }) {
    const page = await open(server.link());
    await enterName(page, "Sam");
    await play(page, "Numbers");
    await sees(page, "Your turn. Pick a card.");
    for (const key of ["Tab", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowUp", "Space"]) {
      await page.keyboard.press(key);
    }
    await page
      .getByRole("log")
      .getByText(/^B2: \d/)
      .waitFor();
    await page
      .getByRole("button", { name: /^B2 \d/ })
      .and(page.locator(":focus"))
      .waitFor();
    await page.getByRole("button", { name: "A1 face down" }).waitFor();
    await inspect(page, "numbers");

    await playToTheEnd([page]);
    const headline = await page.getByRole("heading", { level: 1 }).textContent();
    const [, clicks] = (await page.locator(".ending").textContent()).match(/Board cleared in (\d+ clicks)/);
    await page.reload();
    await sees(page, headline);
    await page.locator(".ranking [aria-current]").getByText(clicks).waitFor();
    await inspect(page, "results-solo");

    await press(page, "Leave");
    await press(page, "High scores");
    await page.getByLabel("Game").selectOption("Numbers");
    await sees(page, clicks);
    await inspect(page, "scores");
  },

  async "pictures against the computer have the desktop's pictures and sounds"({ server, open }) {
    const page = await open(server.link());
    await enterName(page, "Sam");
    await page.getByLabel("Opponent").selectOption("Computer: easy");
    await play(page, "Pictures");
    await sees(page, "10 pairs left");
    await turn(page, 5);
    await until(() =>
      card(page, 5)
        .locator("img")
        .evaluate((image) => image.naturalWidth > 0),
    );
    await until(() => page.evaluate(() => window.sounds === 1));
    await inspect(page, "pictures");

    await press(page, "Sound");
    await turn(page, 6);
    await press(page, "Resign");
    await inspect(page, "resign");
    await sees(page, /End this game with (9|10) pairs left/);
    await tap(page.getByRole("dialog").getByRole("button", { name: "Resign" }));
    await sees(page, "Computer wins");
    assert.equal(await page.evaluate(() => window.sounds), 1);
  },

  async "one phone invites another, and claims the win when it has gone"({ server, open }) {
    const page = await open(server.link());
    await enterName(page, "Sam");
    await page.getByLabel("Opponent").selectOption("Another player");
    await play(page, "Pictures");
    const link = await page.locator(".invite strong").textContent();
    await inspect(page, "room-inviting");
    const other = await open(link);
    await enterName(other, "Ben");
    await press(other, "Ready");
    await sees(page, "✓ Ready");
    await press(page, "Ready");
    await sees(other, "Sam’s turn");
    await other.close();
    await sees(page, "Disconnected");
    await until(async () => {
      await page.getByRole("button", { name: "Claim the win" }).evaluateAll((found) => found[0]?.click());
      return (await look(page)).isOver;
    });
    await sees(page, "Ben stayed away too long");
  },

  async "cards are spoken on a phone that speaks only once it has done so inside a tap"({ server, open }) {
    const host = await server.guest("Ada");
    const set = await host.createSet({ yes: "oui", no: "non" }, { from: "fr-CA" });
    const page = await joinHost(server, open, host, { set });
    await press(page, "Ready");
    await press(page, "Speak the cards");
    await host.call("game.flip", { card: 0 });
    await until(() => page.evaluate(() => window.spoken.length === 1));
  },

  async "words are spoken by local voices only, and practised after the game"({ server, open }) {
    const words = { summer: "l’été", bread: "le pain", water: "l’eau" };
    const set = await (await server.guest("Ada")).createSet(words);
    const page = await open(server.link());
    await enterName(page, "Sam");
    await sees(page, "What shall we play?");
    const otherDevice = await server.otherDeviceOf(page);
    await page.getByLabel("Word set").selectOption(set);
    await play(page, "Words");
    await sees(page, "Look over the words");
    await otherDevice.call("room.configure", { reveal_ms: 0 });
    await press(page, "Listen to le pain");
    assert.deepEqual(await page.evaluate(() => window.spoken.splice(0)), ["le pain"]);
    await press(page, "Ready");
    await press(page, "Speak the cards");

    await playToTheEnd([page], words);
    assert.deepEqual(new Set(await page.evaluate(() => window.spoken)), new Set(Object.values(words)));

    await press(page, "Practise the words");
    await press(page, "Type");
    const typed = { summer: ["l'ete", "≈ Nearly right"], bread: ["le pain", "✓ Right"], water: ["le vin", "✕ Wrong"] };
    for (const place of [1, 2, 3]) {
      await sees(page, `Word ${place} of 3`);
      const [answer, mark] = typed[await page.locator(".prompt .word").textContent()];
      await page.keyboard.type(answer);
      await (place === 1 && inspect(page, "recall-typing"));
      await pressEnter(page);
      await sees(page, mark);
      await pressEnter(page);
    }
    await sees(page, "1 of 3 right, and 1 nearly");
    await inspect(page, "recall-summary");
    await press(page, "Done");
    await sees(page, "Board cleared");
  },
});
