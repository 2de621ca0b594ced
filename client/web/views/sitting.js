// A study sitting: its step, the mark for the last answer, or its ending.

import { canSay, speak, stopSpeaking } from "../sound/speech.js";
import { ending } from "../study/ending.js";
import { feedback, playMark } from "../study/feedback.js";
import { questionBar } from "../study/question.js";
import { askedPrompt, drawStep, learntLanguage, spokenIn } from "../study/steps.js";
import { facts, inDays, number } from "../text/language.js";
import { s } from "../text/parts.js";
import { confirm, focusIn } from "../widgets/controls.js";
import { el, fill, whenChanged } from "../widgets/dom.js";

/** @import { Given } from "../core/sitting.js" */
/** @import { Session } from "../core/session.js" */

/** @param {SittingView} view @param {StudyStep} step */
function captionOf({ mode, steps_done: done, steps_left: left }, step) {
  const place = mode === "test" && s.wordOf(number(done + 1), number(done + left));
  return facts(s.modes[mode], place, step.retry && s.onceMore);
}

/** @param {Marked} marked */
const whenNext = ({ mark, counted, due_in_days: days }) =>
  mark === "wrong" ? s.comesBack : counted ? s.dueAgain(inDays(days)) : "";

/** @param {Session} session @returns {import("./choose.js").View} */
export function sittingView(session) {
  const { sitting } = session;
  const card = el("div", "panel asking");

  function stop() {
    stopSpeaking();
    if (sitting.view?.mode === "test" && sitting.view.steps_done > 0) {
      confirm(s.stopTest, s.noMark, s.stop, () => sitting.end());
    } else {
      sitting.end();
    }
  }

  /** @param {Given} given */
  async function answer(given) {
    const turn = await sitting.answer(given);
    playMark(turn?.marked?.mark);
    const isMarkDue = turn?.sitting.mode !== "test" && Object.keys(given).length > 0;
    if (turn && isMarkDue && !turn.marked) {
      session.tell({ text: s.passedOver });
    }
  }

  async function overrule() {
    await sitting.overrule();
    playMark(sitting.bookmark?.feedback?.answer.mark === "right" ? "right" : undefined);
  }

  /** @param {SittingView} view @param {StudyStep} step */
  const bar = (view, step) =>
    questionBar(captionOf(view, step), view.steps_done, view.steps_done + view.steps_left, {
      onSound: () => session.changed(),
      stop,
    });

  async function draw() {
    const { view, bookmark } = sitting;
    if (!view || !bookmark) {
      return;
    }
    if (bookmark.feedback) {
      const { step, answer: marked } = bookmark.feedback;
      const about = { lang: step.answer_lang, learnt: learntLanguage(step), when: whenNext(marked) };
      fill(
        card,
        bar(view, step),
        askedPrompt(step),
        ...feedback(marked, about, { next: () => sitting.next(), overrule }),
      );
    } else if (view.step) {
      fill(card, bar(view, view.step), ...drawStep(view.step, view.mode, answer));
      const spoken = spokenIn(view.step);
      spoken && speak(spoken);
    } else {
      const parts = await ending(session, view, bookmark.request);
      if (sitting.view?.id !== view.id) {
        return;
      }
      fill(card, ...parts);
    }
    scrollTo(0, 0);
    focusIn(card);
  }

  // A new link redraws nothing unless the step is another, so what has been typed stays.
  const show = whenChanged(() => {
    const { view, bookmark } = sitting;
    const spoken = view?.step && spokenIn(view.step);
    return [view?.id, bookmark?.feedback ?? [view?.step, view?.results, spoken && canSay(spoken)]];
  }, draw);

  const resume = whenChanged(
    () => session.arrivals,
    () => sitting.resume(),
  );

  async function refresh() {
    await resume();
    await show();
  }
  return { node: el("div", "narrow", card), refresh };
}
