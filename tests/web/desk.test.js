import assert from "node:assert/strict";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { buttonNamed, inspect, press, sees, tap, until } from "./support/browser.js";
import { answer, downloaded, flipAbout, follow, LAPTOP, openDesk, PASSWORD, printedPages } from "./support/desk.js";
import { playToTheEnd } from "./support/playing.js";
import { NAMES, WORDS } from "./support/school.js";
import { LAN_NAME } from "./support/server.js";
import { spreadsheet } from "./support/spreadsheet.js";
import { suite } from "./support/suite.js";

async function scan(square) {
  const { data, width, height } = PNG.sync.read(await square.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height).data;
}

/** A lesson of 28, of whom the last has not come. */
async function fullLesson(server, settings) {
  const teacher = await server.teacher();
  const [{ id, pupils }] = (await teacher.call("class.create", { name: "7B", pupils: NAMES })).classes;
  const { code } = (
    await teacher.call("lesson.create", { class: id, set: "builtin-fr-food", reveal_ms: 0, ...settings })
  ).lesson;
  const peers = await Promise.all(pupils.slice(0, -1).map((pupil) => server.peer("auth.pupil", { code: pupil.code })));
  return { teacher, code, peers };
}

suite("The teacher's desk", {
  async "from a new server, through a spreadsheet and a pasted class, to a lesson's report"({ server, open }) {
    const link = (await server.setupLink()).replace("127.0.0.1", LAN_NAME);
    const desk = await open(link, LAPTOP);
    await sees(desk, "This address is not encrypted");
    await inspect(desk, "desk-plain");
    await desk.goto(await desk.locator(".secure-address").getAttribute("href"));
    await desk.getByLabel("Your name").fill("Ms Rossi");
    await desk.getByLabel("Password").fill(PASSWORD);
    await inspect(desk, "desk-setup");
    await press(desk, "Make my account");

    await follow(desk, "Make a class");
    await press(desk, "New class…");
    await desk.getByLabel("Name of the class").fill("7B");
    await desk
      .getByLabel("Pupils, one to a line")
      .fill("First name\tSurname\tEmail\nAmira\tHaddad\ta@example.org\nBen\tOkafor\tb@example.org");
    await desk.locator(".names").getByText("Ben Okafor").waitFor();
    await inspect(desk, "desk-new-class");
    await answer(desk, "Make the class");
    await press(desk, "Print slips");
    await desk.locator(".slips .qr").first().waitFor();
    await inspect(desk, "desk-slips");
    const slips = [await scan(desk.locator(".slips .qr").first()), await scan(desk.locator(".slips .qr").last())];

    await follow(desk, "Sets");
    await sees(desk, "My sets");
    await desk
      .locator("input[type=file]")
      .setInputFiles(spreadsheet("Animals.xlsx", [["English", "French"], ...Object.entries(WORDS)]));
    await sees(desk, "le cheval");
    await answer(desk, "Import");
    await press(desk, "Teach it");
    await desk.getByLabel("Cards stay up for").selectOption("500");
    await inspect(desk, "desk-prepare");

    const amira = await open(slips[0]);
    await sees(amira, "Your lesson has not started yet");
    await inspect(amira, "slip-early");
    await press(desk, "Start lesson");
    await sees(desk, "7B · Animals");
    await press(amira, "Try again");
    await sees(amira, "You’re in, Amira Haddad");
    const ben = await open(slips[1]);
    await sees(desk, /Waiting:\s2/);
    await press(desk, "Start round 1");
    await Promise.all([amira, ben].map((pupil) => sees(pupil, "5 pairs left")));
    await playToTheEnd([amira, ben], WORDS);
    await sees(desk, "Round 1 is over");
    await press(desk, "Recall check…");
    await answer(desk, "Start the check");
    await press(amira, "I don’t know");
    await sees(desk, "0 of 1 right");

    await press(desk, "End lesson");
    await sees(desk, "2 pupils have not finished the check.");
    await sees(desk, "2 pupils are signed out. The report stays.");
    await answer(desk, "End lesson");
    await sees(ben, "The lesson has ended");
    await press(desk, "Pupils");
    const pairs = await desk.locator(".report-part.pupils tbody td:nth-child(3)").allTextContents();
    assert.equal(Number(pairs[0]) + Number(pairs[1]), 5);
    const csv = await downloaded(desk, () => press(desk, "Export CSV"));
    assert.match(csv.name, /^7B .*\.csv$/);
    assert.match(csv.text, /"Whole class","horse","le cheval"/);

    const late = await open(link.replace("http:", "https:"));
    await late.getByLabel("Your name").fill("Somebody");
    await late.getByLabel("Password").fill(PASSWORD);
    await press(late, "Make my account");
    await sees(late, "This server has an admin already.");
  },

  async "a class of 28: the projector, the live view, a table, a restart and the report"({ server, open }) {
    const { teacher, code, peers } = await fullLesson(server, { round_s: 600 });
    const desk = await openDesk({ server, open });
    await sees(desk, `Lesson ${code}`);
    await inspect(desk, "desk-lobby");
    const [projector] = await Promise.all([desk.waitForEvent("popup"), press(desk, "Open the projector view")]);
    projector.faults = desk.faults;
    await sees(projector, "27 of 28 here");
    await projector.setViewportSize(LAPTOP.viewport);
    assert.equal(await scan(projector.locator(".qr")), server.link(code, `https://${LAN_NAME}`));
    await inspect(projector, "desk-projector");

    await press(projector, "Start round 1");
    await sees(desk, "0 of 14 finished");
    const pairs = async () =>
      (await teacher.call("lesson.get")).lesson.tables.filter(({ players }) => !players[1].level && !players[0].level);
    const [busy] = await pairs();
    await flipAbout(peers, 24);
    await teacher.call("admin.kick", { user: busy.players[0].id });
    await desk.locator(".members li:first-child").getByText("Disconnected").waitFor();
    await inspect(desk, "desk-live");

    await tap(desk.locator(".members button").first());
    await answer(desk, "Watch their game");
    const { scores } = (await pairs())[0];
    await desk.locator(".card").first().waitFor();
    assert.equal(await desk.locator(".card[data-state=removed]").count(), 2 * (scores[0] + scores[1]));
    await inspect(desk, "desk-watch");
    await press(desk, "Pause all");
    await sees(desk, "The cards are hidden during the pause.");
    assert.ok(await desk.locator(".card").first().isHidden());

    await server.stop();
    await sees(desk, "The server cannot be reached");
    await server.start();
    await desk.getByText("The server cannot be reached").waitFor({ state: "detached" });
    await press(desk, "Resume");
    await desk.locator(".card").first().waitFor();
    await press(desk, "End round");
    await sees(desk, /games in progress stop\. The scores and words so far count\./);
    await answer(desk, "End round");
    await sees(desk, "This game is over.");
    await projector.locator(".leaders li").first().waitFor();

    await follow(desk, "Reports");
    await sees(desk, "Still open");
    await inspect(desk, "desk-reports");
    await tap(desk.locator(".record-list button"));
    const again = await server.peer("auth.login", { name: "Ms Rossi", password: PASSWORD });
    const report = await again.call("lesson.report", { code });
    assert.equal(await desk.locator(".report-part.words tbody th").first().textContent(), report.words[0].term);
    await inspect(desk, "desk-report");
    await press(desk, "Pupil by word");
    assert.equal(await desk.locator(".report-part.map tbody tr").count(), 1 + 27);
    await inspect(desk, "desk-report-map");
    assert.ok((await printedPages(desk, "report")) <= 2);

    await again.call("lesson.close");
    await sees(projector, "No lesson is open");
  },

  async "a guest is renamed, replaced and removed, and the settings change meanwhile"({ server, open }) {
    const teacher = await server.teacher();
    const desk = await openDesk({ server, open });
    await press(desk, "Start lesson");
    const code = await desk.locator(".lesson-code").textContent();
    assert.ok(await buttonNamed(desk, "Start round 1").isDisabled());
    await press(desk, "Can’t they join?");
    await sees(desk, "A firewall may be in the way");
    await answer(desk, "Close");
    for (const name of ["Ada", "<b>Rude</b>"]) {
      await (await server.guest(name)).call("lesson.join", { code });
    }
    const choose = async (name, action) => {
      await tap(desk.locator(".members").getByRole("button", { name }));
      await answer(desk, action);
    };
    await choose("<b>Rude</b>", "Rename…");
    await desk.getByLabel("Name", { exact: true }).fill("Ada");
    await answer(desk, "Rename");
    await sees(desk, "has that name");
    await desk.getByLabel("Name", { exact: true }).fill("Cy");
    await answer(desk, "Rename");
    await press(desk, "Start round 1");
    await press(desk, "Mute all");
    await choose("Cy", "Let the computer take over");
    await desk.locator(".table-tiles").getByText("Computer").waitFor();
    await choose("Cy", "Start a game against the computer");
    await sees(desk, "0 of 2 finished");
    await choose("Cy", "Remove…");
    await answer(desk, "Remove");
    await desk.locator(".members").getByText("Removed").waitFor();

    await follow(desk, "Settings");
    await desk.getByLabel("Round clock").selectOption("300");
    await desk.getByLabel("Guests may join by name").click();
    const lesson = await until(async () => {
      const view = (await teacher.call("lesson.get")).lesson;
      return !view.guests && view;
    });
    assert.deepEqual([lesson.round_s, lesson.muted], [300, true]);
    await desk.getByLabel("Language", { exact: true }).selectOption("fr");
    await sees(desk, "Durée d’une manche");
    await inspect(desk, "desk-settings-fr");
  },

  async "only a teacher gets in, a link works once, and signing out reaches the other tab"({ server, open }) {
    const teacher = await server.teacher();
    await server.peer("auth.signup", { name: "Pat", password: PASSWORD });
    const page = await open(`${server.link()}desk`);
    await page.getByLabel("Your name").fill("Pat");
    await page.getByLabel("Password").fill(PASSWORD);
    await press(page, "Log in");
    await sees(page, "Pat is not a teacher here.");
    await inspect(page, "desk-refusal");

    const link = `${server.link()}desk#ticket=${(await teacher.call("account.ticket")).ticket}`;
    await page.goto(link);
    await sees(page, "Teach a class");
    assert.doesNotMatch(page.url(), /ticket/);
    await sees(await open(link), "That link has been used");

    const other = await page.context().newPage();
    await other.goto(`${server.link()}#/progress`);
    await sees(other, "this page shows what you know");
    await press(page, "Account Ms Rossi");
    await answer(page, "Sign out");
    await sees(page, "Log in to keep your classes");
    await sees(other, "You have been signed out.");
  },
});
