// Today's words, one at a time: first what the class knows, and then the word to learn, which is spoken.
// The place is in the address, so a reload keeps it: "projector/words/5".

import { canSay, hasVoice, speak } from "../../sound/speech.js";
import { number } from "../../text/language.js";
import { d, m } from "../../text/parts.js";
import { button } from "../../widgets/controls.js";
import { el, fill, say, whenChanged } from "../../widgets/dom.js";
import { picture, word } from "../../widgets/words.js";

/** A presenter's clicker sends the page keys. @type {Record<string, number | undefined>} */
const STEPS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
/** Up to that many letters, a word has the largest size. */
const SHORT_WORD = 16;

/** @param {WordFace} face @param {string} look */
function line(face, look) {
  const node = el("p", look, word(face));
  node.style.setProperty("--length", String(Math.sqrt(Math.max(1, face.text.length / SHORT_WORD))));
  return node;
}

/** @param {import("../desk.js").Desk} desk @returns {import("../../views/choose.js").View} */
export function wordsStage(desk) {
  /** @type {LessonWord[]} */
  let words = [];
  /** Each word has two steps. */
  const step = () => Math.max(0, Math.min(Number(desk.path.split("/")[2]) || 0, 2 * words.length - 1));
  const current = () => words.at(Math.floor(step() / 2));
  const isRevealed = () => step() % 2 === 1;
  const [slide, place] = [el("div", { class: "slide", "aria-live": "polite" }), el("p", "muted")];
  const sayIt = () => {
    const learnt = current()?.learnt;
    return learnt && speak(learnt);
  };
  const [back, again, next] = [
    button(d.previous, () => move(-1)),
    button(d.sayAgain, sayIt),
    button("", () => move(1), "primary"),
  ];
  const noVoice = el("p", "caption", d.noVoice);

  /** @param {number} by */
  function move(by) {
    desk.go(`projector/words/${Math.max(0, step() + by)}`, { replace: true });
    return by > 0 && isRevealed() && sayIt();
  }

  function draw() {
    const shown = current();
    if (shown) {
      fill(
        slide,
        picture(shown.known.image ?? (isRevealed() ? shown.learnt.image : undefined)),
        line(shown.known, "known"),
        line(isRevealed() ? shown.learnt : { ...shown.learnt, text: "…" }, "learnt"),
      );
      say(place, m.outOf(number(words.indexOf(shown) + 1), number(words.length)));
      say(next, isRevealed() ? d.next : d.showIt);
      back.disabled = step() === 0;
      next.disabled = step() === 2 * words.length - 1;
      again.hidden = !canSay(shown.learnt);
      again.disabled = !isRevealed();
      noVoice.hidden = shown.learnt.audio !== undefined || hasVoice(shown.learnt.lang);
    }
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const by = STEPS[event.key];
    if (!node.isConnected) {
      removeEventListener("keydown", onKey);
    } else if (by && !document.querySelector("dialog[open]")) {
      event.preventDefault();
      move(by);
    }
  }
  addEventListener("keydown", onKey);

  const load = whenChanged(
    () => [desk.arrivals, desk.lesson?.words_version],
    async () => (words = (await desk.ask("lesson.words", { code: desk.lesson?.code }))?.words ?? words),
  );
  const controls = el("div", { class: "buttons", "data-rapid": true }, back, again, next);
  const node = el("section", "panel presentation", slide, el("div", "heading", place, noVoice, controls));
  const show = whenChanged(() => [step(), current(), hasVoice(current()?.learnt.lang ?? "")], draw);
  return {
    node,
    async refresh() {
      await load();
      show();
    },
  };
}
