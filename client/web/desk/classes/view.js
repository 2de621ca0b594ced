// The teacher's classes: "classes/ID" shows one.

import { explain, facts, isolated } from "../../text/language.js";
import { d, m, r } from "../../text/parts.js";
import { button, field, title } from "../../widgets/controls.js";
import { askForText, offerActions, textInput } from "../../widgets/dialogs.js";
import { el, fill, whenChanged } from "../../widgets/dom.js";
import { named } from "../../widgets/records.js";
import { confirmDeletion } from "../deletion.js";
import { askForNames } from "./names.js";
import { register } from "./register.js";

/** @import { Desk } from "../desk.js" */
/** @typedef {"class.list" | "class.create" | "class.update" | "class.delete" | "pupils.update" | "pupils.delete" | "pupils.apart"} Change */

/** Every request about classes is answered with them all. */
export class Classes {
  /** @type {SchoolClass[]} */
  all = [];
  /** @type {KeptApart[]} */
  apart = [];
  /** @type {ArchivedClass[]} */
  archived = [];
  #onChange;

  /** @param {Desk} desk @param {() => void} onChange */
  constructor(desk, onChange) {
    this.desk = desk;
    this.#onChange = onChange;
  }

  /** Rejects with a Refusal. @template {Change} T @param {T} type @param {Requests[T][0]} [fields] */
  async change(type, fields) {
    ({ classes: this.all, apart: this.apart, archived: this.archived } = await this.desk.link.call(type, fields));
    this.#onChange();
  }

  /** Tells the teacher if it is refused. @template {Change} T @param {T} type @param {Requests[T][0]} [fields] */
  ask(type, fields) {
    return this.change(type, fields).catch((error) => this.desk.tell(explain(error)));
  }
}

/** @param {Classes} classes */
function askForClass(classes) {
  const name = textInput("", { required: true });
  askForNames(classes.desk, d.newClass, field(d.className, name), d.makeClass, async (pupils) => {
    await classes.change("class.create", { name: name.value, pupils });
    classes.desk.go(`classes/${classes.all.at(-1)?.id}`);
  });
}

/** @param {Classes} classes @param {SchoolClass} own */
function commandsFor(classes, { id, name, pupils }) {
  const { desk } = classes;
  const add = (/** @type {string[]} */ names) => classes.change("class.update", { class: id, add: names });
  const rename = (/** @type {string} */ text) => classes.change("class.update", { class: id, name: text });
  const remove = () => classes.ask("class.delete", { class: id });
  const more = () =>
    offerActions(
      name,
      [`${d.renameClass}…`, () => askForText(d.renameClass, d.className, name, d.rename, rename)],
      [
        `${d.deleteClass}…`,
        () => confirmDeletion(isolated(name), desk.ask("pupils.belongings", { class: id }), remove),
      ],
    );
  return el(
    "div",
    "buttons",
    pupils.length > 0 && button(d.printSlips, () => desk.go(`slips/${id}`), "primary"),
    button(m.gradebook, () => desk.go(`gradebook/${id}`)),
    button(`${d.addPupils}…`, () => askForNames(desk, d.addPupils, false, d.add, add)),
    button(`${d.more}…`, more),
  );
}

/** @param {Desk} desk @returns {import("../../views/choose.js").View} */
export function classesView(desk) {
  const classes = new Classes(desk, draw);
  const pupils = register(classes);
  const [tabs, heading] = [el("nav", { class: "part-tabs", "aria-label": d.classes }), el("div", "heading")];
  const create = button(`${d.newClass}…`, () => askForClass(classes));
  const none = el("p", "panel muted", d.whyClasses);
  const archive = el("details");
  const wanted = () => desk.path.split("/")[1];

  function draw() {
    const own = classes.all.find(({ id }) => id === wanted()) ?? classes.all[0];
    const tab = (/** @type {SchoolClass} */ { id, name }) =>
      el("a", { class: "tab", href: `#/classes/${id}`, "aria-current": id === own.id && "page" }, named(name));
    fill(tabs, ...classes.all.map(tab));
    const old = classes.archived.map(({ id, name, year }) =>
      el("li", {}, el("a", { href: `#/gradebook/${id}` }, facts(year, name))),
    );
    fill(archive, el("summary", {}, m.archived), el("ul", "names", ...old));
    archive.hidden = old.length === 0;
    none.hidden = Boolean(own);
    heading.hidden = pupils.node.hidden = !own;
    tabs.hidden = classes.all.length < 2;
    create.classList.toggle("primary", !own);
    if (own) {
      const about = el("div", "grow", el("h2", {}, named(own.name)), el("p", "muted", r.pupils(own.pupils.length)));
      fill(heading, about, commandsFor(classes, own));
      pupils.show(own);
    }
  }
  const load = whenChanged(
    () => desk.arrivals,
    () => classes.ask("class.list"),
  );
  const follow = whenChanged(wanted, draw);
  return {
    node: el(
      "div",
      "stack roomy",
      el("div", "heading", title(d.classes), create),
      tabs,
      none,
      heading,
      pupils.node,
      archive,
    ),
    refresh: () => Promise.all([load(), follow()]),
  };
}
