// Asking a word, in a sitting or a recall check.

import { stopSpeaking } from "../sound/speech.js";
import { volume } from "../sound/volume.js";
import { t } from "../text/language.js";
import { s } from "../text/parts.js";
import { accentBar } from "../widgets/accents.js";
import { button, exactInput, form } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { picture, word } from "../widgets/words.js";
import { numbered } from "./number_keys.js";

/** @import { Child } from "../widgets/dom.js" */
/** @import { Word } from "../widgets/words.js" */

/** A longer text is set smaller, so that a phone has room for it above its keyboard. */
const LONG_TEXT = 28;

/** @param {string} text */
export const sizeOf = (text) => (text.length > LONG_TEXT ? "long" : "");

/** @param {() => void} [onChange] */
function soundButton(onChange) {
  const node = button("", toggle, "icon quiet");
  function show() {
    node.setAttribute("aria-pressed", String(volume.isOn));
    node.replaceChildren(icon(volume.isOn ? "sound" : "muted"));
  }
  function toggle() {
    volume.toggle();
    stopSpeaking();
    show();
    onChange?.();
  }
  node.setAttribute("aria-label", t.sound);
  node.disabled = volume.isMutedByTeacher;
  show();
  return node;
}

/**
 * What stands above a question.
 * @param {string} caption @param {number} done @param {number} total
 * @param {{onSound?: () => void, stop?: () => void}} actions
 */
export const questionBar = (caption, done, total, { onSound, stop }) =>
  el(
    "div",
    "question-bar",
    el("div", "grow", el("p", "caption", caption), el("progress", { max: total, value: done, "aria-label": caption })),
    soundButton(onSound),
    stop && button(s.stop, stop, "quiet"),
  );

/** @param {string} instruction @param {Word} [shown] */
export const prompt = (instruction, shown) =>
  el(
    "h1",
    { class: `prompt ${sizeOf(shown?.text ?? "")}`, tabindex: -1, id: "prompt" },
    el("span", "muted", instruction),
    " ",
    picture(shown?.image),
    shown && word(shown),
  );

/** @param {string} lang @param {(answer: string) => Promise<unknown>} answer Given "" for "I don't know". */
export function typedAnswer(lang, answer, caption = s.check) {
  const line = exactInput({
    lang,
    dir: "auto",
    autocapitalize: "none",
    enterkeyhint: "go",
    required: true,
    maxlength: 200,
    placeholder: s.yourAnswer,
    "aria-label": s.yourAnswer,
    "aria-describedby": "prompt",
    "data-focus": true,
  });
  const submit = async () => void (await answer(line.value));
  return form(
    submit,
    [line, accentBar([lang], () => line)],
    el("button", "primary", caption),
    button(s.dontKnow, () => answer("")),
  );
}

/** @param {string[]} choices @param {string} lang @param {(answer: string) => unknown} answer */
export const chosenAnswer = (choices, lang, answer) =>
  el(
    "div",
    "choices",
    ...numbered(choices.map((text) => button(word({ text, lang }), () => answer(text), sizeOf(text)))),
    button(s.dontKnow, () => answer("")),
  );

/** The button that Enter presses. @param {Child} label @param {() => unknown} action */
export function goOn(label, action) {
  const node = button(label, action, "primary");
  node.dataset.focus = "";
  return node;
}
