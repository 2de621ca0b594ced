// Words, each marked with its own language and direction.

import { canSpeak, speak } from "../sound/speech.js";
import { t } from "../text/language.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {{text: string, lang: string, spoken?: string}} Word */

/** @param {Word} word */
export const word = ({ text, lang }) => el("span", { class: "word", lang, dir: "auto", translate: "no" }, text);

/** @param {Word} one @param {Word} other */
export const wordPair = (one, other) => el("span", "pair", word(one), " = ", word(other));

/** Nothing, where no voice could say it. @param {Word} spoken */
export const listenButton = (spoken) =>
  canSpeak(spoken.lang) &&
  el(
    "button",
    { type: "button", class: "icon listen", "aria-label": t.listen(spoken.text), click: () => speak(spoken) },
    icon("sound"),
  );

/** @param {LessonWord[]} words */
export const wordTiles = (words) =>
  el(
    "ul",
    "tiles",
    ...words.map(({ known, learnt }) =>
      el("li", {}, el("span", "grow", wordPair(known, learnt)), listenButton(learnt)),
    ),
  );
