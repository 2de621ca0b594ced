// The reports in Italian. This translation is model-written.

import { counter } from "../plural.js";

const counted = counter("it");

/** @type {typeof import("./en.js").default} */
export default {
  // The list of lessons
  reports: "Resoconti",
  noLessons: "Qui ci saranno i resoconti delle lezioni.",
  class: "Classe",
  allClasses: "Tutte le classi",
  earlierLessons: "Mostra le lezioni precedenti",
  pupils: counted("alunno", "alunni"),
  rounds: counted("manche", "manche"),
  stillOpen: "In corso",

  // A report
  report: "Resoconto",
  allReports: "Tutti i resoconti",
  recalled: (recalls, chances) => `Ricordate: ${recalls} su ${chances}`,
  parts: {
    words: "Parole più difficili",
    pupils: "Alunni",
    checks: "Verifiche",
    map: "Alunni e parole",
    lessons: "Tra le lezioni",
  },
  pupil: "Alunno",
  word: "Parola",
  translation: "Traduzione",
  games: "Partite",
  pairs: "Coppie",
  success: "Successo",
  successPercent: "Successo %",
  chances: "Occasioni",
  recalls: "Ricordate",
  takenFor: "Scambiata per",
  wholeClass: "Tutta la classe",
  chanceMeans:
    "Un’occasione è un turno in cui la carta compagna era già stata vista. Il successo è la quota di occasioni colte.",
  mapMeans: "Ricordate su occasioni, a partire dalla parola più difficile. Una casella vuota non ha avuto occasioni.",
  lessonsMean: "Successo in questa lezione, a destra, e nelle lezioni precedenti della classe.",
  hardestOnly: (shown, all) => `Queste sono le ${shown} parole più difficili su ${all}. Il CSV le contiene tutte.`,
  tooEarly: "Le parole compaiono qui a fine partita. Una partita in corso non conta.",
  nothingPlayed: "In questa lezione nessuno ha avuto occasione di ricordare una parola.",
  wordsDropped: "Le parole di questa lezione non sono più conservate.",
  noneMissed: "Nessuno ha sbagliato una parola nelle partite. Le risposte alle verifiche hanno una scheda a parte.",
  noPupils: "Nessuno è entrato in questa lezione.",
  exportCsv: "Esporta in CSV",
  print: "Stampa",
  practise: "Da ripassare la prossima volta",
  practiceSet: (lesson) => `Ripasso: ${lesson}`,
  planned: (name, words) => `La prossima lezione di ${name} comincerà con queste ${words}.`,
  plannedAlone: (words) => `La prossima lezione comincerà con queste ${words}.`,
};
