// The steps of a sitting: meeting a word, a question, and a card.

import { canSay, speak } from "../sound/speech.js";
import { languageName, primarySubtag } from "../text/language.js";
import { s } from "../text/parts.js";
import { announce } from "../widgets/announcer.js";
import { button, focusIn } from "../widgets/controls.js";
import { el, fill } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { listenButton, picture, word } from "../widgets/words.js";
import { notes } from "./feedback.js";
import { numbered } from "./number_keys.js";
import { chosenAnswer, goOn, prompt, sizeOf, typedAnswer } from "./question.js";

/** @typedef {(given: import("../core/sitting.js").Given) => Promise<unknown>} Answer */

/** A word's id ends in the language being learnt, and nothing else in a step tells which that is. @param {StudyStep} step */
export const learntLanguage = (step) => step.word.slice(step.word.indexOf("/") + 1);

/** The side in the language being learnt, and then the other. @param {StudyStep} step */
function facesOf(step) {
  const { prompt: front, answer: back = front } = step;
  return primarySubtag(back.lang) === primarySubtag(learntLanguage(step)) ? [back, front] : [front, back];
}

/** What is said as the step comes, if anything. @param {StudyStep} step */
export const spokenIn = (step) => step.heard ?? (step.kind === "meet" ? facesOf(step)[0] : undefined);

/** @param {StudyStep} step */
export const askedPrompt = (step) => prompt(s.whatIsThis(languageName(step.answer_lang)), step.prompt);

/** @param {StudyStep} step @param {Answer} answer */
function meeting(step, answer) {
  const [learnt, meaning] = facesOf(step);
  announce(word(learnt), " = ", word(meaning));
  return [
    el("div", "spoken", prompt(s.newWord, { ...learnt, image: learnt.image ?? meaning.image }), listenButton(learnt)),
    el("div", "marking", el("p", `expected ${sizeOf(meaning.text)}`, word(meaning)), ...notes(step, learnt.lang)),
    el(
      "div",
      "buttons onward",
      goOn(s.next, () => answer({})),
    ),
  ];
}

/** @param {StudyStep} step @param {Answer} answer */
function card(step, answer) {
  const back = step.answer ?? step.prompt;
  const grade = (/** @type {Mark} */ mark) =>
    (mark === "right" ? goOn : button)(s.grades[mark], () => answer({ grade: mark }));
  const faceDown = el("p", { class: "marking face-down", "aria-hidden": "true", click: turn });
  const below = el("div", "stack", faceDown, el("div", "buttons onward", goOn(s.turnOver, turn)));
  function turn() {
    const [learnt] = facesOf(step);
    announce(word(back));
    speak(learnt);
    fill(
      below,
      el(
        "div",
        "marking",
        el("p", `expected ${sizeOf(back.text)}`, picture(back.image), word(back), listenButton(learnt)),
        ...notes(step, learnt.lang),
      ),
      el(
        "div",
        { class: "buttons onward grades", role: "group", "aria-label": s.didYouKnow },
        ...numbered([grade("wrong"), grade("nearly"), grade("right")]),
      ),
    );
    focusIn(below);
  }
  announce(word(step.prompt));
  return [askedPrompt(step), below];
}

/** Without a voice, as on a second device, the word is asked in writing. @param {StudyStep} step */
function asking(step) {
  const { heard, answer_lang: lang } = step;
  if (!heard || !canSay(heard)) {
    return [askedPrompt(step)];
  }
  return [
    prompt(heard.lang === lang ? s.whatDidYouHear : s.whatIsThis(languageName(lang))),
    el("button", { type: "button", class: "hear", click: () => speak(heard) }, icon("sound"), s.hearAgain),
  ];
}

/** @param {StudyStep} step @param {StudyMode} mode @param {Answer} answer */
export function drawStep(step, mode, answer) {
  if (step.kind === "meet" || step.kind === "card") {
    return (step.kind === "meet" ? meeting : card)(step, answer);
  }
  const give = (/** @type {string} */ text) => answer({ answer: text });
  return [
    ...asking(step),
    step.choices
      ? chosenAnswer(step.choices, step.answer_lang, give)
      : typedAnswer(step.answer_lang, give, mode === "test" ? s.next : s.check),
  ];
}
