// The strings of assignments and marks, in Italian. This translation is model-written.

/** @type {typeof import("./en.js").default} */
export default {
  // For pupils and teachers
  assignments: "Compiti",
  kinds: { learn: "Imparare", games: "Partite", test: "Test", check: "Verifica" },
  learnGoal: (words) => `Imparare ${words}`,
  gamesGoal: (games) => `Giocare ${games}`,
  testGoal: (words) => `Un test di ${words}`,
  checkGoal: (words) => `Una verifica di ${words}`,
  states: {
    not_started: "Non iniziato",
    started: "Iniziato",
    overdue: "In ritardo",
    done: "Fatto",
    late: "Fatto in ritardo",
  },
  due: (when) => `entro ${when}`,
  outOf: (count, all) => `${count} su ${all}`,
  marks: "Voti",

  // For pupils
  hello: (name) => `Ciao, ${name}`,
  allDone: "Hai fatto tutti i compiti.",
  carryOn: "Continua",
  testNow: "Iniziare il test?",
  firstAnswerCounts: "Conta la prima risposta a ogni parola. Puoi fermarti e continuare più tardi.",
  lessonBegun: "La lezione della tua classe è iniziata.",
  joinLesson: "Entra nella lezione",

  // Setting work
  newAssignment: "Nuovo compito",
  whyAssignments:
    "Si possono dare a una classe parole da imparare, partite da giocare o un test, da fare tra una lezione e l’altra. Gli alunni entrano con il loro codice.",
  needsClass: "Un compito si dà a una classe.",
  mustReach: "Gli alunni devono poter raggiungere questo server. Da casa serve che sia su Internet.",
  goal: "Obiettivo",
  goals: { learn: "Imparare le parole", games: "Giocare partite", test: "Fare un test" },
  howManyGames: "Partite da finire",
  howManyWords: "Parole da chiedere",
  answerBy: "Gli alunni rispondono",
  styles: { typing: "Scrivendo", choice: "Scegliendo" },
  dueDate: "Da fare entro il",
  assign: "Assegna",
  closed: "Chiuso",
  setIsGone: "La sua lista è stata eliminata o riscritta.",
  wayIn: (address, code) =>
    `Gli alunni aprono ${address} e scrivono il loro codice. Il codice di questo compito è ${code}.`,
  changeDate: "Cambia la data",
  save: "Salva",
  close: "Chiudilo agli alunni",
  reopen: "Riaprilo",
  deleteIt: "Eliminarlo, con i suoi voti?",
  leavesGradebook: "La sua colonna sparisce dal registro, per sempre. Ciò che gli alunni hanno imparato resta.",

  // Marks
  noChecks: "I voti di una verifica compaiono qui appena un alunno ha risposto.",
  state: "Stato",
  right: "Giuste",
  nearly: "Quasi",
  wrong: "Sbagliate",
  mark: "Voto",
  progress: "Avanzamento",
  given: "Altre risposte date",
  noAnswers: "Nessuno ha ancora risposto.",
  firstAnswers:
    "Una parola conta una volta, alla prima risposta. Premendo una risposta la si accetta per tutta la classe.",
  acceptWhat: (answer, word) => `Accettare «${answer}» per «${word}»?`,
  acceptMeans: "Sarà giusta per tutti quelli che l’hanno data qui, o la daranno. La lista non cambia.",
  accept: "Accetta",
  withdrawWhat: (answer) => `Non accettare più «${answer}»?`,
  withdrawMeans: "Riprende il voto che aveva.",
  withdraw: "Non accettarla più",
  weakestInGames: "Le parole di questa lista che la classe sa meno",
  gradebook: "Registro dei voti",
  emptyGradebook: "Ogni verifica e ogni compito avrà qui una colonna.",
  gradebookMeans:
    "✓ sono le risposte giuste, e ≈ le quasi giuste, che valgono metà. Gli altri compiti mostrano la parte fatta. ⏱ indica un ritardo. Ogni colonna ha il giorno in cui è stata assegnata.",
  earlier: "Mostra le colonne precedenti",
  marksOnly: "Un voto per ciascuno",
  withDetail: "Con giuste, quasi giuste e ritardo",
  csvUnits: ["giuste", "quasi giuste", "ritardo"],
  archived: "Classi archiviate",
};
