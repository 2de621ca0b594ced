// The strings of rooms, results and accounts, in Italian. This translation is model-written.

import { counter } from "../plural.js";

const counted = counter("it");

/** @type {typeof import("./en.js").default} */
export default {
  // Two at one screen
  beside: "In due su questo schermo",
  whoIsBeside: "Chi gioca con te?",
  theirName: "Il suo nome",
  ownScores: "Ognuno tiene i suoi punteggi e le sue parole.",
  theirPassword: "La sua password",
  onlyWithAccount: "Solo se ha un account qui.",
  ownName: "È il tuo nome. Scrivi quello dell’altro giocatore.",
  seatedElsewhere: (name) => `${name} è in un’altra stanza o in una lezione, e deve prima uscirne.`,

  // The room
  pause: "Carte scoperte per",
  turnClock: "Tempo per turno",
  off: "Illimitato",
  noLanguage: "Nessuna lingua",
  seconds: counted("secondo", "secondi"),
  qrCode: "Codice QR del link della stanza",
  scanOrOpen: "L’altro giocatore lo inquadra, scrive il codice della stanza, o apre",
  onlyThisDevice: "Gli altri dispositivi non raggiungono questo server. Un altro browser su questo può aprire",
  copy: "Copia il link",
  copied: "Link copiato.",
  notCopied: "Questo browser non lo copia. È selezionato: copialo tu.",
  share: "Condividi",
  freeSeat: "Libera il posto",
  removePlayer: "Togli questo giocatore",
  removeWho: (name) => `Togliere ${name}?`,
  cannotReturn: "Qualcun altro potrà prendere il posto. Questa persona non potrà più entrare nella stanza.",
  remove: "Togli",
  hostIsAway: (name) => `${name}, che ha aperto la stanza, non è in linea. Aspetta, o esci e aprine una tua.`,

  // Results
  hasJoined: (name) => `Nella stanza ora c’è ${name}.`,
  inviteAnother: "Invita qualcun altro",
  nameForScore: "Il tuo nome, per i record",
  save: "Salva",
  savedAs: (name) => `Salvato con il nome ${name}.`,
  toAssignments: "Torna ai miei compiti",

  // Accounts
  haveAccount: "Ho un account",
  newHere: "Nuovo account",
  notEncrypted: "Questo indirizzo non è cifrato, quindi non accetta password. Accedi dall’indirizzo sicuro del server:",
  aboutWarning: "Se il browser ti avvisa",
  warningMeans:
    "Può dire che la connessione non è privata. Il server ha creato da sé il suo certificato, e il browser non può sapere di chi è. La connessione è comunque cifrata.",
  goOnIfTrusted:
    "Se è il server della tua scuola o di casa tua, scegli Avanzate o Mostra dettagli, e prosegui. Nel dubbio, chiedi a chi lo gestisce.",
  guestStays: "Quello che hai giocato come ospite resta a questo indirizzo.",

  // Pictures and sounds
  cardsShow: "Le carte mostrano",
  showings: {
    words: "Parola e traduzione",
    picture_word: "Immagine e parola",
    sound_word: "Suono e parola",
    picture_sound: "Immagine e suono",
    two_pictures: "Due immagini, ad alta voce",
  },
  firstWords: "Prime parole",
  firstWordsAim: "Premi un’immagine. Non serve saper leggere.",
  firstWordsIn: "Prime parole in",
  sayTheNames: "Di’ i nomi in",

  // Looks and help
  myInitial: "La mia iniziale",
  avatars: {
    cat: "Gatto",
    dog: "Cane",
    rabbit: "Coniglio",
    bear: "Orso",
    lion: "Leone",
    frog: "Rana",
    mouse: "Topo",
    elephant: "Elefante",
    duck: "Anatra",
    whale: "Balena",
    butterfly: "Farfalla",
    rocket: "Razzo",
  },
  pickCards: "Scegli le carte",
  backs: { stars: "Cielo stellato", sea: "Mare", garden: "Giardino", sweets: "Caramelle" },
  lookDone: "Fatto",
  twoBacks: "Tavolo facile: un dorso per lingua",
  kinder: "Tavolo facile",
  howToPlay: "Come si gioca",
  ruleTurn: "Al tuo turno, gira due carte.",
  rulePair: "Se vanno insieme, tieni la coppia e giochi ancora.",
  ruleMiss: "Altrimenti si rigirano e il turno passa. Ricorda dove sono!",
  ruleWin: "Vince chi trova più coppie. Da solo, cerca di fare meno clic possibile.",
  ruleKinder: "Sul tavolo facile ogni lingua ha il suo dorso, e giri una carta per lingua.",
  ruleKeys: "Con la tastiera, le frecce spostano e Spazio gira una carta.",
  readManual: "Leggi il manuale",
  manualInEnglish: "(in inglese)",

  // The ending
  stars: (count) => `Stelle: ${count} su 3`,
  newBest: "★ Nuovo record personale!",
  bestFor: (name) => `★ Record personale per ${name}!`,
  yourBest: (best) => `Il tuo record: ${best}.`,
  goodTry: "Bel tentativo! Vincerai la prossima?",

  // Editing together
  listIsYours: "Questa lista è tua.",
  editTogether: "Modificatela insieme",
  wantsToEdit: (name) => `${name} vuole modificare questa lista con te.`,
  refuse: "No",
  belongsTo: (name) => `Questa lista è di ${name}.`,
  askToEdit: "Chiedi di modificarla",
  waitingToAgree: (name) => `In attesa che ${name} accetti…`,
  editingTogether: (name) => `Stai modificando questa lista con ${name}.`,
  stopEditing: "Smetti",
  editPair: (word) => `Modifica «${word}»`,
  addPair: "Aggiungi la coppia",
  savePair: "Salva",
  deletePair: "Elimina la coppia",
};
