// The marks of one check or assignment: each pupil's, and each word's with the other answers that were given.

import { facts, isolated, number, percent } from "../../text/language.js";
import { d, m, r } from "../../text/parts.js";
import { button, confirm } from "../../widgets/controls.js";
import { el } from "../../widgets/dom.js";
import { goalOf, isMarked } from "../../widgets/exercises.js";
import { moment, named, scroller, table } from "../../widgets/records.js";
import { word } from "../../widgets/words.js";

/** @import { Desk } from "../desk.js" */
/** @typedef {[import("../../widgets/dom.js").Child, string?][]} Columns */

const MOST_WORDS = 50;

/** @param {Desk} desk @param {Exercise} exercise @param {() => unknown} then */
export function askToDelete(desk, { id }, then) {
  confirm(
    m.deleteIt,
    m.leavesGradebook,
    d.delete,
    async () => (await desk.ask("exercise.delete", { exercise: id })) && then(),
  );
}

/** @param {string} label @param {HTMLElement} content */
function section(label, content) {
  const box = scroller(label);
  box.append(content);
  return el("div", "stack", el("h3", {}, label), box);
}

/** @param {MarkSheet} sheet */
function pupilsTable({ exercise, pupils }) {
  const hasAnswers = exercise.goal !== "games";
  /** @type {Columns} */
  const answers = [
    [m.right, "count"],
    [m.nearly, "count"],
    [m.wrong, "count"],
  ];
  const cellsOf = (/** @type {PupilWork} */ { name, state, answered, right, nearly, progress, percent: mark }) => {
    const ifBegun = (/** @type {string} */ text) => (answered + progress > 0 ? text : "–");
    return [
      named(name),
      el(
        "span",
        state === "overdue" || state === "late" ? "attention" : state === "not_started" ? "muted" : "",
        m.states[state],
      ),
      ...(hasAnswers ? [right, nearly, answered - right - nearly].map((count) => ifBegun(number(count))) : []),
      ifBegun(isMarked(exercise) ? percent(mark / 100) : m.outOf(number(progress), number(exercise.target))),
    ];
  };
  return table(
    [[r.pupil], [m.state], ...(hasAnswers ? answers : []), [isMarked(exercise) ? m.mark : m.progress, "count"]],
    pupils.map(cellsOf),
  );
}

/** @param {Desk} desk @param {MarkSheet} sheet @param {() => unknown} reload */
function wordsTable(desk, { exercise, words }, reload) {
  /** @param {MarkedWord} marked @param {ClassAnswer} given */
  function answerButton(marked, { text, times, mark, accepted }) {
    const change = { exercise: exercise.id, number: marked.number, answer: text, accepted: !accepted };
    const send = async () => (await desk.ask("exercise.accept", change)) && reload();
    const click = () =>
      accepted
        ? confirm(m.withdrawWhat(isolated(text)), m.withdrawMeans, m.withdraw, send)
        : confirm(m.acceptWhat(isolated(text), isolated(marked.prompt.text)), m.acceptMeans, m.accept, send);
    const sign = accepted ? "✓ " : mark === "nearly" ? "≈ " : "";
    const attributes = { type: "button", class: "given", "aria-pressed": String(accepted), click };
    return el("button", attributes, sign, word({ text, lang: marked.answer.lang }), times > 1 && ` ×${number(times)}`);
  }
  const cellsOf = (/** @type {MarkedWord} */ each) => [
    word(each.prompt),
    word(each.answer),
    ...[each.right, each.nearly, each.wrong].map(number),
    el("span", "answers", ...each.given.map((given) => answerButton(each, given))),
  ];
  /** @type {Columns} */
  const columns = [
    [r.word],
    [r.translation],
    [m.right, "count"],
    [m.nearly, "count"],
    [m.wrong, "count"],
    [m.given, "mix-ups"],
  ];
  return table(columns, words.slice(0, MOST_WORDS).map(cellsOf));
}

/** Such as "Done: 12 · Not started: 3". @param {MarkSheet} sheet */
export function statesOf({ pupils }) {
  const states = /** @type {const} */ (["done", "late", "started", "overdue", "not_started"]);
  const counts = states.map(
    (state) => /** @type {const} */ ([state, pupils.filter((each) => each.state === state).length]),
  );
  return facts(...counts.map(([state, count]) => count > 0 && d.count(m.states[state], number(count))));
}

/**
 * @param {Desk} desk @param {MarkSheet} sheet @param {() => unknown} reload
 * @param {boolean} [isInReport] It then has a heading of its own, and the words come first.
 */
export function markSheet(desk, sheet, reload, isInReport) {
  const { exercise, words } = sheet;
  const about = facts(moment(exercise.created_at), exercise.style && m.styles[exercise.style], statesOf(sheet));
  const remove = button(`${d.delete}…`, () => askToDelete(desk, exercise, reload), "quiet off-paper");
  const heading = el(
    "div",
    "heading",
    el("div", "grow", el("h3", {}, goalOf(exercise)), el("p", "caption", about)),
    remove,
  );
  const ofWords =
    exercise.goal !== "games" &&
    section(r.parts.words, words.length > 0 ? wordsTable(desk, sheet, reload) : el("p", "nothing muted", m.noAnswers));
  if (ofWords && words.length > 0) {
    ofWords.append(el("p", "caption off-paper", m.firstAnswers));
  }
  const ofPupils = section(r.parts.pupils, pupilsTable(sheet));
  return el(
    "div",
    { class: "mark-sheet", "data-exercise": exercise.id },
    ...(isInReport ? [heading, ofWords, ofPupils] : [ofPupils, ofWords]),
  );
}
