// The recall check: a question, its mark, and at the end all of them.

import { store, stored } from "../core/storage.js";
import { feedback, markedList, playMark, tally } from "../study/feedback.js";
import { offers, practise } from "../study/parts.js";
import { chosenAnswer, prompt, questionBar, typedAnswer } from "../study/question.js";
import { facts, inDays, languageName, number, t } from "../text/language.js";
import { s } from "../text/parts.js";
import { button, focusIn, title } from "../widgets/controls.js";
import { el, fill, whenChanged } from "../widgets/dom.js";

/** @import { Recall, Run } from "../core/recall.js" */
/** @import { Session } from "../core/session.js" */

/** @param {Marked} answer */
const dueAgain = (answer) => s.dueAgain(inDays(answer.due_in_days));

/** Plays the mark that the request earns, if it earns one. @param {Recall} recall @param {Promise<void>} request */
async function sounded(recall, request) {
  const before = recall.run;
  await request;
  playMark(recall.run === before ? undefined : recall.run?.answers[recall.run.at]?.mark);
}

/** @param {Recall} recall @param {Question} question @param {() => void} redraw */
function answerForm(recall, { choices, answer_lang: lang }, redraw) {
  const style = recall.run?.style;
  const canChoose = choices.length > 1;
  const isTyped = !canChoose || (style ? style === "typing" : stored("typing", false));
  const answer = (/** @type {string} */ text) => sounded(recall, recall.answer(isTyped ? "typing" : "choice", text));
  const styleTab = (/** @type {boolean} */ typing) =>
    el(
      "button",
      {
        type: "button",
        "aria-pressed": String(typing === isTyped),
        click: () => {
          store("typing", typing);
          redraw();
        },
      },
      typing ? s.type : s.choose,
    );
  return [
    isTyped ? typedAnswer(lang, answer) : chosenAnswer(choices, lang, answer),
    canChoose && !style && el("div", "switch", styleTab(false), styleTab(true)),
  ];
}

/** @param {Session} session @param {Run} run */
function summary(session, { questions, answers, game, check, skip = 0, more = 0 }) {
  const { recall } = session;
  const missed = questions.filter((_, index) => answers[index].mark !== "right").map(({ word }) => word);
  const hasMore = more > 0 && !check;
  /** The summary waits behind the practice for as long as it has more words to offer. */
  async function practiseMissed() {
    if ((await practise(session, missed)) && !hasMore) {
      recall.end();
    }
  }
  return [
    title(tally(answers)),
    offers(
      missed.length > 0 && button(s.practiseMissed(missed.length), practiseMissed),
      hasMore &&
        button(s.checkNext(Math.min(more, questions.length)), () =>
          recall.start({ game, skip: skip + questions.length }),
        ),
      button(s.done, () => recall.end()),
    ),
    markedList(
      answers.map((answer, index) => ({
        ...answer,
        prompt: questions[index].prompt,
        answer: { text: answer.expected, lang: questions[index].answer_lang },
        when: dueAgain(answer),
      })),
    ),
  ];
}

/** @param {Session} session @returns {import("./choose.js").View} */
export function recallView(session) {
  const { recall } = session;
  const card = el("div", "panel asking");

  function draw() {
    const { run } = recall;
    if (!run) {
      return;
    }
    const [question, answer] = [run.questions[run.at], run.answers[run.at]];
    if (session.lesson?.paused) {
      fill(card, title(t.paused));
    } else if (question) {
      const before = (run.exercise && run.skip) || 0;
      const length = before + run.questions.length;
      const place = s.wordOf(number(before + run.at + 1), number(length));
      const lang = question.answer_lang;
      const actions = { next: () => recall.next(), overrule: () => sounded(recall, recall.overrule()) };
      fill(
        card,
        questionBar(
          facts(run.exercise && !run.check ? s.modes.test : s.recallCheck, place),
          before + run.answers.length,
          length,
          { stop: run.check ? undefined : () => recall.end() },
        ),
        prompt(s.whatIsThis(languageName(lang)), question.prompt),
        ...(answer
          ? feedback(answer, { lang, learnt: lang, when: dueAgain(answer) }, actions)
          : answerForm(recall, question, draw)),
      );
    } else {
      fill(card, ...summary(session, run));
    }
    focusIn(card);
  }
  return { node: el("div", "narrow", card), refresh: whenChanged(() => [recall.run, session.lesson?.paused], draw) };
}
