// Chromium, and what is asked of every view.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { LAN_NAME } from "./server.js";

const PATIENCE_MS = 30_000;
/** Longer than a double tap. */
const GLANCE_MS = 520;

export const SCREENS = {
  phone: { width: 360, height: 640 },
  sideways: { width: 640, height: 360 },
  tablet: { width: 768, height: 1024 },
  laptop: { width: 1366, height: 680 },
  projector: { width: 1920, height: 1080 },
};

export function launch() {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  assert.ok(executablePath, "The browser tests need chromium on the PATH.");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}

/** Runs in the page. Keeps what an attentive player would: the faces seen, the sounds heard and the words spoken. */
function payAttention() {
  Object.assign(window, { seen: {}, sounds: 0, spoken: [] });
  new MutationObserver(() =>
    document.querySelectorAll(".card").forEach((card, index) => {
      const face = card.querySelector(".word") ?? card.querySelector(".number, img");
      if (face) {
        window.seen[index] = face.alt ?? face.textContent;
      }
    }),
  ).observe(document, { childList: true, subtree: true });

  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    window.sounds += 1;
    start.call(this);
  };

  // A test machine has no voices.
  const voices = [
    { lang: "fr-FR", localService: true },
    { lang: "en-GB", localService: false },
  ];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  // As on iOS, which stays silent until it has been asked to speak inside a tap.
  let maySpeak = false;
  const speak = ({ text }) => {
    maySpeak ||= window.event?.type === "click";
    if (maySpeak && text) {
      window.spoken.push(text);
    }
  };
  Object.assign(speechSynthesis, { getVoices: () => voices, speak });
}

/** A phone that has never been here. `page.faults` gathers its script errors, broken rules and stray requests. */
export async function openPhone(browser, link, { prepare, ...options } = {}) {
  const context = await browser.newContext({
    viewport: SCREENS.phone,
    locale: "en-GB",
    reducedMotion: "reduce",
    ignoreHTTPSErrors: true,
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  return openTab(context, link, { prepare });
}

/** A new tab of that phone's. They share their `faults`. */
export async function openTab(context, link, { prepare } = {}) {
  const page = await context.newPage();
  page.faults = context.faults ??= [];
  page.on("pageerror", (error) => page.faults.push(error.stack));
  const isFault = /Content.Security|Trusted|status of 404/;
  page.on("console", (line) => isFault.test(line.text()) && page.faults.push(line.text()));
  page.on("request", (each) => new URL(each.url()).host !== new URL(link).host && page.faults.push(each.url()));
  await page.addInitScript(payAttention);
  await prepare?.(page);
  await page.goto(link);
  return page;
}

/** Gives the first truthy value of `look`. */
export async function until(look) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(15)) {
    const found = await look();
    if (found) {
      return found;
    }
  }
  throw new Error(`This never came true: ${look}`);
}

/** Looks before acting, as a player does who means it. */
export async function glance(page) {
  await sleep(GLANCE_MS);
  page.isOffBoard = true;
}

export async function tap(control) {
  await control.waitFor();
  await glance(control.page());
  await control.click();
}

export const buttonNamed = (page, name) => page.getByRole("button", { name, exact: true }).first();

export const press = (page, name) => tap(buttonNamed(page, name));

export async function pressEnter(page) {
  await glance(page);
  await page.keyboard.press("Enter");
}

export const play = (page, mode) => tap(page.getByRole("region", { name: mode }).getByRole("button", { name: "Play" }));

/** Waits for it to show. */
export const sees = (page, text) =>
  page.locator("main, .notices").getByText(text).filter({ visible: true }).first().waitFor();

export async function enterName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await pressEnter(page);
}

/** Holds the view to axe-core in light and dark. PAIRLEZ_SCREENSHOTS=DIR saves it at every size too. */
export async function inspect(page, name) {
  const folder = process.env.PAIRLEZ_SCREENSHOTS;
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.evaluate(axe.source);
  }
  const ownSize = page.viewportSize();
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(async (options) => (await window.axe.run(options)).violations, {
      preload: false,
      resultTypes: ["violations"],
      ...(colorScheme === "dark" && { runOnly: ["color-contrast"] }),
    });
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${name}, ${colorScheme}: ${id} at ${nodes[0].html}`),
      [],
    );
    for (const [screen, size] of folder ? Object.entries(SCREENS).reverse() : []) {
      await page.setViewportSize(size);
      await page.screenshot({ path: join(folder, `${name}-${screen}-${colorScheme}.png`) });
    }
  }
  for (const size of [SCREENS.phone, ownSize]) {
    await page.setViewportSize(size);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, size.width, `${name} scrolls sideways`);
  }
  assert.deepEqual(page.faults, []);
}
