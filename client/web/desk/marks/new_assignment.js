// The form that sets an assignment.

import { lengthsFor } from "../../study/parts.js";
import { Shelf } from "../../study/shelf.js";
import { stored } from "../../core/storage.js";
import { isolated, t } from "../../text/language.js";
import { d, m, r } from "../../text/parts.js";
import { field, form, offer, title } from "../../widgets/controls.js";
import { choice } from "../../widgets/dialogs.js";
import { el, whenChanged } from "../../widgets/dom.js";
import { memoryOf } from "../lesson/prepare.js";
import { wordChoice } from "../word_choice.js";
import { dueDateInput, WEEK_MS } from "./due_date.js";

const GAMES = [1, 2, 3, 5, 10];
const MOST_WORDS = { learn: 1000, games: 0, test: 50 };
const USUAL_TEST = 20;

/** @param {import("../desk.js").Desk} desk @returns {import("../../views/choose.js").View} */
export function newAssignmentView(desk) {
  let shelf = new Shelf([], []);
  /** @type {WordPair[]} */
  let words = [];
  const ofClass = el("select", { required: true });
  const set = el("select", { change: () => show([]) });
  const goal = choice(Object.entries(m.goals));
  const [games, size, style] = [
    choice(
      GAMES.map((count) => [count, t.belongings.games(count)]),
      3,
    ),
    el("select"),
    choice(Object.entries(m.styles)),
  ];
  const due = dueDateInput(Date.now() + WEEK_MS);
  const wanted = () => /** @type {keyof typeof MOST_WORDS} */ (goal.value);
  const source = () => ({ set: set.value, class: ofClass.value, fewest: 1, most: MOST_WORDS[wanted()] });
  const chosen = wordChoice(desk, d.words, source, show);
  const [gamesField, sizeField, styleField] = [
    field(m.howManyGames, games),
    field(m.howManyWords, size),
    field(m.answerBy, style),
  ];
  goal.addEventListener("change", () => show(words));

  /** @param {WordPair[]} picked */
  function show(picked) {
    words = picked;
    chosen.show(words);
    const most = Math.min(shelf.sets.get(set.value)?.size ?? 1, MOST_WORDS.test);
    offer(size, lengthsFor(most), size.value || Math.min(most, USUAL_TEST));
    chosen.node.hidden = wanted() === "games";
    gamesField.hidden = wanted() !== "games";
    styleField.hidden = wanted() !== "test";
    sizeField.hidden = wanted() !== "test" || words.length > 0;
  }

  async function assign() {
    const { assignment } = await desk.link.call("assignment.create", {
      class: ofClass.value,
      set: set.value,
      due_at: due.dueAt(),
      goal: wanted(),
      games: Number(games.value),
      style: /** @type {AnswerStyle} */ (style.value),
      size: sizeField.hidden ? undefined : Number(size.value),
      words: chosen.node.hidden ? undefined : words,
    });
    desk.go(`assignment/${assignment.id}`, { replace: true });
  }

  async function load() {
    const [loaded, list] = await Promise.all([Shelf.load(desk), desk.ask("class.list")]);
    const last = stored(memoryOf(desk), /** @type {{set?: string, class?: string}} */ ({}));
    shelf = loaded;
    shelf.offer(set, set.value, last.set);
    offer(
      ofClass,
      (list?.classes ?? []).map(({ id, name }) => [id, isolated(name)]),
      ofClass.value || last.class,
    );
    show(words);
  }
  const fields = [
    el("div", "fields wide", field(r.class, ofClass), field(t.wordSet, set)),
    el("div", "fields four", field(m.goal, goal), field(m.dueDate, due.node), gamesField, styleField, sizeField),
    chosen.node,
    el("p", "caption", m.mustReach),
  ];
  const back = el("a", { class: "up", href: "#/assignments" }, m.assignments);
  return {
    node: el(
      "div",
      "stack roomy",
      el("div", {}, back, title(m.newAssignment)),
      el("div", "panel", form(assign, fields, el("button", "primary", m.assign))),
    ),
    refresh: whenChanged(() => desk.arrivals, load),
  };
}
