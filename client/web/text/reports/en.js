// The strings of the reports, in English. The other languages are checked against its shape.

import { counter } from "../plural.js";

const counted = counter("en");

export default {
  // The list of lessons
  reports: "Reports",
  noLessons: "Your lessons’ reports will be here.",
  class: "Class",
  allClasses: "All classes",
  earlierLessons: "Show earlier lessons",
  pupils: counted("pupil", "pupils"),
  rounds: counted("round", "rounds"),
  stillOpen: "Still open",

  // A report
  report: "Report",
  allReports: "All reports",
  recalled: (/** @type {string} */ recalls, /** @type {string} */ chances) => `Recalled ${recalls} of ${chances}`,
  parts: {
    words: "Hardest words",
    pupils: "Pupils",
    checks: "Checks",
    map: "Pupil by word",
    lessons: "Across lessons",
  },
  pupil: "Pupil",
  word: "Word",
  translation: "Translation",
  games: "Games",
  pairs: "Pairs",
  success: "Success",
  successPercent: "Success %",
  chances: "Chances",
  recalls: "Recalls",
  takenFor: "Taken for",
  wholeClass: "Whole class",
  chanceMeans: "A chance is a turn when the partner card had been shown. Success is recalls out of chances.",
  mapMeans: "Recalls out of chances, with the hardest word first. An empty cell had no chance.",
  lessonsMean: "Success in this lesson, on the right, and in the class’s lessons before it.",
  hardestOnly: (/** @type {string} */ shown, /** @type {string} */ all) =>
    `These are the ${shown} hardest of ${all} words. The CSV has them all.`,
  tooEarly: "Words appear here as games end. A game that goes on is not counted.",
  nothingPlayed: "Nobody had a chance to recall a word in this lesson.",
  wordsDropped: "This lesson’s words are no longer kept.",
  noneMissed: "Nobody missed a word in the games. The answers to a recall check are under Checks.",
  noPupils: "Nobody has joined this lesson.",
  exportCsv: "Export CSV",
  print: "Print",
  practise: "Practise these next time",
  practiceSet: (/** @type {string} */ lesson) => `Practise: ${lesson}`,
  planned: (/** @type {string} */ name, /** @type {string} */ words) =>
    `The next lesson of ${name} starts with these ${words}.`,
  plannedAlone: (/** @type {string} */ words) => `Your next lesson starts with these ${words}.`,
};
