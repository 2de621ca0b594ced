// Words, each marked with its own language and direction.

import { mediaUrl } from "../core/media.js";
import { canSay, speak } from "../sound/speech.js";
import { t } from "../text/language.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("../sound/speech.js").Word} Word */

/** @param {Word} word */
export const word = ({ text, lang }) => el("span", { class: "word", lang, dir: "auto", translate: "no" }, text);

/** It goes away if it cannot be shown. The word beside it is its name. @param {string} [id] */
export function picture(id) {
  /** @type {HTMLElement | undefined} */
  const node = id
    ? el("img", { class: "picture", src: mediaUrl(id), alt: "", error: () => node?.remove() })
    : undefined;
  return node;
}

/** @param {Word} one @param {Word} other */
export const wordPair = (one, other) => el("span", "pair", word(one), " = ", word(other));

/** Nothing, where no voice could say it. @param {Word} spoken */
export const listenButton = (spoken) =>
  canSay(spoken) &&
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
      el(
        "li",
        {},
        picture(known.image ?? learnt.image),
        el("span", "grow", wordPair(known, learnt)),
        listenButton(learnt),
      ),
    ),
  );
