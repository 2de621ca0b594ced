// The strings of assignments and marks, in French. This translation is model-written.

/** @type {typeof import("./en.js").default} */
export default {
  // For pupils and teachers
  assignments: "Devoirs",
  kinds: { learn: "Apprendre", games: "Parties", test: "Test", check: "Contrôle" },
  learnGoal: (words) => `Apprendre ${words}`,
  gamesGoal: (games) => `Jouer ${games}`,
  testGoal: (words) => `Un test de ${words}`,
  checkGoal: (words) => `Un contrôle de ${words}`,
  states: {
    not_started: "Pas commencé",
    started: "Commencé",
    overdue: "En retard",
    done: "Fait",
    late: "Fait en retard",
  },
  due: (when) => `pour ${when}`,
  outOf: (count, all) => `${count} sur ${all}`,
  marks: "Notes",

  // For pupils
  hello: (name) => `Bonjour, ${name}`,
  allDone: "Tu as fait tous tes devoirs.",
  carryOn: "Continuer",
  testNow: "Commencer le test ?",
  firstAnswerCounts: "C’est ta première réponse à chaque mot qui compte. Tu peux t’arrêter et reprendre plus tard.",
  lessonBegun: "Le cours de ta classe a commencé.",
  joinLesson: "Rejoindre le cours",

  // Setting work
  newAssignment: "Nouveau devoir",
  whyAssignments:
    "Donnez à une classe des mots à apprendre, des parties à jouer ou un test, à faire entre deux cours. Les élèves se connectent avec leur code.",
  needsClass: "Un devoir se donne à une classe.",
  mustReach: "Les élèves doivent pouvoir joindre ce serveur. Depuis chez eux, il doit être sur Internet.",
  goal: "Objectif",
  goals: { learn: "Apprendre les mots", games: "Jouer des parties", test: "Passer un test" },
  howManyGames: "Parties à finir",
  howManyWords: "Mots à demander",
  answerBy: "Les élèves répondent",
  styles: { typing: "En tapant", choice: "En choisissant" },
  dueDate: "À rendre au plus tard le",
  assign: "Donner",
  closed: "Fermé",
  setIsGone: "Sa liste a été supprimée ou réécrite.",
  wayIn: (address, code) => `Les élèves ouvrent ${address} et tapent leur code. Le code de ce devoir est ${code}.`,
  changeDate: "Changer la date",
  save: "Enregistrer",
  close: "Le fermer aux élèves",
  reopen: "Le rouvrir",
  deleteIt: "Le supprimer, avec ses notes ?",
  leavesGradebook: "Sa colonne disparaît du carnet, pour de bon. Ce que les élèves ont appris reste.",

  // Marks
  noChecks: "Les notes d’un contrôle s’affichent ici dès qu’un élève a répondu.",
  state: "État",
  right: "Juste",
  nearly: "Presque",
  wrong: "Faux",
  mark: "Note",
  progress: "Avancement",
  given: "Autres réponses données",
  noAnswers: "Personne n’a encore répondu.",
  firstAnswers:
    "Un mot compte une fois, à la première réponse. Appuyez sur une réponse pour l’accepter pour toute la classe.",
  acceptWhat: (answer, word) => `Accepter « ${answer} » pour « ${word} » ?`,
  acceptMeans: "Elle sera juste pour tous ceux qui l’ont donnée ici, ou la donneront. La liste ne change pas.",
  accept: "Accepter",
  withdrawWhat: (answer) => `Ne plus accepter « ${answer} » ?`,
  withdrawMeans: "Elle retrouve sa note d’origine.",
  withdraw: "Ne plus l’accepter",
  weakestInGames: "Les mots de cette liste les moins sus de la classe",
  gradebook: "Carnet de notes",
  emptyGradebook: "Chaque contrôle et chaque devoir aura ici sa colonne.",
  gradebookMeans:
    "✓ compte les réponses justes, et ≈ les presque justes, qui valent moitié. Les autres devoirs montrent la part faite. ⏱ signale un retard. Chaque colonne porte le jour où elle a été donnée.",
  earlier: "Afficher les colonnes précédentes",
  marksOnly: "Une note pour chacun",
  withDetail: "Avec juste, presque juste et retard",
  csvUnits: ["juste", "presque juste", "retard"],
  archived: "Classes archivées",
};
