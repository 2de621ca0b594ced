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
};
