// A lesson's class, words and rules. Once it is open, the same form changes them.

import { BOARDS } from "../../core/new_game.js";
import { store, stored } from "../../core/storage.js";
import { showingsOf } from "../../room/showings.js";
import { Shelf } from "../../study/shelf.js";
import { facts, isolated, t } from "../../text/language.js";
import { d, r } from "../../text/parts.js";
import { field, form, offer, title } from "../../widgets/controls.js";
import { el, whenChanged } from "../../widgets/dom.js";
import { keyOf, wordChoice } from "../word_choice.js";
import { settingFields, USUAL } from "./settings.js";

/** @import { Desk } from "../desk.js" */
/** @import { Settings } from "./settings.js" */

const MOST_WORDS = 100;
const LARGEST_BOARD = Math.max(...BOARDS.words);

/** Where this device keeps how the teacher's last lesson began, and the words planned for one without a class. @param {Desk} desk */
export const memoryOf = (desk) => `lastLesson.${desk.user?.id}`;

/** Those of the open lesson; none if it has the whole set. @param {Desk} desk @returns {Promise<WordPair[]>} */
async function askTodaysWords(desk) {
  const reply = desk.lesson?.chosen_words ? await desk.ask("lesson.words", { code: desk.lesson.code }) : null;
  return (reply?.words ?? []).map(({ known, learnt }) => {
    const [term, translation] = known.side === "term" ? [known, learnt] : [learnt, known];
    return { term: term.text, translation: translation.text };
  });
}

/** @param {Desk} desk @returns {import("../../views/choose.js").View} */
export function prepareView(desk) {
  const memory = memoryOf(desk);
  /** @type {Settings & {set?: string, class?: string, next?: NextLesson}} The next lesson starts as the last one did. */
  let wanted = { ...USUAL, ...stored(memory, {}), focus: USUAL.focus };
  let handedSet = desk.path.split("/").at(1);
  wanted.set = handedSet ?? wanted.set;
  store(memory, wanted); // If a lesson is still open, that set waits for the next.
  let shelf = new Shelf([], []);
  /** @type {SchoolClass[]} */
  let classes = [];
  /** @type {WordPair[]} */
  let words = [];
  let isPlanned = false;
  /** @type {number | undefined} With chosen words the board holds them all, unless the teacher then picks another. */
  let boardForWords;
  const ofClass = el("select", {
    disabled: desk.lesson !== null,
    change: () => change({ class: ofClass.value }).then(takePlan),
  });
  const set = el("select", { change: () => change({ set: set.value }).then(() => desk.lesson || showWords([])) });
  const noClasses = el("p", "next", d.noClassesYet, " ", el("a", { href: "#/classes" }, d.makeAClass));
  const source = () => ({ set: set.value, class: ofClass.value, fewest: 2, most: MOST_WORDS });
  const today = wordChoice(desk, t.todaysWords, source, (chosen) =>
    desk.lesson ? desk.link.call("lesson.configure", { code: desk.lesson.code, words: chosen }) : showWords(chosen),
  );

  const chosenSet = () => shelf.sets.get(set.value);
  const showing = () => (showingsOf(chosenSet()).some(([each]) => each === wanted.showing) ? wanted.showing : "words");
  const size = () => words.length || (chosenSet()?.[showing().includes("picture") ? "pictures" : "size"] ?? Infinity);
  const mostPairs = () => desk.lesson?.most_pairs ?? Math.max(2, Math.min(size(), LARGEST_BOARD));
  const holdsAllWords = () => words.length > 0 && words.length <= LARGEST_BOARD;
  const pairs = () => Math.min(holdsAllWords() ? (boardForWords ?? words.length) : wanted.pairs, mostPairs());
  // Without a class list, a name is the only way in.
  const needsGuests = () => !desk.lesson && !ofClass.value;
  const current = () =>
    desk.lesson ?? { ...wanted, showing: showing(), pairs: pairs(), guests: wanted.guests || needsGuests() };
  const settings = settingFields(current, mostPairs, change, chosenSet);

  function show() {
    set.value = desk.lesson?.set ?? set.value;
    settings.guests.disabled = needsGuests();
    settings.show();
    today.show(words, words.length === 0 ? d.wholeSetMeans : isPlanned && d.plannedWords);
  }

  /** @param {WordPair[]} chosen */
  function showWords(chosen, areFromReport = false) {
    [words, isPlanned, boardForWords] = [chosen, areFromReport, undefined];
    show();
  }

  /** Takes up what "Practise these next time" has kept for the class, as far as the set still has it. */
  async function takePlan() {
    const plan = ofClass.value ? classes.find(({ id }) => id === ofClass.value)?.next_lesson : wanted.next;
    const planned = plan && !handedSet ? await desk.ask("sets.get", { set: plan.set }, ["not_found"]) : null;
    handedSet = undefined;
    const left = new Set(planned?.set.pairs.map(keyOf));
    const kept = plan?.words.filter((pair) => left.has(keyOf(pair))) ?? [];
    if (plan && kept.length > 1) {
      set.value = plan.set;
      showWords(kept, true);
    } else if (isPlanned) {
      showWords([]);
    }
  }

  /** @param {Partial<typeof wanted>} changes */
  async function change(changes) {
    if (!desk.lesson && holdsAllWords() && changes.pairs) {
      boardForWords = changes.pairs;
    } else if (!desk.lesson || (await desk.ask("lesson.configure", { ...changes, code: desk.lesson.code }))) {
      wanted = { ...wanted, ...changes };
      store(memory, wanted);
    }
    show();
  }

  async function start() {
    // Only the server knows how many of the words can share a board.
    const isUsual = holdsAllWords() ? boardForWords === undefined : wanted.pairs === USUAL.pairs;
    const chosen = { set: set.value, class: ofClass.value || undefined, words, pairs: isUsual ? undefined : pairs() };
    await desk.link.call("lesson.create", { ...current(), ...chosen });
    store(memory, { ...wanted, set: set.value, class: ofClass.value, next: ofClass.value ? wanted.next : undefined });
    desk.go("live");
  }

  async function load() {
    const [loaded, list] = await Promise.all([Shelf.load(desk), desk.ask("class.list")]);
    const { lesson } = desk;
    const isFirst = set.options.length === 0;
    shelf = new Shelf([...loaded.sets.values(), ...(lesson?.set_summary ? [lesson.set_summary] : [])], []);
    const own = [...shelf.sets.values()].reverse().find(({ owner }) => owner === desk.user?.id);
    shelf.offer(set, lesson?.set, set.value, wanted.set, own?.id);
    classes = list?.classes ?? [];
    /** @type {[string, string][]} */
    const choices = classes.map(({ id, name, pupils }) => [id, facts(isolated(name), r.pupils(pupils.length))]);
    offer(ofClass, [...choices, ["", d.noClassList]], lesson ? (lesson.class ?? "") : wanted.class);
    noClasses.hidden = classes.length > 0 || lesson !== null;
    show();
    return isFirst && !lesson && takePlan();
  }

  const setField = field(t.wordSet, set);
  setField.append(el("a", { class: "caption", href: "./#/sets" }, d.ownWords));
  const fields = [
    el("div", "fields wide", field(r.class, ofClass), setField),
    noClasses,
    today.node,
    ...settings.nodes,
  ];
  const body = desk.lesson
    ? el("div", "stack", ...fields, el("p", "caption", d.fromNextRound))
    : form(start, fields, el("button", "primary", d.startLesson));
  const reload = whenChanged(() => desk.arrivals, load);
  const follow = whenChanged(
    () => [desk.lesson?.set, Object.keys(USUAL).map((name) => Reflect.get(current(), name))],
    show,
  );
  const followWords = whenChanged(
    () => desk.lesson?.words_version,
    async () => desk.lesson && showWords(await askTodaysWords(desk)),
  );
  return {
    node: el("div", "stack roomy", title(desk.lesson ? d.settings : d.teachAClass), el("div", "panel", body)),
    refresh: () => Promise.all([reload(), follow(), followWords()]),
  };
}
