// What a pupil has learnt, at the end of a lesson. By now they are signed out, and the server may have gone.

import { facts, number, t } from "../text/language.js";
import { button, panel, title } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";
import { wordTiles } from "../widgets/words.js";

/** @param {ExerciseWork} check */
const markOf = ({ exercise, work }) =>
  t.inCheck(
    facts(
      t.rightOutOf(number(work.right), number(exercise.target)),
      work.nearly > 0 && t.nearlyRight(number(work.nearly)),
    ),
  );

/** @param {import("../core/session.js").Session} session @param {LessonSummary} summary @returns {import("./choose.js").View} */
export function summaryView(session, { games, points, learnt, to_practise: again, checks }) {
  const hasLearnt = learnt.length > 0;
  const done = button(t.finish, () => session.dismissSummary(), "primary");
  const head = el(
    "div",
    "panel centred",
    hasLearnt && el("p", "caption", t.lessonEnded),
    title(hasLearnt ? t.learntToday(t.belongings.words(learnt.length)) : t.lessonEnded),
    el(
      "div",
      "muted",
      games > 0 && el("p", {}, t.youFound(t.pairs(points))),
      ...checks.map((each) => el("p", {}, markOf(each))),
    ),
    done,
  );
  return {
    node: el(
      "div",
      "stack medium",
      head,
      hasLearnt && panel(t.youKnew, wordTiles(learnt)),
      again.length > 0 && panel(t.lookAgain, wordTiles(again)),
    ),
  };
}
