import assert from "node:assert/strict";
import { buttonNamed, enterName, glance, play, press, pressEnter, sees, until } from "./support/browser.js";
import { card, look, playToTheEnd } from "./support/playing.js";
import { suite } from "./support/suite.js";

const QUICK_S = 0.15;
const KEYS = {
  Enter: { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13, text: "\r" },
  Space: { key: " ", code: "Space", windowsVirtualKeyCode: 32, text: " " },
};

/**
 * Presses that carry their own times, so that two are a double tap however long the test takes between them.
 * `first` begins a run of them, and `again` follows the last.
 */
async function handOn(page, kind) {
  const tools = await page.context().newCDPSession(page);
  let timestamp, point;
  const send = {
    async finger() {
      await tools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await tools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    },
    async mouse() {
      for (const type of ["mousePressed", "mouseReleased"]) {
        await tools.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1, timestamp });
      }
    },
    async key(autoRepeat) {
      await tools.send("Input.dispatchKeyEvent", { type: "keyDown", ...KEYS[kind], autoRepeat, timestamp });
      await tools.send("Input.dispatchKeyEvent", { type: "keyUp", ...KEYS[kind], timestamp });
    },
  }[kind in KEYS ? "key" : kind];

  async function aim(control) {
    const { x, y, width, height } = await control.boundingBox();
    point = { x: x + width / 2, y: y + height / 2 };
    await (kind in KEYS && control.focus());
  }
  return {
    async first(control) {
      await control.waitFor();
      await glance(page);
      await aim(control);
      timestamp = Date.now() / 1000;
      await send();
    },
    async again({ control, at = timestamp + QUICK_S, isHeld } = {}) {
      await (control && aim(control));
      timestamp = at;
      await send(isHeld);
    },
    /** The control is put where the last press was, as on some screen it will be. */
    async againOn(control, options) {
      await control.evaluate((node, { x, y }) => {
        Object.assign(node.style, { position: "fixed", left: `${x - 40}px`, top: `${y - 20}px`, width: "80px" });
        node.focus();
      }, point);
      await this.again(options);
    },
  };
}

/** Runs in the page. What it sends is noted as it is sent, so that a test need not wait for what must not happen. */
function noteRequests() {
  window.sent = [];
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    window.sent.push(JSON.parse(text).type);
    send.call(this, text);
  };
}
const PHONE = { hasTouch: true, prepare: (page) => page.addInitScript(noteRequests) };
const timesSent = (page, type) => page.evaluate((wanted) => window.sent.filter((each) => each === wanted).length, type);

async function inRecallCheck(server, open) {
  const words = { cat: "le chat", dog: "le chien" };
  const page = await open(server.link(), PHONE);
  await enterName(page, "Sam");
  await sees(page, "What shall we play?");
  const otherDevice = await server.otherDeviceOf(page);
  await otherDevice.call("room.create", {
    mode: "words",
    set: await otherDevice.createSet(words),
    seats: 1,
    reveal_ms: 0,
  });
  await otherDevice.call("room.ready");
  await sees(page, "2 pairs left");
  await playToTheEnd([page], words);
  await press(page, "Practise the words");
  await sees(page, "Word 1 of 2");
  return page;
}

async function atNumbers(server, open) {
  const page = await open(server.link(), PHONE);
  await enterName(page, "Sam");
  await page.getByLabel("Board", { exact: true }).selectOption("36 cards");
  await play(page, "Numbers");
  await sees(page, "Pick a card.");
  return page;
}

const casesFor = (kind) => ({
  async [`${kind}: a repeat neither skips a mark nor answers the next word`]({ server, open }) {
    const page = await inRecallCheck(server, open);
    const hand = await handOn(page, kind);
    await hand.first(buttonNamed(page, "I don’t know"));
    for (let repeats = 0; repeats < 5; repeats += 1) {
      await hand.againOn(buttonNamed(page, "Next"));
      assert.equal(await page.locator(".marking").count(), 1);
    }
    await page.waitForTimeout(5 * QUICK_S * 1000); // Until the clock has caught up with the presses.
    await hand.first(buttonNamed(page, "Next"));
    await sees(page, "Word 2 of");
    await hand.againOn(page.locator(".choices button").first());
    assert.equal(await timesSent(page, "review.answer"), 1);
  },

  async [`${kind}: cards turn at any rate, but a repeat does not hide a miss`]({ server, open }) {
    const page = await atNumbers(server, open);
    const hand = await handOn(page, kind);
    let next = 0;
    do {
      await hand.first(card(page, next++));
      await hand.again({ control: card(page, next++) });
      await until(async () => (await timesSent(page, "game.flip")) === next);
      await until(async () => {
        const { isHeld, down, mayFlip, up } = await look(page);
        return isHeld || (mayFlip && up.length === 0 && !down.includes(next - 1));
      });
    } while (!(await look(page)).isHeld);
    await hand.again();
    assert.equal(await timesSent(page, "game.continue"), 0);

    await page.waitForTimeout(2 * QUICK_S * 1000);
    await hand.first(card(page, next));
    await sees(page, "Pick a card.");
    await hand.again();
    assert.equal(await timesSent(page, "game.flip"), next);
  },
});

suite("Repeated presses", {
  ...Object.assign({}, ...["finger", "mouse", "Enter", "Space"].map(casesFor)),

  async "a double click does not answer the question that it raised"({ server, open }) {
    const page = await atNumbers(server, open);
    const hand = await handOn(page, "mouse");
    await hand.first(buttonNamed(page, "Resign"));
    await hand.againOn(page.getByRole("dialog").getByRole("button", { name: "Resign" }));
    assert.equal(await timesSent(page, "game.resign"), 0);
  },

  async "a held Enter leaves the mark showing, however slowly it repeats"({ server, open }) {
    const page = await inRecallCheck(server, open);
    await press(page, "Type");
    await page.keyboard.type("le chat");
    const hand = await handOn(page, "Enter");
    await hand.first(page.getByLabel("Your answer"));
    await buttonNamed(page, "Next").waitFor();
    await glance(page);
    await hand.again({ at: Date.now() / 1000, isHeld: true });
    assert.equal(await page.locator(".marking").count(), 1);
    await pressEnter(page);
    await sees(page, "Word 2 of");
  },

  async "an impatient second tap does not land on a slow answer"({ server, open }) {
    const page = await inRecallCheck(server, open);
    const hand = await handOn(page, "mouse");
    let answeredAt;
    await server.frozen(async () => {
      await hand.first(buttonNamed(page, "I don’t know"));
      await glance(page);
      answeredAt = Date.now() / 1000;
    });
    await hand.againOn(buttonNamed(page, "Next"), { at: answeredAt + QUICK_S });
    assert.equal(await page.locator(".marking").count(), 1);
  },
});
