// The strings of rooms, results and accounts, in English.

import { counter } from "../plural.js";

const counted = counter("en");

export default {
  // Two at one screen
  beside: "Two at this screen",
  whoIsBeside: "Who is playing with you?",
  theirName: "Their name",
  ownScores: "Each of you keeps your own scores and words.",
  theirPassword: "Their password",
  onlyWithAccount: "Only if they have an account here.",
  ownName: "That is your own name. Type the other player’s.",
  seatedElsewhere: (/** @type {string} */ name) => `${name} is in another room or a lesson, and must leave it first.`,

  // The room
  pause: "Cards stay up for",
  turnClock: "Turn clock",
  off: "Off",
  noLanguage: "Off",
  seconds: counted("second", "seconds"),
  qrCode: "QR code of the room’s link",
  scanOrOpen: "The other player scans this, types the room’s code, or opens",
  onlyThisDevice: "Other devices cannot reach this server. Another browser on this one can open",
  copy: "Copy the link",
  copied: "Copied.",
  notCopied: "This browser would not copy it. It is selected, for you to copy.",
  share: "Share",
  freeSeat: "Free the seat",
  removePlayer: "Remove this player",
  removeWho: (/** @type {string} */ name) => `Remove ${name}?`,
  cannotReturn: "Someone else can then take the seat. They cannot join this room again.",
  remove: "Remove",
  hostIsAway: (/** @type {string} */ name) =>
    `${name}, who opened the room, is disconnected. Wait, or leave and open your own.`,

  // Results
  hasJoined: (/** @type {string} */ name) => `${name} has joined the room.`,
  inviteAnother: "Invite someone else",
  nameForScore: "Your name, for the high scores",
  save: "Save",
  savedAs: (/** @type {string} */ name) => `Saved as ${name}.`,
  toAssignments: "Back to my assignments",

  // Accounts
  haveAccount: "I have an account",
  newHere: "New account",
  notEncrypted: "This address is not encrypted, so it takes no passwords. Log in at the server’s secure address:",
  aboutWarning: "If your browser warns you",
  warningMeans:
    "It may say that the connection is not private. The server made its own certificate, so the browser cannot tell whose it is. The connection is still encrypted.",
  goOnIfTrusted:
    "If this is your school’s or your home’s server, choose Advanced or Show Details, and go on. If you are unsure, ask whoever runs it.",
  guestStays: "What you have played as a guest stays at this address.",

  // Pictures and sounds
  cardsShow: "Cards show",
  showings: {
    words: "Word and translation",
    picture_word: "Picture and word",
    sound_word: "Sound and word",
    picture_sound: "Picture and sound",
    two_pictures: "Two pictures, spoken",
  },
  firstWords: "First words",
  firstWordsAim: "Press a picture. No reading needed.",
  firstWordsIn: "First words in",
  sayTheNames: "Say the names in",

  // Looks and help
  myInitial: "My initial",
  avatars: {
    cat: "Cat",
    dog: "Dog",
    rabbit: "Rabbit",
    bear: "Bear",
    lion: "Lion",
    frog: "Frog",
    mouse: "Mouse",
    elephant: "Elephant",
    duck: "Duck",
    whale: "Whale",
    butterfly: "Butterfly",
    rocket: "Rocket",
  },
  pickCards: "Pick the cards",
  backs: { stars: "Night sky", sea: "Sea", garden: "Garden", sweets: "Sweets" },
  lookDone: "Done",
  twoBacks: "Kinder board: a back for each language",
  kinder: "Kinder board",
  howToPlay: "How to play",
  ruleTurn: "On your turn, turn over two cards.",
  rulePair: "If they go together, you keep the pair and go again.",
  ruleMiss: "If not, they turn back and the turn passes. Remember where they are!",
  ruleWin: "Whoever finds the most pairs wins. Alone, try for the fewest clicks.",
  ruleKinder: "On a kinder board each language has its own back, and you turn one card of each.",
  ruleKeys: "With the keyboard, the arrows move and Space turns a card.",
  readManual: "Read the manual",
  manualInEnglish: "(in English)",

  // The ending
  stars: (/** @type {string} */ count) => `${count} of 3 stars`,
  newBest: "★ A new personal best!",
  bestFor: (/** @type {string} */ name) => `★ A personal best for ${name}!`,
  yourBest: (/** @type {string} */ best) => `Your best is ${best}.`,
  goodTry: "Good try! Will you win the next one?",

  // Editing together
  listIsYours: "This list is yours.",
  editTogether: "Edit it together",
  wantsToEdit: (/** @type {string} */ name) => `${name} wants to edit this list with you.`,
  refuse: "No",
  belongsTo: (/** @type {string} */ name) => `This list belongs to ${name}.`,
  askToEdit: "Ask to edit it together",
  waitingToAgree: (/** @type {string} */ name) => `Waiting for ${name} to agree…`,
  editingTogether: (/** @type {string} */ name) => `You and ${name} are editing this list together.`,
  stopEditing: "Stop",
  editPair: (/** @type {string} */ word) => `Change “${word}”`,
  addPair: "Add this pair",
  savePair: "Save",
  deletePair: "Delete this pair",
};
