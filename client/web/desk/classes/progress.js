// One pupil's games and words: "pupil/ID".

import { facts, number, percent, t } from "../../text/language.js";
import { d, m, r, s } from "../../text/parts.js";
import { button, title } from "../../widgets/controls.js";
import { el, fill, say, whenChanged } from "../../widgets/dom.js";
import { goalOf, setOf, standingOf, whenOf } from "../../widgets/exercises.js";
import { everyPage, scroller, table } from "../../widgets/records.js";
import { word } from "../../widgets/words.js";
import { success } from "../reports/wording.js";

const WORDS_AT_A_TIME = 100;

/** @param {WordRow} row */
const cellsOf = (row) => [
  word({ text: row.term, lang: row.from }),
  word({ text: row.translation, lang: row.to }),
  s.stages[row.stage ?? "unstudied"],
  success(row),
  row.answers ? d.rightOf(number(row.answers - (row.wrong_answers ?? 0)), number(row.answers)) : "–",
];

/** @param {ExerciseWork} entry */
function markTile(entry) {
  const { exercise } = entry;
  const href = exercise.lesson ? `#/reports/${exercise.lesson}/checks` : `#/assignment/${exercise.id}`;
  const what = el(
    "span",
    "grow",
    el("a", { href }, facts(goalOf(exercise), setOf(exercise))),
    el("span", "caption", whenOf(exercise)),
  );
  return el("li", {}, what, el("strong", {}, standingOf(entry)));
}

/** @param {import("../desk.js").Desk} desk @returns {import("../../views/choose.js").View} */
export function pupilView(desk) {
  const pupil = desk.path.split("/")[1];
  let [ofClass, shown] = ["", WORDS_AT_A_TIME];
  /** @type {WordRow[]} */
  let words = [];
  const [heading, about, box] = [title(t.progress), el("p", "muted"), scroller(r.parts.words)];
  const marks = el("section", { class: "panel", hidden: true });
  const more = button(t.moreWords, () => {
    shown += WORDS_AT_A_TIME;
    draw();
  });

  function draw() {
    const rows = table(
      [[r.word], [r.translation], [d.stage], [d.inGames, "count"], [d.inChecks, "count"]],
      words.slice(0, shown).map(cellsOf),
    );
    fill(box, words.length > 0 ? rows : el("p", "nothing muted", d.noWordsYet));
    more.hidden = words.length <= shown;
  }

  async function load() {
    const [list, pages, marked] = await Promise.all([
      desk.ask("class.list"),
      everyPage((after) => desk.ask("pupils.stats", { pupil, after })),
      desk.ask("exercise.list", { pupil }, ["not_found"]),
    ]);
    fill(marks, el("h2", {}, m.marks), el("ul", "tiles", ...(marked?.exercises ?? []).map(markTile)));
    marks.hidden = !marked?.exercises.length;
    const own = list?.classes.find(({ pupils }) => pupils.some(({ id }) => id === pupil));
    if (own && pages) {
      ofClass = own.id;
      words = pages.flatMap((page) => page.words).sort((one, other) => (other.hardness ?? 0) - (one.hardness ?? 0));
      const total = (/** @type {"chances" | "recalls"} */ count) => words.reduce((sum, row) => sum + row[count], 0);
      const recall = total("chances") > 0 && d.count(r.success, percent(total("recalls") / total("chances")));
      say(heading, own.pupils.find(({ id }) => id === pupil)?.name ?? "");
      say(
        about,
        facts(own.name, pages[0].games > 0 && t.belongings.games(pages[0].games), s.words(words.length), recall),
      );
    }
    draw();
  }
  const back = button(d.classes, () => desk.go(`classes/${ofClass}`), "quiet up");
  const panel = el("div", "panel", el("h2", {}, r.parts.words), box, more);
  return {
    node: el("div", "stack roomy", el("div", {}, back, heading, about), marks, panel),
    refresh: whenChanged(() => desk.arrivals, load),
  };
}
