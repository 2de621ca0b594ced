// Small forms and menus, for the desk and the editor.

import { t } from "../text/language.js";
import { button, field, form, offer, showDialog } from "./controls.js";
import { el } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @param {string} [value] @param {import("./dom.js").Attributes} [attributes] */
export const textInput = (value, attributes) => el("input", { value, autocomplete: "off", dir: "auto", ...attributes });

/** @param {[string | number, string][]} options @param {string | number} [chosen] */
export const choice = (options, chosen) => offer(el("select"), options, chosen);

/**
 * A form that stays open, and says why, if `submit` gives an objection or rejects with a Refusal.
 * @param {string} heading @param {Child[]} fields @param {string} yes @param {() => Promise<unknown>} submit
 */
export function askFor(heading, fields, yes, submit) {
  async function send() {
    const objection = await submit();
    return typeof objection === "string" ? objection : dialog.close();
  }
  const cancel = button(t.cancel, () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = showDialog(heading, form(send, fields, cancel, el("button", "primary", yes)));
  dialog.querySelector("input")?.select();
  return dialog;
}

/**
 * @param {string} heading @param {string} caption @param {string} value @param {string} yes
 * @param {(text: string) => Promise<unknown>} submit
 */
export function askForText(heading, caption, value, yes, submit) {
  const input = textInput(value, { required: true });
  askFor(heading, [field(caption, input)], yes, () => submit(input.value));
}

/** @typedef {[string, () => unknown] | false | undefined} Action */

/** What can be done with something. @param {string} heading @param {Action[]} actions */
export function offerActions(heading, ...actions) {
  const entry = (/** @type {[string, () => unknown]} */ [label, action]) =>
    button(label, () => {
      dialog.close();
      action();
    });
  const close = button(t.close, () => dialog.close(), "quiet");
  /** @type {HTMLDialogElement} */
  const dialog = showDialog(heading, el("div", "menu", ...actions.map((each) => each && entry(each))), close);
}

/** A button that opens the device's files. @param {string} caption @param {(file: File) => unknown} take */
export function fileButton(caption, take) {
  function change() {
    const [file] = input.files ?? [];
    input.value = ""; // Or the same file could not be chosen again once it has been mended.
    return file && take(file);
  }
  /** @type {HTMLInputElement} */
  const input = el("input", { type: "file", hidden: true, change });
  return el(
    "span",
    "file-button",
    button(caption, () => input.click()),
    input,
  );
}

/** Lets files and text be dropped there. @param {HTMLElement} node @param {(dropped: DataTransfer, onto: EventTarget | null) => unknown} take */
export function acceptDrops(node, take) {
  let isOwnDrag = false;
  node.addEventListener("dragstart", () => (isOwnDrag = true));
  node.addEventListener("dragend", () => (isOwnDrag = false));
  node.addEventListener("dragover", (event) => isOwnDrag || event.preventDefault());
  node.addEventListener("drop", (event) => {
    if (!isOwnDrag && event.dataTransfer) {
      event.preventDefault();
      event.stopPropagation();
      take(event.dataTransfer, event.target);
    }
  });
}
