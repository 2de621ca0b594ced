import assert from "node:assert/strict";
import { glance, inspect, press, sees, until } from "./support/browser.js";
import { answer, flipAbout, follow, openDesk, printedPages } from "./support/desk.js";
import { openLesson } from "./support/school.js";
import { spreadsheet } from "./support/spreadsheet.js";
import { suite } from "./support/suite.js";

const registerIs = (desk, names) =>
  until(async () => (await desk.locator("tbody th").allTextContents()).join() === names.join());

async function change(desk, names, action) {
  await desk.getByLabel("All pupils").check();
  await glance(desk);
  await desk.getByLabel("All pupils").uncheck();
  for (const name of names) {
    await desk.getByLabel(name, { exact: true }).check();
  }
  await press(desk, `Change ${names.length} pupil${names.length > 1 ? "s" : ""}…`);
  await answer(desk, action);
}

suite("Classes at the desk", {
  async "are made from a doubtful paste or a file, and their pupils renamed, kept apart, moved and deleted"({
    server,
    open,
  }) {
    const teacher = await server.teacher();
    const desk = await openDesk({ server, open }, "classes");
    await sees(desk, "Make a class by pasting");
    await inspect(desk, "desk-no-classes");
    await press(desk, "New class…");
    await desk.getByLabel("Name of the class").fill("7B");
    const names = desk.getByLabel("Pupils, one to a line");
    await names.fill(`Ada\n${"x".repeat(40)}`);
    await answer(desk, "Make the class");
    await sees(desk, "Name 2");
    await names.fill("Name\tEmail\nAda\ta@example.org\nBen\nAda\n<b>Cy</b>\n\td@example.org");
    await sees(desk, "Line 6");
    await answer(desk, "Make the class");
    await registerIs(desk, ["Ada", "Ben", "Ada 2", "<b>Cy</b>"]);

    const codeOfBen = async () => (await teacher.call("class.list")).classes[0].pupils[1].code;
    const old = await codeOfBen();
    assert.doesNotMatch(await desk.locator("tbody").textContent(), new RegExp(old.slice(0, 5)));
    await press(desk, "Show the codes");
    await sees(desk, old.slice(0, 5));
    await change(desk, ["Ben"], "Reset the code…");
    await sees(desk, "1 slip stops working");
    await answer(desk, "Reset");
    await until(async () => (await codeOfBen()) !== old);

    await change(desk, ["Ada 2", "Ben"], "Rename…");
    await desk.getByRole("dialog").getByLabel("Ada 2").fill("Adèle");
    await answer(desk, "Rename");
    await change(desk, ["Adèle", "Ben"], "Never pair these two");
    await desk.locator("tbody tr:nth-child(2) td").getByText("Adèle").waitFor();
    await inspect(desk, "desk-class");

    await press(desk, "New class…");
    await desk.getByLabel("Name of the class").fill("8A");
    const rows = Array.from({ length: 28 }, (_, index) => [
      "Durand",
      `Di${"abcdefg"[index % 7]}${"nmrl"[index % 4]}`,
      "2014-03-09",
    ]);
    await desk.locator("input[type=file]").setInputFiles(spreadsheet("8A.xlsx", [["Nom", "Prénom", "Né le"], ...rows]));
    await desk.locator(".names").getByText("Dian Durand").waitFor();
    await answer(desk, "Make the class");
    await press(desk, "Print slips");
    await until(async () => (await desk.locator(".slips .qr").count()) === 28);
    assert.equal(await printedPages(desk, "slips"), 2);
    await press(desk, "Back");

    await follow(desk, "7B");
    await change(desk, ["Adèle", "Ben"], "Move to 8A");
    await change(desk, ["<b>Cy</b>"], "Delete…");
    await sees(desk, "This deletes 1 pupil, for good.");
    await answer(desk, "Delete");
    await registerIs(desk, ["Ada"]);
    await press(desk, "More…");
    await answer(desk, "Delete the class…");
    await answer(desk, "Delete");
    await sees(desk, "30 pupils");
  },

  async "a pupil's progress is shown, and deleting a class counts what goes"({ server, open }) {
    const { teacher, amira, code } = await openLesson(server);
    const guest = await server.guest("Ben");
    await guest.call("lesson.join", { code });
    const peers = [await server.peer("auth.pupil", { code: amira.code }), guest];
    await teacher.call("lesson.round");
    await flipAbout(peers, 40);
    await teacher.call("lesson.close");

    const desk = await openDesk({ server, open }, "classes");
    await follow(desk, "Amira");
    await sees(desk, /7B · .*[1-5] word/);
    await sees(desk, /le |l’/);
    await inspect(desk, "desk-pupil");
    await desk.goBack();
    await press(desk, "More…");
    await answer(desk, "Delete the class…");
    await sees(desk, /1 class, 1 pupil, 1 lesson report, 1 game/);
  },
});
