// The standard controls.

import { explain, t } from "../text/language.js";
import { el } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

let lastId = 0;

/** @param {Child} label @param {() => unknown} action @param {string} [look] */
export const button = (label, action, look) =>
  el("button", { type: "button", class: look, click: () => action() }, label);

/** A view's title, which takes the focus when the view comes. @param {string} text */
export const title = (text) => el("h1", { tabindex: -1 }, text);

/** Gives the focus to what is marked `data-focus`, or else to the title. @param {Element} view */
export function focusIn(view) {
  /** @type {HTMLElement | null} */ (view.querySelector("[data-focus]") ?? view.querySelector("h1"))?.focus();
}

/** @param {string} heading @param {Child[]} content */
export const panel = (heading, ...content) => el("section", "panel", el("h2", {}, heading), ...content);

/** @param {string} caption @param {HTMLElement} control @param {string} [hint] */
export function field(caption, control, hint) {
  control.id = `field-${++lastId}`;
  if (hint) {
    control.setAttribute("aria-describedby", `${control.id}-hint`);
  }
  return el(
    "div",
    "field",
    el("label", { for: control.id }, caption),
    control,
    hint && el("p", { class: "caption", id: `${control.id}-hint` }, hint),
  );
}

/** @param {string} caption @param {HTMLInputElement} box */
export function tickBox(caption, box) {
  box.type = "checkbox";
  return el("label", "tick", box, el("span", {}, caption));
}

/** For codes and answers, which a phone must not correct. @param {Attributes} attributes */
export const exactInput = (attributes) =>
  el("input", { autocomplete: "off", autocorrect: "off", spellcheck: "false", ...attributes });

/** @param {string} [value] */
export const codeInput = (value) => exactInput({ class: "code", autocapitalize: "characters", value });

/**
 * @param {HTMLSelectElement} select
 * @param {[string | number, string][]} options Values and captions.
 * @param {string | number} [chosen] The first is chosen if this is not among them.
 */
export function offer(select, options, chosen) {
  select.replaceChildren(...options.map(([value, caption]) => el("option", { value }, caption)));
  select.selectedIndex = Math.max(
    0,
    options.findIndex(([value]) => String(value) === String(chosen)),
  );
  return select;
}

/**
 * A form that shows why it was refused, above its buttons.
 * @param {(event: SubmitEvent) => Promise<string | void>} submit May give an objection, or reject with a Refusal.
 * @param {Child[]} fields
 * @param {Child[]} buttons
 */
export function form(submit, fields, ...buttons) {
  const objection = el("p", { class: "error", role: "alert" });
  let isBusy = false;
  const send = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    if (!isBusy) {
      isBusy = true;
      objection.textContent = "";
      objection.textContent = (await submit(event).catch(explain)) ?? "";
      isBusy = false;
    }
  };
  return el("form", { class: "stack", submit: send }, ...fields, objection, el("div", "buttons", ...buttons));
}

/** It goes away with the view that showed it. @param {string} heading @param {Child[]} content */
export function showDialog(heading, ...content) {
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { "aria-label": heading, close: () => dialog.remove() },
    el("div", "stack", el("h2", {}, heading), ...content),
  );
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"))?.close(); // A question that waits for the server can be asked for twice.
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question @param {string} consequence @param {string} yes @param {() => unknown} action
 */
export function confirm(question, consequence, yes, action) {
  const agree = () => {
    dialog.close();
    action();
  };
  const cancel = button(t.cancel, () => dialog.close());
  const dialog = showDialog(
    question,
    el("p", {}, consequence),
    el("div", "buttons", cancel, button(yes, agree, "primary")),
  );
}
