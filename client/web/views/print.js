// A set on paper: as a list, as cards to cut out, or as a test with its answer key.

import { directionsOf, lengthsFor, sidesOf } from "../study/parts.js";
import { capitalised, facts, languageName, number, setName, t } from "../text/language.js";
import { s } from "../text/parts.js";
import { button, field, offer, title } from "../widgets/controls.js";
import { el, fill } from "../widgets/dom.js";
import { picture, word } from "../widgets/words.js";

/** @import { Child } from "../widgets/dom.js" */

const USUAL_LENGTH = 20;
/** In characters. A card with more has smaller letters. */
const LONG_TEXT = 40;

/** @param {string[]} heads @param {Child[][]} rows */
function table(heads, rows) {
  const body = el("tbody");
  rows.forEach((cells) => body.append(el("tr", {}, ...cells.map((cell) => el("td", {}, cell)))));
  return el("table", {}, el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head)))), body);
}

/** @param {WordSet} set @param {WordPair} pair */
const facesOf = (set, pair) => [
  { text: pair.term, lang: set.from, image: pair.term_image },
  { text: pair.translation, lang: set.to, image: pair.translation_image },
];

/** @param {WordSet} set */
function list(set) {
  const hasNotes = set.pairs.some(({ note, example }) => note || example);
  const notes = (/** @type {WordPair} */ { note, example }) =>
    el(
      "div",
      {},
      example && el("p", { class: "example", dir: "auto" }, example),
      note && el("p", { dir: "auto" }, note),
    );
  const heads = [set.from, set.to].map((tag) => capitalised(languageName(tag)));
  return el(
    "section",
    "sheet",
    el("h2", {}, facts(setName(set), s.words(set.size))),
    table(
      hasNotes ? [...heads, s.notes] : heads,
      set.pairs.map((pair) => [...facesOf(set, pair).map(word), ...(hasNotes ? [notes(pair)] : [])]),
    ),
  );
}

/** @param {WordSet} set */
function cards(set) {
  const all = el("ul", set.pictures ? "cut-outs pictured" : "cut-outs");
  for (const face of set.pairs.flatMap((pair) => facesOf(set, pair))) {
    const look = face.text.length > LONG_TEXT ? "long" : "";
    all.append(
      el("li", look, el("span", "caption", capitalised(languageName(face.lang))), picture(face.image), word(face)),
    );
  }
  return el("section", "sheet", el("h2", {}, facts(setName(set), s.words(set.size))), all);
}

/** @param {WordSet} set @param {number} length @param {string} direction */
function testAndKey(set, length, direction) {
  const questions = set.pairs
    .map((pair) => ({ pair, place: Math.random() }))
    .sort((one, other) => one.place - other.place)
    .slice(0, length)
    .map(({ pair }, index) => {
      const asksLearnt = direction === "mixed" ? index % 2 === 0 : direction === "to_learnt";
      const faces = facesOf(set, pair);
      return asksLearnt === sidesOf(set).isTermLearnt ? faces.reverse() : faces;
    });
  const heads =
    direction === "mixed" || set.from === set.to
      ? [s.question, s.answer]
      : questions[0].map(({ lang }) => capitalised(languageName(lang)));
  const sheet = (/** @type {boolean} */ isKey) =>
    el(
      "section",
      isKey ? "sheet numbered key" : "sheet numbered blanks",
      el("h2", {}, facts(setName(set), isKey ? s.answerKey : s.modes.test)),
      !isKey &&
        el("p", "name-line", ...[s.name, s.date, s.markOutOf(number(length))].map((text) => el("span", {}, text))),
      table(
        [s.numberSign, ...heads],
        questions.map(([shown, answer], index) => [number(index + 1), word(shown), isKey && word(answer)]),
      ),
    );
  return [sheet(false), sheet(true)];
}

/**
 * @param {WordSet} set @param {"list" | "cards" | "test"} kind @param {StudyDirection} wanted @param {() => void} back
 * @returns {import("./choose.js").View}
 */
export function printView(set, kind, wanted, back) {
  const sheets = el("div", "sheets");
  const length = offer(el("select", { change: draw }), lengthsFor(set.size), Math.min(USUAL_LENGTH, set.size));
  const direction = offer(el("select", { change: draw }), directionsOf(set), wanted);
  function draw() {
    fill(
      sheets,
      ...(kind === "test" ? testAndKey(set, Number(length.value), direction.value) : [{ list, cards }[kind](set)]),
    );
  }
  draw();
  const controls = el(
    "div",
    "stack unprinted",
    el(
      "div",
      "heading",
      title({ list: s.printList, cards: s.printCards, test: s.printTest }[kind]),
      el(
        "div",
        "buttons",
        button(s.print, () => print(), "primary"),
        button(t.back, back),
      ),
    ),
    kind === "test" && el("div", "fields wide", field(s.length, length), field(s.direction, direction)),
  );
  return { node: el("div", "stack medium preview", controls, sheets) };
}
