// For tests/trials/proxies.sh: sets a new server up at that address, and has a pupil do an assignment there.
// Usage: try_homework.js ORIGIN setup=TICKET

import { chromium } from "playwright-core";
import { openPhone, press, sees } from "./support/browser.js";
import { answer, follow, LAPTOP, PASSWORD } from "./support/desk.js";
import { enterCode } from "./support/school.js";

const [origin, ticket] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium", args: ["--no-proxy-server"] });
try {
  const desk = await openPhone(browser, `${origin}/desk#${ticket}`, LAPTOP);
  await desk.getByLabel("Your name").fill("Ms Rossi");
  await desk.getByLabel("Password").fill(PASSWORD);
  await press(desk, "Make my account");
  await follow(desk, "Classes");
  await press(desk, "New class…");
  await desk.getByLabel("Name of the class").fill("7B");
  await desk.getByLabel("Pupils, one to a line").fill("Amira");
  await desk.locator(".names").getByText("Amira").waitFor();
  await answer(desk, "Make the class");
  await press(desk, "Show the codes");
  const code = await desk.locator("tbody code").textContent();
  await follow(desk, "Assignments");
  await press(desk, "New assignment…");
  await desk.getByLabel("Goal").selectOption("test");
  await desk.getByLabel("Words to ask").selectOption("5");
  await press(desk, "Assign");
  await sees(desk, `Pupils open ${origin}`);

  const pupil = await openPhone(browser, `${origin}/`);
  await enterCode(pupil, code);
  await press(pupil, "Start: A test of 5 words");
  await answer(pupil, "Start");
  for (let word = 0; word < 5; word += 1) {
    await press(pupil, "I don’t know");
    await press(pupil, "Next");
  }
  await follow(desk, "Assignments");
  console.log(await desk.locator(".record-list .figure strong").textContent());
} finally {
  await browser.close();
}
