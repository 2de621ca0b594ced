// Choosing a set, and a way to study it or to print it.

import { store, stored } from "../core/storage.js";
import { hasVoice } from "../sound/speech.js";
import { volume } from "../sound/volume.js";
import { directionsOf, lengthsFor, MOST_WORDS, sidesOf, stageBar } from "../study/parts.js";
import { Shelf } from "../study/shelf.js";
import { askToday } from "../study/today.js";
import { t } from "../text/language.js";
import { s } from "../text/parts.js";
import { button, field, focusIn, offer, title } from "../widgets/controls.js";
import { el, fill, whenChanged } from "../widgets/dom.js";
import { useStyle } from "../widgets/styles.js";
import { later } from "./later.js";

/** @import { Session } from "../core/session.js" */

const USUAL_LENGTH = 20;

/** @param {Session} session @returns {import("./choose.js").View} */
export function studyView(session) {
  let shelf = new Shelf([], []);
  const set = el("select", { change: changeSet });
  const [direction, length] = [el("select"), el("select")];
  const style = offer(el("select"), [
    ["choice", s.choose],
    ["typing", s.type],
  ]);
  const stages = el("div");
  const chosenDirection = () => /** @type {StudyDirection} */ (direction.value || undefined);

  /** @param {"learn" | "cards" | "listen" | "test"} mode @param {() => StudyStart} [choices] @param {Node} [option] */
  const way = (mode, choices, option) =>
    el(
      "section",
      { class: "panel way", "aria-label": s.modes[mode] },
      el("div", {}, el("h2", {}, s.modes[mode]), el("p", "muted", s.ways[mode])),
      el(
        "div",
        "start",
        option,
        button(
          s.begin[mode],
          () => session.sitting.start({ mode, set: set.value, direction: chosenDirection(), ...choices?.() }),
          mode === "learn" ? "primary" : undefined,
        ),
      ),
    );
  const listen = way("listen", beginListening, field(s.answerBy, style));

  /** Whoever asks to listen wants the sound on. */
  function beginListening() {
    if (!volume.isOn) {
      volume.toggle();
    }
    return { style: /** @type {AnswerStyle} */ (style.value) };
  }

  function changeSet() {
    store("studySet", set.value);
    showSet();
  }

  /** @param {string} [wanted] A direction. */
  function showSet(wanted = direction.value) {
    const chosen = shelf.sets.get(set.value);
    if (chosen) {
      const untouched = { set: chosen, unstudied: chosen.size, learning: 0, learnt: 0, due: 0 };
      fill(stages, stageBar(shelf.progress.get(chosen.id) ?? untouched));
      offer(direction, directionsOf(chosen), wanted);
      offer(length, lengthsFor(chosen.size, MOST_WORDS), Math.min(USUAL_LENGTH, chosen.size));
    }
    showListen();
  }

  function showListen() {
    const chosen = shelf.sets.get(set.value);
    listen.hidden = !chosen || !(chosen.recordings || hasVoice(sidesOf(chosen).learnt));
  }

  /** @param {"list" | "test"} kind */
  async function preview(kind) {
    const reply = await session.ask("sets.get", { set: set.value });
    const back = () => {
      fill(node, choices);
      focusIn(node);
    };
    if (reply) {
      const fetchView = async () => {
        const [{ printView }] = await Promise.all([import("./print.js"), useStyle("print")]);
        return () => printView(reply.set, kind, chosenDirection(), back);
      };
      scrollTo(0, 0);
      fill(node, later(session, fetchView).node);
    }
  }

  const choices = el(
    "div",
    "stack medium",
    title(s.studyASet),
    el("div", "panel", el("div", "fields wide", field(t.wordSet, set), field(s.direction, direction)), stages),
    el(
      "div",
      "columns ways",
      way("learn"),
      way("cards"),
      listen,
      way("test", () => ({ size: Number(length.value) }), field(s.length, length)),
    ),
    el(
      "div",
      "buttons",
      button(s.printList, () => preview("list")),
      button(s.printTest, () => preview("test")),
    ),
  );
  const node = el("div", {}, choices);

  const load = whenChanged(
    () => session.arrivals,
    async () => {
      const [loaded, plan] = await Promise.all([Shelf.load(session), askToday(session)]);
      shelf = loaded;
      shelf.offer(set, stored("studySet", ""), plan?.set?.id, stored("set", ""));
      showSet(direction.value || plan?.direction);
    },
  );
  return { node, refresh: () => Promise.all([load(), showListen()]) };
}
