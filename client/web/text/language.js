// The page's language: its strings, and numbers, times and errors in it.

import { Refusal } from "../core/link.js";
import { store, stored } from "../core/storage.js";

export const LANGUAGES = { en: "English", fr: "Français", it: "Italiano" };

/** @type {typeof import("./en.js").default} The strings in use. */
export let t;
/** @type {Map<string, string>} The server's sentences, by their ids. */
let catalogue;
export let language = "en";
/** With the browser's region where it gives one, since that decides how dates are written. */
let locale = "en";

/** @param {string} tag */
export const primarySubtag = (tag) => tag.split("-")[0].toLowerCase();

/** By its whole address, which keeps it out of the bundle. @param {string} path Such as "fr" or "play/fr". */
export const fetchStrings = (path) => import(new URL(`text/${path}.js`, document.baseURI).href);

function wantedLanguage() {
  const wanted = [stored("language", ""), ...navigator.languages].map(primarySubtag);
  return wanted.find((each) => Object.hasOwn(LANGUAGES, each)) ?? "en";
}

/**
 * Fetches the language and changes to it. If that fails, it rejects, and the language stays as it was.
 * @param {string} [chosen] Without it, the last choice holds, or else the browser's.
 */
export async function useLanguage(chosen) {
  if (chosen) {
    store("language", chosen);
  }
  const wanted = wantedLanguage();
  const [strings, sentences] = await Promise.all([
    fetchStrings(wanted),
    fetch(`messages/shared/${wanted}.json`).then((reply) => reply.json()),
  ]);
  if (wanted !== wantedLanguage()) {
    return; // Another was chosen meanwhile.
  }
  language = wanted;
  locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`) && !tag.includes("@")) ?? language;
  t = strings.default;
  catalogue = new Map(Object.entries(sentences));
  document.documentElement.lang = language;
}

/** Adds a further part of the server's catalogue, until the language changes. @param {string} part */
export async function addMessages(part) {
  const known = catalogue;
  const sentences = await (await fetch(`messages/${part}/${language}.json`)).json();
  Object.entries(sentences).forEach(([id, sentence]) => known.set(id, sentence));
}

/** @param {number} value */
export const number = (value) => value.toLocaleString(locale);

/** @param {number} share From 0 to 1. */
export const percent = (share) => share.toLocaleString(locale, { style: "percent" });

/** @param {number} at @param {Intl.DateTimeFormatOptions} form */
export const dateAs = (at, form) => new Date(at).toLocaleString(locale, form);

/** @param {number} at */
export const date = (at) => dateAs(at, { dateStyle: "medium" });

/** @param {number} value @param {string} unit Such as "minute". */
export const measure = (value, unit) => value.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(locale).format(items);

/** @param {number} days */
export const inDays = (days) => new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(days, "day");

/** "3:07" or "1:03:07", as in the other front ends. @param {number} ms */
export function duration(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const [first, ...rest] = parts[0] > 0 ? parts : parts.slice(1);
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

/** As it stands inside a sentence. @param {string} tag */
export function languageName(tag) {
  try {
    return new Intl.DisplayNames(locale, { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);

/** Keeps right-to-left text from rearranging the sentence around it. @param {string} text */
export const isolated = (text) => (/[\u0590-\u08ff\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text);

/** @param {(string | false | null | undefined)[]} parts */
export const facts = (...parts) => parts.flatMap((part) => (part ? [isolated(part)] : [])).join(" · ");

/** Such as "3 games and 20 words", with no line ending inside a count. @param {Belongings} belongings */
export const inWords = (belongings) =>
  listed(
    /** @type {const} */ (["games", "words", "sets"])
      .filter((kind) => belongings[kind] > 0)
      .map((kind) => t.belongings[kind](belongings[kind]).replaceAll(" ", "\u00a0")),
  );

/** @param {Player} player */
export const nameOf = (player) => (player.level ? t.computer : isolated(player.name));

/** @param {Face} face */
export function faceText(face) {
  if ("picture" in face) {
    return t.pictures[face.picture] ?? face.picture;
  }
  return "text" in face ? face.text : number(face.number);
}

/**
 * A message from the server in the page's language, or nothing if the catalogue lacks it.
 * @param {Omit<Message, "text">} message
 * @returns {string | undefined}
 */
export function translated({ message_id: id = "", arguments: given = [] }) {
  const texts = given.map((argument) => translated(argument) ?? argument.text);
  const form = catalogue.get(id);
  const placeholders = /\{(\d)\}/g;
  const isComplete = [...(form ?? "").matchAll(placeholders)].every(([, index]) => index in texts);
  return isComplete ? form?.replace(placeholders, (_, index) => texts[index]) : undefined;
}

/** @param {Message} message */
export const sentence = (message) => translated(message) ?? message.text;

/** @param {Pick<SetSummary, "name" | "builtin">} set */
export const setName = (set) => (set.builtin && catalogue.get(`set.${set.name}`)) || set.name;

/** The sentence for a refusal. Anything else is a fault, and is thrown on. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) {
    throw error;
  }
  // The English stays beside the code's meaning, since it may name the cause.
  const meaning = language !== "en" && catalogue.get(error.code);
  return translated(error) ?? (meaning ? `${meaning} (${error.message})` : error.message);
}
