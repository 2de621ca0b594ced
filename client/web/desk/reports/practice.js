// "Practise these next time": a lesson's hardest words become those of the class's next one.

import { store, stored } from "../../core/storage.js";
import { isolated, t } from "../../text/language.js";
import { r } from "../../text/parts.js";
import { memoryOf } from "../lesson/prepare.js";
import { keyOf } from "../word_choice.js";
import { missedIn, shortTitleOf } from "./wording.js";

/** @import { Desk } from "../desk.js" */
/** @typedef {{term: string, translation: string, from: string, to: string}} HardWord */

/** A lesson's usual board. */
const MOST_PRACTISED = 12;

/** @param {MarkedWord} word @returns {HardWord} */
function hardWordOf({ prompt, answer }) {
  const [term, translation] = prompt.side === "term" ? [prompt, answer] : [answer, prompt];
  return { term: term.text, translation: translation.text, from: term.lang, to: translation.lang };
}

/**
 * The last check's wrong words, and then the games'. All are in the hardest word's languages, which the teacher may
 * have changed between rounds.
 * @param {LessonReportOk} report
 */
export function wordsToPractise(report) {
  const checked =
    report.checks
      .at(-1)
      ?.words.filter(({ wrong }) => wrong > 0)
      .map(hardWordOf) ?? [];
  return [...new Map([...checked, ...missedIn(report)].map((word) => [keyOf(word), word])).values()]
    .filter(({ from, to }, _, [hardest]) => from === hardest.from && to === hardest.to)
    .slice(0, MOST_PRACTISED);
}

/**
 * The lesson's own set if it still has the words, and otherwise a new one.
 * @param {Desk} desk @param {LessonReportOk} report @returns {Promise<NextLesson | undefined>}
 */
async function planOf(desk, report) {
  const hardest = wordsToPractise(report);
  const words = hardest.map(({ term, translation }) => ({ term, translation }));
  const { set } = (await desk.ask("sets.get", { set: report.lesson.set }, ["not_found"])) ?? {};
  const inSet = new Set(set?.pairs.map(keyOf));
  const kept = words.filter((pair) => inSet.has(keyOf(pair)));
  if (set && kept.length > Math.max(1, words.length / 2)) {
    return { set: set.id, words: kept };
  }
  const [{ from, to }] = hardest;
  // A stored name has ordinary spaces, and a French one does not.
  const name = r.practiceSet(shortTitleOf(report.lesson)).replace(/\s+/g, " ");
  const { language } = report.lesson;
  const before = (await desk.ask("sets.list", { language }))?.sets.find(
    (each) => each.name === name && each.owner === desk.user?.id && each.size === words.length,
  );
  const made =
    before ?? (await desk.ask("sets.create", { name, from, to, language, pairs: words, private: true }))?.set;
  return made && { set: made.id, words };
}

/** @param {Desk} desk @param {LessonReportOk} report */
export async function practiseNextTime(desk, report) {
  const { class: ofClass, class_name: name } = report.lesson;
  const plan = await planOf(desk, report);
  if (!plan || (ofClass && !(await desk.ask("class.plan", { class: ofClass, ...plan })))) {
    return;
  }
  store(memoryOf(desk), { ...stored(memoryOf(desk), {}), class: ofClass ?? "", ...(!ofClass && { next: plan }) });
  if (!desk.lesson) {
    desk.go("prepare");
  }
  const words = t.belongings.words(plan.words.length);
  desk.tell(name ? r.planned(isolated(name), words) : r.plannedAlone(words));
}
