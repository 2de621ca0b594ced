// What an answer earned: its mark, its sound and the letters that differ, and the list of them all at the end.

import { playSound, wantSound } from "../sound/sounds.js";
import { facts, isolated, number } from "../text/language.js";
import { s } from "../text/parts.js";
import { announce } from "../widgets/announcer.js";
import { button } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";
import { listenButton, picture, word, wordPair } from "../widgets/words.js";
import { goOn, sizeOf } from "./question.js";

/** @import { Word } from "../widgets/words.js" */

const SOUNDS = /** @type {const} */ ({ right: "match", nearly: "nearly", wrong: "miss" });
wantSound(SOUNDS.nearly);

/** @param {Mark | undefined} mark */
export const playMark = (mark) => mark && playSound(SOUNDS[mark]);

/** @param {{mark: Mark, given: string}} answer */
export const markOf = ({ mark, given }) => (given || mark !== "wrong" ? s.marks[mark] : s.notKnown);

/** @param {Letters[]} stretches @param {"del" | "ins"} tag For those that differ. @param {string} lang */
function spelt(stretches, tag, lang) {
  const node = word({ text: "", lang });
  node.append(...stretches.map(({ text, differs }) => (differs ? el(tag, {}, text) : text)));
  return node;
}

/** A screen reader passes over a line through a letter. @param {Comparison} letters */
function differencesInWords({ given, expected }) {
  const list = (/** @type {Letters[]} */ stretches) =>
    stretches.flatMap(({ text, differs }) => (differs ? text.trim() || s.space : [])).join(", ");
  return facts(list(expected) && s.lettersMissing(list(expected)), list(given) && s.lettersExtra(list(given)));
}

/** @param {{note?: string, example?: string}} pair @param {string} [lang] The example's. */
export const notes = ({ note, example }, lang) => [
  example && el("p", { class: "example", lang, dir: "auto", translate: "no" }, example),
  note && el("p", { class: "muted", dir: "auto" }, note),
];

/**
 * @param {Marked & {given: string}} answer
 * @param {{lang: string, learnt?: string, when: string}} about The answer's language, the example's, and when it is next asked.
 * @param {{next: () => unknown, overrule: () => unknown}} actions
 */
export function feedback(answer, { lang, learnt, when }, { next, overrule }) {
  const { mark, given, letters } = answer;
  const expected = { text: answer.expected, spoken: answer.spoken, audio: answer.audio, lang };
  announce(`${markOf(answer)}: `, word(expected), letters && `. ${differencesInWords(letters)}`);
  return [
    el(
      "div",
      `marking ${mark}`,
      el("strong", `mark ${mark}`, markOf(answer)),
      el(
        "p",
        `expected ${sizeOf(expected.text)}`,
        picture(answer.image),
        letters ? spelt(letters.expected, "ins", lang) : word(expected),
        listenButton(expected),
      ),
      mark !== "right" &&
        given &&
        el(
          "p",
          "given",
          el("span", "caption", s.yourAnswerWas),
          " ",
          letters ? spelt(letters.given, "del", lang) : word({ text: given, lang }),
        ),
      ...notes(answer, learnt),
      when && el("p", "caption", when),
    ),
    el("div", "buttons onward", goOn(s.next, next), answer.can_overrule && button(s.iWasRight, overrule)),
  ];
}

/** Such as "7 of 10 right, and 1 nearly". @param {{mark: Mark}[]} answers */
export function tally(answers) {
  const count = (/** @type {Mark} */ wanted) => answers.filter(({ mark }) => mark === wanted).length;
  const total = s.rightOf(number(count("right")), number(answers.length));
  return count("nearly") > 0 ? s.andNearly(total, number(count("nearly"))) : total;
}

/** The misses come first. @param {{prompt: Word, answer: Word, mark: Mark, given: string, when?: string}[]} rows */
export const markedList = (rows) =>
  el(
    "ul",
    "tiles marked",
    ...["wrong", "nearly", "right"]
      .flatMap((mark) => rows.filter((row) => row.mark === mark))
      .map((row) =>
        el(
          "li",
          {},
          el(
            "span",
            "grow",
            wordPair(row.prompt, row.answer),
            el(
              "span",
              "caption",
              facts(row.mark !== "right" && row.given && s.youAnswered(isolated(row.given)), row.when),
            ),
          ),
          el("strong", `mark ${row.mark}`, markOf(row)),
        ),
      ),
  );
