// The reports in French. This translation is model-written.

import { counter } from "../plural.js";

const counted = counter("fr");

/** @type {typeof import("./en.js").default} */
export default {
  // The list of lessons
  reports: "Bilans",
  noLessons: "Les bilans de vos cours seront ici.",
  class: "Classe",
  allClasses: "Toutes les classes",
  earlierLessons: "Afficher les cours précédents",
  pupils: counted("élève", "élèves"),
  rounds: counted("manche", "manches"),
  stillOpen: "En cours",

  // A report
  report: "Bilan",
  allReports: "Tous les bilans",
  recalled: (recalls, chances) => `Rappels : ${recalls} sur ${chances}`,
  parts: {
    words: "Mots les plus durs",
    pupils: "Élèves",
    checks: "Contrôles",
    map: "Élèves et mots",
    lessons: "Au fil des cours",
  },
  pupil: "Élève",
  word: "Mot",
  translation: "Traduction",
  games: "Parties",
  pairs: "Paires",
  success: "Réussite",
  successPercent: "Réussite %",
  chances: "Occasions",
  recalls: "Rappels",
  takenFor: "Confondu avec",
  wholeClass: "Toute la classe",
  chanceMeans:
    "Une occasion est un tour où l’autre carte avait été vue. La réussite est la part des occasions saisies.",
  mapMeans: "Rappels sur occasions, en commençant par le mot le plus dur. Une case vide n’a eu aucune occasion.",
  lessonsMean: "Réussite dans ce cours, à droite, et dans les cours précédents de la classe.",
  hardestOnly: (shown, all) => `Voici les ${shown} mots les plus durs sur ${all}. Le CSV les contient tous.`,
  tooEarly: "Les mots s’affichent ici à la fin des parties. Une partie en cours ne compte pas.",
  nothingPlayed: "Personne n’a eu l’occasion de retrouver un mot dans ce cours.",
  wordsDropped: "Les mots de ce cours ne sont plus conservés.",
  noneMissed: "Personne n’a raté de mot pendant les parties. Les réponses aux contrôles ont leur propre onglet.",
  noPupils: "Personne n’a rejoint ce cours.",
  exportCsv: "Exporter en CSV",
  print: "Imprimer",
  practise: "À réviser la prochaine fois",
  practiceSet: (lesson) => `À réviser : ${lesson}`,
  planned: (name, words) => `Le prochain cours de ${name} commencera par ces ${words}.`,
  plannedAlone: (words) => `Votre prochain cours commencera par ces ${words}.`,
};
