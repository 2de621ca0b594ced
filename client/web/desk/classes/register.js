// One class's pupils, and what can be done with those that are ticked.

import { isolated, listed, t } from "../../text/language.js";
import { d, r } from "../../text/parts.js";
import { button, confirm, field } from "../../widgets/controls.js";
import { askFor, offerActions, textInput } from "../../widgets/dialogs.js";
import { el, fill, say } from "../../widgets/dom.js";
import { named, scroller, table } from "../../widgets/records.js";
import { confirmDeletion } from "../deletion.js";

/** @import { Action } from "../../widgets/dialogs.js" */
/** @import { Classes } from "./view.js" */

/** @param {string} code */
export const shownCode = (code) => `${code.slice(0, code.length / 2)}-${code.slice(code.length / 2)}`;

/** @param {Classes} classes @param {Pupil[]} pupils */
function askToRename(classes, pupils) {
  const inputs = pupils.map(({ name }) => textInput(name, { required: true }));
  askFor(
    d.rename,
    pupils.map(({ name }, index) => field(pupils.length === 1 ? d.name : name, inputs[index])),
    d.rename,
    () =>
      classes.change("pupils.update", { pupils: pupils.map(({ id }) => id), names: inputs.map(({ value }) => value) }),
  );
}

/** @param {Classes} classes @param {SchoolClass} own @param {Pupil[]} chosen */
function offerForPupils(classes, own, chosen) {
  const { desk } = classes;
  const pupils = chosen.map(({ id }) => id);
  const who = chosen.length === 1 ? isolated(chosen[0].name) : r.pupils(chosen.length);
  const [one, other] = pupils;
  const areApart = classes.apart.some((pair) => pupils.includes(pair.one.id) && pupils.includes(pair.other.id));
  const resetCodes = () => classes.ask("pupils.update", { pupils, new_codes: true });
  const remove = () => classes.ask("pupils.delete", { pupils });
  /** @param {SchoolClass} to @returns {Action} */
  const move = (to) => [d.moveTo(isolated(to.name)), () => classes.ask("pupils.update", { pupils, class: to.id })];
  offerActions(
    who,
    [`${d.rename}…`, () => askToRename(classes, chosen)],
    [
      `${chosen.length === 1 ? d.newCode : d.newCodes}…`,
      () => confirm(d.giveNewCodes(who), d.slipsStop(chosen.length), d.reset, resetCodes),
    ],
    [d.printTheirSlips, () => desk.go(`slips/${own.id}/${pupils.join()}`)],
    chosen.length === 2 && [
      areApart ? d.letPair : d.neverPair,
      () => classes.ask("pupils.apart", { one, other, apart: !areApart }),
    ],
    ...classes.all.filter(({ id }) => id !== own.id).map(move),
    [`${d.delete}…`, () => confirmDeletion(who, desk.ask("pupils.belongings", { pupils }), remove)],
  );
}

/** The codes are hidden until asked for, since the screen may be on the projector. @param {Classes} classes */
export function register(classes) {
  /** @type {Set<string>} */
  const ticked = new Set();
  /** @type {SchoolClass | undefined} */
  let own;
  let showsCodes = false;
  const box = scroller(r.parts.pupils);
  const chosen = () => own?.pupils.filter(({ id }) => ticked.has(id)) ?? [];
  const act = button("", () => own && offerForPupils(classes, own, chosen()));
  const reveal = button("", () => {
    showsCodes = !showsCodes;
    draw();
  });

  /** @param {string} label @param {Pupil[]} pupils */
  function tickFor(label, pupils) {
    function change() {
      pupils.forEach(({ id }) => (input.checked ? ticked.add(id) : ticked.delete(id)));
      showTicks();
    }
    /** @type {HTMLInputElement} */
    const input = el("input", {
      type: "checkbox",
      "aria-label": label,
      value: pupils.map(({ id }) => id).join(),
      change,
    });
    return el("label", "tick", input);
  }

  function showTicks() {
    const { length } = chosen();
    box
      .querySelectorAll("input")
      .forEach((input) => (input.checked = input.value.split(",").every((id) => ticked.has(id))));
    say(act, length > 0 ? `${d.withTicked(r.pupils(length))}…` : d.tickToChange);
    act.disabled = length === 0;
  }

  /** @param {Pupil} pupil */
  function row(pupil) {
    const others = classes.apart.flatMap(({ one, other }) =>
      one.id === pupil.id ? other : other.id === pupil.id ? one : [],
    );
    const progress = el("a", { href: `#/pupil/${pupil.id}`, title: t.progress }, named(pupil.name));
    return [
      el("span", "ticked", tickFor(pupil.name, [pupil]), progress),
      showsCodes
        ? el("code", {}, shownCode(pupil.code))
        : el("span", { class: "muted", "aria-hidden": "true" }, "•••••"),
      listed(others.map(({ name }) => isolated(name))),
    ];
  }

  function draw() {
    const pupils = own?.pupils ?? [];
    const heading = el("span", "ticked", tickFor(d.tickAll, pupils), d.name);
    const rows = table([[heading], [d.personalCode], [d.keptApartFrom]], pupils.map(row));
    fill(box, pupils.length > 0 ? rows : el("p", "nothing muted", d.noPupilsYet));
    say(reveal, showsCodes ? d.hideCodes : d.showCodes);
    tools.hidden = pupils.length === 0;
    showTicks();
  }
  const tools = el("div", "buttons register-tools", act, reveal);
  return {
    node: el("div", "panel", tools, box),
    /** @param {SchoolClass} schoolClass */
    show(schoolClass) {
      own = schoolClass;
      draw();
    },
  };
}
