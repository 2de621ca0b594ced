// The end of a sitting: how it went, and what to do next.

import { percent } from "../text/language.js";
import { s } from "../text/parts.js";
import { button, title } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";
import { markedList, tally } from "./feedback.js";
import { moreNewButton, offers, playOffer, practise } from "./parts.js";
import { askToday, isWorkLeft } from "./today.js";

/** @import { Session } from "../core/session.js" */

/** @param {Session} session @param {SittingView} view @param {StudyStart} request */
async function moreOfTheSame(session, { mode, set, words }, request) {
  const again = (/** @type {string} */ label) => button(label, () => session.sitting.start(request));
  if (request.exercise) {
    const own = (await session.ask("exercise.list"))?.exercises.find(
      ({ exercise }) => exercise.id === request.exercise,
    );
    return { urgent: own?.exercise.open && own.work.done_at === undefined && again(s.carryOn) };
  }
  if (mode === "today" || mode === "learn") {
    const plan = await askToday(session);
    if (plan && mode === "today" && isWorkLeft(plan)) {
      return { urgent: again(s.carryOn) };
    }
    return { further: plan?.has_unstudied && moreNewButton(session, { set, direction: request.direction }) };
  }
  return { further: mode !== "practice" && words > 0 && again(mode === "test" ? s.anotherTest : s.moreWords) };
}

/** @param {Session} session @param {SittingView} view @param {StudyStart} request */
export async function ending(session, view, request) {
  const { mode, results = [], game, percent: mark } = view;
  const { urgent, further } = await moreOfTheSame(session, view, request);
  const missed = results.filter((each) => each.mark !== "right").map(({ word }) => word);
  const practice =
    missed.length > 0 && button(s.practiseMissed(missed.length), () => practise(session, missed, request.direction));
  const isFree = !session.lesson && !session.table.room;
  const play = game && isFree && results.length > 0 && button(s.playThese, () => playOffer(session, game));
  const done = button(s.done, () => session.sitting.end());
  if (results.length === 0) {
    return [
      title(s.nothingToStudy),
      el("p", "muted", further ? s.limitReached : s.comeBack),
      offers(urgent, further, done),
    ];
  }
  return [
    el(
      "div",
      {},
      title(mark === undefined ? s.studied(results.length) : s.yourMark(percent(mark / 100))),
      el("p", "muted", mark === undefined ? s.atFirstTry(tally(results)) : tally(results)),
    ),
    // Today has gone over its misses already, so its game comes first.
    offers(urgent, ...(mode === "today" ? [play, practice] : [practice, play]), further, done),
    markedList(results),
  ];
}
