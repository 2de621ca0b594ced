// The recall check: a question, its mark, and at the end all of them.

import { store, stored } from "../core/storage.js";
import { facts, inDays, isolated, languageName, number, t } from "../text/language.js";
import { announce } from "../widgets/announcer.js";
import { button, exactInput, field, form, title } from "../widgets/controls.js";
import { el, fill, whenChanged } from "../widgets/dom.js";
import { listenButton, word, wordPair } from "../widgets/words.js";

/** @import { Recall, Run } from "../core/recall.js" */

/** @param {Run["answers"][number]} answer */
const markOf = ({ mark, given }) => (given ? t.marks[mark] : t.notKnown);

/** @param {Run["answers"][number]} answer */
const aboutAnswer = ({ mark, given, due_in_days: days }) =>
  facts(mark !== "right" && given && t.youAnswered(isolated(given)), t.dueAgain(inDays(days)));

/** @param {Recall} recall @param {Question} question @param {() => void} redraw */
function answerForm(recall, { choices, answer_lang: lang }, redraw) {
  const canChoose = choices.length > 1;
  const isTyped = !canChoose || stored("typing", false);
  const dontKnow = button(t.dontKnow, () => recall.answer(isTyped ? "typing" : "choice", ""));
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
      typing ? t.type : t.choose,
    );
  const line = exactInput({ lang, dir: "auto", autocapitalize: "none", required: true, maxlength: 200 });
  return [
    isTyped
      ? form(
          () => recall.answer("typing", line.value),
          [field(t.yourAnswer, line)],
          el("button", "primary", t.check),
          dontKnow,
        )
      : el(
          "div",
          "choices",
          ...choices.map((text) => button(word({ text, lang }), () => recall.answer("choice", text))),
          dontKnow,
        ),
    canChoose && el("div", "switch", styleTab(false), styleTab(true)),
  ];
}

/** @param {Recall} recall @param {Question} question @param {Run["answers"][number]} answer */
function marking(recall, question, answer) {
  const expected = { text: answer.expected, lang: question.answer_lang };
  announce(`${markOf(answer)}: `, word(expected));
  return [
    el(
      "div",
      "marking",
      el("strong", `mark ${answer.mark}`, markOf(answer)),
      el("p", "expected", word(expected), listenButton(expected)),
      el("p", "caption", aboutAnswer(answer)),
    ),
    button(t.next, () => recall.next(), "primary go-on"),
  ];
}

/** @param {Recall} recall @param {Run} run */
function summary(recall, { questions, answers }) {
  const count = (/** @type {Mark} */ wanted) => answers.filter(({ mark }) => mark === wanted).length;
  const total = t.rightOf(number(count("right")), number(answers.length));
  return [
    title(count("nearly") > 0 ? t.andNearly(total, number(count("nearly"))) : total),
    el(
      "ul",
      "tiles",
      ...answers.map((answer, index) =>
        el(
          "li",
          {},
          el(
            "span",
            "grow",
            wordPair(questions[index].prompt, { text: answer.expected, lang: questions[index].answer_lang }),
            el("span", "caption", aboutAnswer(answer)),
          ),
          el("strong", `mark ${answer.mark}`, markOf(answer)),
        ),
      ),
    ),
    button(t.done, () => recall.end(), "primary"),
  ];
}

/** @param {import("../core/session.js").Session} session @returns {import("./choose.js").View} */
export function recallView({ recall }) {
  const card = el("div", "panel recall");

  function draw() {
    const { run } = recall;
    if (!run) {
      return;
    }
    const [question, answer] = [run.questions[run.at], run.answers[run.at]];
    if (question) {
      const place = t.wordOf(number(run.at + 1), number(run.questions.length));
      fill(
        card,
        el(
          "div",
          "heading",
          el("p", "caption grow", facts(t.recallCheck, place)),
          !run.check && button(t.stop, () => recall.end(), "quiet"),
        ),
        el("progress", { max: run.questions.length, value: run.answers.length, "aria-label": place }),
        el(
          "h1",
          { class: "prompt", tabindex: -1 },
          el("span", "muted", t.whatIsThis(languageName(question.answer_lang))),
          " ",
          word(question.prompt),
        ),
        ...(answer ? marking(recall, question, answer) : answerForm(recall, question, draw)),
      );
    } else {
      fill(card, ...summary(recall, run));
    }
    /** @type {HTMLElement} */ (card.querySelector("input, .go-on") ?? card.querySelector("h1")).focus();
  }
  return { node: el("div", "narrow", card), refresh: whenChanged(() => recall.run, draw) };
}
