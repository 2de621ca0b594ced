// The browser's side of desktop_test.cpp: scans the picture of the host's window, and plays the game that it leads to.
// It prints the link, and then the result.

import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { enterName, inspect, launch, openPhone, press, sees } from "./support/browser.js";
import { playToTheEnd, readWords } from "./support/playing.js";

const { data, width, height } = PNG.sync.read(readFileSync(process.argv[2]));
const link = jsQR(new Uint8ClampedArray(data), width, height).data;
console.log(link);

const browser = await launch();
try {
  const page = await openPhone(browser, link);
  await enterName(page, "Sam");
  const words = await readWords(page);
  await press(page, "Ready");
  await sees(page, "pairs left");
  await playToTheEnd([page], words);
  console.log(await page.getByRole("heading", { level: 1 }).textContent());
  await page.locator(".ranking [aria-current]").getByText("Sam").waitFor();
  await sees(page, "You met");
  await inspect(page, "results");

  await press(page, "Play again");
  await sees(page, "Ada resigned");
} finally {
  await browser.close();
}
