// Adds, corrects or deletes one pair of a set that someone else may be changing too.

import { Refusal } from "../core/link.js";
import { capitalised, languageName, t } from "../text/language.js";
import { p } from "../text/parts.js";
import { accentBar } from "../widgets/accents.js";
import { button, exactInput, field, form } from "../widgets/controls.js";
import { el, say } from "../widgets/dom.js";

/** @import { Session } from "../core/session.js" */

const TRIES = 5;

/**
 * Makes the change to the set as it is now. A pair that has gone meanwhile is added again if it was corrected.
 * @param {Session} session @param {string} id @param {WordPair | undefined} old @param {WordPair | undefined} fresh
 */
async function replacePair({ link }, id, old, fresh) {
  for (let tries = 1; ; tries += 1) {
    const { pairs, revision } = (await link.call("sets.get", { set: id })).set;
    const found = pairs.findIndex(({ term, translation }) => term === old?.term && translation === old.translation);
    pairs.splice(found < 0 ? pairs.length : found, 1, ...(fresh ? [{ ...pairs[found], ...fresh }] : []));
    try {
      return await link.call("sets.update", { set: id, revision, pairs, with_notes: true });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "conflict") || tries === TRIES) {
        throw error;
      }
    }
  }
}

/** @param {Session} session @param {SetSummary} set */
export function pairForm(session, { id, from, to }) {
  const inputs = [from, to].map((lang) => exactInput({ lang, dir: "auto", autocapitalize: "none", required: true }));
  const [term, translation] = inputs;
  const save = el("button", "primary", p.addPair);
  const remove = el("button", { formnovalidate: true, hidden: true }, p.deletePair);
  const cancel = button(t.cancel, () => edit());
  /** @type {WordPair | undefined} */
  let old;
  let typedIn = translation;

  /** @param {WordPair} [pair] Without it, the form is for a new pair. */
  function edit(pair) {
    old = pair;
    term.value = pair?.term ?? "";
    translation.value = pair?.translation ?? "";
    say(save, pair ? p.savePair : p.addPair);
    remove.hidden = cancel.hidden = !pair;
    term.focus();
  }

  /** @param {SubmitEvent} event */
  async function submit({ submitter }) {
    const [replaced, typed] = [old, { term: term.value, translation: translation.value }];
    edit(); // At once, since the next pair may be typed while this one is on its way.
    try {
      await replacePair(session, id, replaced, submitter === remove ? undefined : typed);
    } catch (error) {
      edit(replaced);
      [term.value, translation.value] = [typed.term, typed.translation];
      throw error;
    }
  }
  inputs.forEach((input) => input.addEventListener("focus", () => (typedIn = input)));
  cancel.hidden = true;
  const fields = el("div", "fields", ...inputs.map((input) => field(capitalised(languageName(input.lang)), input)));
  const node = form(submit, [fields, accentBar([to, from], () => typedIn)], save, remove, cancel);
  node.classList.add("pair-form");
  return { node, edit };
}
