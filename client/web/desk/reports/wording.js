// How a lesson and its figures are written.

import { dateAs, facts, isolated, number, percent } from "../../text/language.js";
import { setOf } from "../../widgets/exercises.js";

/** @typedef {{chances: number, recalls: number}} Tally */

const MIX_UPS_NAMED = 3;

/** @param {LessonRow} lesson */
export const subjectOf = (lesson) => facts(lesson.class_name, setOf(lesson));

/** @param {LessonRow} lesson */
export const dayOf = (lesson) => dateAs(lesson.created_at, { day: "numeric", month: "short" });

/** Such as "7B 14 Mar", for a file or a set. It leaves room within a set's 100 characters. @param {LessonRow} lesson */
export const shortTitleOf = (lesson) =>
  `${[...(lesson.class_name ?? setOf(lesson))].slice(0, 60).join("")} ${dayOf(lesson)}`;

/** @param {Tally} tally */
export const success = ({ chances, recalls }) => (chances > 0 ? percent(recalls / chances) : "–");

/** A narrow cell may break it after the stroke. @param {Tally} tally */
export const fraction = ({ chances, recalls }) => `${recalls}/\u200b${chances}`;

/** @param {ReportWord} word */
export const takenFor = (word) =>
  word.mix_ups
    .slice(0, MIX_UPS_NAMED)
    .map(({ text, times }) => `${isolated(text)}\u00a0(${number(times)})`)
    .join(", ");

/** The words that anyone missed, hardest first. @param {LessonReportOk} report */
export const missedIn = (report) => report.words.filter(({ chances, recalls }) => chances > recalls);
