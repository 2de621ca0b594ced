// Choosing some of a set's words, for a lesson or an assignment.

import { facts, isolated, number, t } from "../text/language.js";
import { d } from "../text/parts.js";
import { plainly } from "../text/search.js";
import { button, field } from "../widgets/controls.js";
import { askFor, textInput } from "../widgets/dialogs.js";
import { el, fill, say } from "../widgets/dom.js";
import { wordPair } from "../widgets/words.js";

/** @import { Desk } from "./desk.js" */
/** @typedef {{set: string, class?: string, fewest: number, most: number}} Source */

const A_BOARD = 12;
const MOST_LISTED = 300;
const NAMED_IN_SUMMARY = 12;

/** @param {Pick<WordPair, "term" | "translation">} pair */
export const keyOf = ({ term, translation }) => `${term}\t${translation}`;

/** @param {Desk} desk @param {Source} source @param {WordPair[]} before @param {(words: WordPair[]) => unknown} take */
async function askForWords(desk, source, before, take) {
  const { set } = (await desk.ask("sets.get", { set: source.set })) ?? {};
  if (!set) {
    return;
  }
  let ticked = new Set(before.map(keyOf));
  const chosen = () =>
    set.pairs.filter((pair) => ticked.has(keyOf(pair))).map(({ term, translation }) => ({ term, translation }));
  const [list, count, rest] = [el("ul", "word-choice"), el("p", { role: "status" }), el("p", "caption")];
  const search = textInput("", {
    type: "search",
    input: draw,
    keydown: (event) => event.key === "Enter" && event.preventDefault(),
  });
  /** The board after the last word that is ticked, so that a set is taught a part at a time. */
  const nextStart = () => (set.pairs.map((pair) => ticked.has(keyOf(pair))).lastIndexOf(true) + 1) % set.pairs.length;
  const next = button("", () => replace(set.pairs.slice(nextStart(), nextStart() + A_BOARD)));

  /** @param {Pick<WordPair, "term" | "translation">[]} words */
  function replace(words) {
    ticked = new Set(words.map(keyOf));
    search.value = "";
    draw();
    list.querySelector(":checked")?.scrollIntoView({ block: "nearest" });
  }

  async function takeWeakest() {
    const words = (await desk.ask("class.weakest", { class: source.class ?? "", set: source.set }))?.words;
    return words?.length ? replace(words.slice(0, A_BOARD)) : words && say(count, d.noneWeak);
  }

  const showCount = () => {
    say(count, d.tickedOf(number(chosen().length), number(set.size)));
    say(next, (nextStart() > 0 ? d.nextFew : d.firstFew)(number(Math.min(A_BOARD, set.size - nextStart()))));
  };

  const row = (/** @type {WordPair} */ pair) => {
    function change() {
      ticked[box.checked ? "add" : "delete"](keyOf(pair));
      showCount();
    }
    /** @type {HTMLInputElement} */
    const box = el("input", { type: "checkbox", checked: ticked.has(keyOf(pair)), change });
    const words = wordPair({ text: pair.term, lang: set.from }, { text: pair.translation, lang: set.to });
    return el("li", {}, el("label", "tick", box, words));
  };

  function draw() {
    const wanted = plainly(search.value);
    const found = set?.pairs.filter((pair) => plainly(keyOf(pair)).includes(wanted)) ?? [];
    const shown = found.filter((pair, place) => place < MOST_LISTED || ticked.has(keyOf(pair)));
    fill(list, ...shown.map(row));
    say(rest, shown.length < found.length ? d.searchForMore(number(shown.length)) : "");
    showCount();
  }

  const shortcuts = el(
    "div",
    "buttons",
    next,
    source.class && button(d.weakest, takeWeakest),
    button(d.untickAll, () => replace([])),
  );
  draw();
  const dialog = askFor(
    d.chooseWords,
    [shortcuts, field(d.findWord, search), count, list, rest],
    d.useThese,
    async () => {
      const { length } = chosen();
      const fits = length === 0 || (length >= source.fewest && length <= source.most);
      return fits ? void (await take(chosen())) : d.tickBetween(number(source.fewest), number(source.most));
    },
  );
  dialog.classList.add("wide");
}

/**
 * The words that are chosen, and a button to change them.
 * @param {Desk} desk @param {string} caption @param {() => Source} source @param {(words: WordPair[]) => unknown} take
 */
export function wordChoice(desk, caption, source, take) {
  /** @type {WordPair[]} */
  let chosen = [];
  const [heading, names] = [el("strong"), el("span", "caption")];
  const choose = button(`${d.chooseWords}…`, () => askForWords(desk, source(), chosen, take));

  /** @param {WordPair[]} words @param {string | false} [note] */
  function show(words, note) {
    chosen = words;
    const first = words.slice(0, NAMED_IN_SUMMARY).map(({ translation }) => isolated(translation));
    say(heading, d.count(caption, words.length > 0 ? t.belongings.words(words.length) : d.wholeSet));
    say(names, facts(note, first.join(", ") + (words.length > first.length ? "…" : "")));
  }
  return { node: el("div", "heading chosen-words", el("span", "grow", heading, names), choose), show };
}
