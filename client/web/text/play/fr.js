// The strings of rooms, results and accounts, in French. This translation is model-written.

import { counter } from "../plural.js";

const counted = counter("fr");

/** @type {typeof import("./en.js").default} */
export default {
  // Two at one screen
  beside: "À deux sur cet écran",
  whoIsBeside: "Qui joue avec toi ?",
  theirName: "Son nom",
  ownScores: "Chacun garde ses scores et ses mots.",
  theirPassword: "Son mot de passe",
  onlyWithAccount: "Seulement si cette personne a un compte ici.",
  ownName: "C’est ton propre nom. Écris celui de l’autre joueur.",
  seatedElsewhere: (name) => `${name} est dans un autre salon ou dans un cours, et doit d’abord en sortir.`,

  // The room
  pause: "Cartes visibles",
  turnClock: "Temps par tour",
  off: "Illimité",
  noLanguage: "Aucune langue",
  seconds: counted("seconde", "secondes"),
  qrCode: "Code QR du lien du salon",
  scanOrOpen: "L’autre joueur scanne ceci, tape le code du salon, ou ouvre",
  onlyThisDevice:
    "Les autres appareils ne peuvent pas joindre ce serveur. Un autre navigateur sur celui-ci peut ouvrir",
  copy: "Copier le lien",
  copied: "Lien copié.",
  notCopied: "Ce navigateur refuse de le copier. Il est sélectionné : copie-le toi-même.",
  share: "Partager",
  freeSeat: "Libérer la place",
  removePlayer: "Retirer ce joueur",
  removeWho: (name) => `Retirer ${name} ?`,
  cannotReturn: "Quelqu’un d’autre pourra prendre la place. Cette personne ne pourra plus revenir dans ce salon.",
  remove: "Retirer",
  hostIsAway: (name) => `${name}, qui a ouvert le salon, est hors ligne. Attends, ou quitte-le pour ouvrir le tien.`,

  // Results
  hasJoined: (name) => `${name} a rejoint le salon.`,
  inviteAnother: "Inviter quelqu’un d’autre",
  nameForScore: "Ton nom, pour les records",
  save: "Enregistrer",
  savedAs: (name) => `Enregistré sous le nom ${name}.`,
  toAssignments: "Retour à mes devoirs",

  // Accounts
  haveAccount: "J’ai un compte",
  newHere: "Nouveau compte",
  notEncrypted:
    "Cette adresse n’est pas chiffrée et n’accepte donc aucun mot de passe. Connecte-toi à l’adresse sécurisée du serveur :",
  aboutWarning: "Si ton navigateur t’avertit",
  warningMeans:
    "Il dira peut-être que la connexion n’est pas privée. Le serveur a créé son propre certificat, et le navigateur ne peut pas savoir à qui il est. La connexion est tout de même chiffrée.",
  goOnIfTrusted:
    "Si c’est le serveur de ton école ou de ta maison, choisis Paramètres avancés ou Afficher les détails, puis continue. Dans le doute, demande à la personne qui s’en occupe.",
  guestStays: "Ce que tu as joué sans compte reste à cette adresse-ci.",

  // Pictures and sounds
  cardsShow: "Les cartes montrent",
  showings: {
    words: "Mot et traduction",
    picture_word: "Image et mot",
    sound_word: "Son et mot",
    picture_sound: "Image et son",
    two_pictures: "Deux images, à voix haute",
  },
  firstWords: "Premiers mots",
  firstWordsAim: "Appuie sur une image. Pas besoin de savoir lire.",
  firstWordsIn: "Premiers mots en",
  sayTheNames: "Dire les noms en",

  // Looks and help
  myInitial: "Mon initiale",
  avatars: {
    cat: "Chat",
    dog: "Chien",
    rabbit: "Lapin",
    bear: "Ours",
    lion: "Lion",
    frog: "Grenouille",
    mouse: "Souris",
    elephant: "Éléphant",
    duck: "Canard",
    whale: "Baleine",
    butterfly: "Papillon",
    rocket: "Fusée",
  },
  pickCards: "Choisis les cartes",
  backs: { stars: "Ciel étoilé", sea: "Mer", garden: "Jardin", sweets: "Bonbons" },
  lookDone: "Terminé",
  twoBacks: "Plateau facile : un dos par langue",
  kinder: "Plateau facile",
  howToPlay: "Comment jouer",
  ruleTurn: "À ton tour, retourne deux cartes.",
  rulePair: "Si elles vont ensemble, tu gardes la paire et tu rejoues.",
  ruleMiss: "Sinon, elles se retournent et le tour passe. Retiens bien leur place !",
  ruleWin: "Qui trouve le plus de paires gagne. En solo, fais le moins de clics possible.",
  ruleKinder: "Sur le plateau facile, chaque langue a son dos, et tu retournes une carte de chaque.",
  ruleKeys: "Au clavier, les flèches déplacent et Espace retourne une carte.",
  readManual: "Lire le manuel",
  manualInEnglish: "(en anglais)",

  // The ending
  stars: (count) => `Étoiles : ${count} sur 3`,
  newBest: "★ Nouveau record personnel !",
  bestFor: (name) => `★ Record personnel pour ${name} !`,
  yourBest: (best) => `Ton record : ${best}.`,
  goodTry: "Bien essayé ! La prochaine sera pour toi ?",

  // Editing together
  listIsYours: "Cette liste est à toi.",
  editTogether: "La modifier à deux",
  wantsToEdit: (name) => `${name} veut modifier cette liste avec toi.`,
  refuse: "Non",
  belongsTo: (name) => `Cette liste est à ${name}.`,
  askToEdit: "Demander à la modifier",
  waitingToAgree: (name) => `On attend que ${name} accepte…`,
  editingTogether: (name) => `Tu modifies cette liste avec ${name}.`,
  stopEditing: "Arrêter",
  editPair: (word) => `Modifier « ${word} »`,
  addPair: "Ajouter cette paire",
  savePair: "Enregistrer",
  deletePair: "Supprimer cette paire",
};
