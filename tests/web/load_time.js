// Measures how soon the page can be used on a first visit: see docs/browser.md. It is not a test.

import { launch } from "./support/browser.js";
import { startServer } from "./support/server.js";

const VISITS = 10;
const CONDITIONS = {
  loopback: { latency: 0, megabits: 0, slowdown: 1 },
  "20 Mbit/s, 20 ms a request": { latency: 20, megabits: 20, slowdown: 1 },
  "the same, on a processor 4 times slower": { latency: 20, megabits: 20, slowdown: 4 },
};

/** Runs in the page. The form shows only once the server has said hello. */
function noteFirstForm() {
  window.usableAt = new Promise((resolve) => {
    const look = () => document.querySelector("form") && requestAnimationFrame(() => resolve(performance.now()));
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
}

async function visit(browser, link, { latency, megabits, slowdown }) {
  const page = await browser.newPage();
  const tools = await page.context().newCDPSession(page);
  const bytesPerSecond = megabits > 0 ? (megabits * 1e6) / 8 : -1;
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
  await tools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(noteFirstForm);
  await page.goto(link);
  const ms = await page.evaluate(() => window.usableAt);
  await page.close();
  return Math.round(ms);
}

const cleanUps = [];
const server = await startServer({ after: (cleanUp) => cleanUps.push(cleanUp) });
const browser = await launch();
try {
  for (const [name, condition] of Object.entries(CONDITIONS)) {
    const times = [];
    while (times.length < VISITS) {
      times.push(await visit(browser, server.link("K7QM"), condition));
    }
    times.sort((one, other) => one - other);
    console.log(`${name}: median ${times[VISITS / 2]} ms, slowest ${times.at(-1)} ms`);
  }
} finally {
  await Promise.all([browser.close(), ...cleanUps.map((cleanUp) => cleanUp())]);
}
