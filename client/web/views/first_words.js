// For a child who cannot read: a picture to press for each size of board, and an ending without words.

import { pictureSet } from "../core/media.js";
import { openRoom } from "../core/new_game.js";
import { store, stored } from "../core/storage.js";
import { speak } from "../sound/speech.js";
import { capitalised, facts, language, languageName, t } from "../text/language.js";
import { p } from "../text/parts.js";
import { field, offer } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";
import { picture, word } from "../widgets/words.js";

/** @type {[number, string][]} */
const BOARDS = [
  [3, "mouse"],
  [6, "cat"],
  [10, "elephant"],
];

/** @returns {[string, string][]} */
export const pictureLanguages = () => ["fr", "it", "en"].map((tag) => [tag, capitalised(languageName(tag))]);

/** @param {import("../core/session.js").Session} session */
export function firstWordsPanel(session) {
  const learnt = el("select", { change: () => store("firstWords", learnt.value) });
  offer(
    learnt,
    pictureLanguages().filter(([tag]) => tag !== language),
    stored("firstWords", ""),
  );
  const start = (/** @type {[number, string]} */ [pairs, name]) => {
    const click = () =>
      openRoom(session, "solo", {
        mode: "words",
        set: pictureSet(learnt.value, language),
        pairs,
        showing: "two_pictures",
      });
    const label = facts(p.firstWords, t.cards(2 * pairs));
    return el("button", { type: "button", "aria-label": label, click }, picture(`builtin-${name}`), t.cards(2 * pairs));
  };
  return el(
    "section",
    { class: "panel green first-words", "aria-label": p.firstWords },
    el("div", {}, el("h2", {}, p.firstWords), el("p", "muted", p.firstWordsAim)),
    el("div", "picture-buttons", ...BOARDS.map(start)),
    field(p.firstWordsIn, learnt),
  );
}

/** The pictures to press and hear. @param {WordFace[]} found */
export function picturesFound(found) {
  const hear = (/** @type {WordFace} */ face) =>
    el("button", { type: "button", click: () => speak(face) }, picture(face.image), word(face));
  return (
    found.length > 0 &&
    el("div", "panel", el("div", { class: "picture-buttons", "data-rapid": true }, ...found.map(hear)))
  );
}
