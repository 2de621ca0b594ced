// Has the server check a draft and store its finished rows. What the server does not have is kept in the browser.

import { Refusal } from "../core/link.js";
import { device } from "../core/storage.js";
import { explain } from "../text/language.js";
import { e } from "../text/parts.js";
import { oneAtATime } from "../widgets/records.js";
import { contentOf, detailsOf, Draft } from "./draft.js";

/** @import { Content, Details } from "./draft.js" */
/** @typedef {{revision: number, content: Content, isSent: boolean, unfinished: WordPair[]}} Kept */

/** Half a word is not sent while the rest is being typed. */
const TYPING_MS = 2000;
const SOON_MS = 150;
const RETRY_MS = 2000;
const LONGEST_NAME = 100;
/** @type {(keyof WordPair)[]} */
const PARTS = [
  "term",
  "translation",
  "note",
  "example",
  "term_image",
  "term_audio",
  "translation_image",
  "translation_audio",
];

/** @param {RowFault} [fault] */
export const isLeftOut = (fault) => fault !== undefined && !["none", "same_term", "same_translation"].includes(fault);

/** As the server stores it. @param {string} [text] */
const tidy = (text = "") => text.normalize().replace(/\s+/g, " ").trim();

/** @param {Details} details @param {WordPair[]} pairs */
const signature = ({ name, from, to, language, private: isPrivate }, pairs) =>
  JSON.stringify([
    [tidy(name), from, to, language, isPrivate],
    pairs.map((pair) => PARTS.map((part) => tidy(pair[part]))),
  ]);

/** @param {string} name @param {(name: string) => string} extend */
export const extendedName = (name, extend) => extend([...name].slice(0, LONGEST_NAME - extend("").length).join(""));

/** The ids of the sets that have rows waiting in this browser. @param {string} user @returns {string[]} */
export const keptSets = (user) => device.get(`drafts.${user}`) ?? [];

export class Saver {
  /** @type {WeakMap<WordPair, MarkedRow>} By the row itself, so that they move with it. */
  marks = new WeakMap();
  /** @type {number | undefined} The largest board, once it is known. */
  capacity;
  /** @type {WordPair[]} */
  unfinished = [];
  /** Why it is not saved yet. */
  problem = "";
  /** False if the browser has no room for what is waiting. */
  isKept = true;
  /** Sends what there is, after whatever is on its way. */
  flush = oneAtATime(() => this.#trySending());
  /** @type {Content | null} */
  #sent = null;
  /** The set as the server has it, and as it will if the last request got through. */
  #known = "";
  #attempted = "";
  #revision;
  #timers = { send: 0, keep: 0 };
  #isClosed = false;
  #session;

  /** @param {import("../core/session.js").Session} session @param {string} id @param {WordSet | null} stored Null if it is gone. */
  constructor(session, id, stored) {
    this.#session = session;
    this.owner = session.user?.id ?? "";
    this.id = id;
    /** @type {SetSummary | null} */
    this.listed = stored;
    this.isOwn = !stored || stored.owner === this.owner;
    /** @type {Kept | undefined} */
    const kept = device.get(this.#key);
    this.#revision = kept?.revision ?? stored?.revision ?? 0;
    this.draft = new Draft(kept?.content ?? contentOf(/** @type {WordSet} */ (stored)));
    this.#sent = !kept || kept.isSent ? this.draft.content : null;
    this.unfinished = kept?.unfinished ?? [];
    this.draft.onEdit = (isTyping) => this.#plan(isTyping ? TYPING_MS : SOON_MS);
    this.meet(stored);
  }

  get isSaved() {
    return this.#sent === this.draft.content;
  }

  get #key() {
    return `draft.${this.owner}.${this.id}`;
  }

  /** Takes up what was changed elsewhere, unless this draft has changes too. @param {WordSet | null} stored */
  meet(stored) {
    if (stored && (this.isSaved || stored.revision === this.#revision)) {
      if (stored.revision !== this.#revision) {
        this.draft.startOver({ details: detailsOf(stored), rows: stored.pairs.concat(this.unfinished) });
        this.#sent = this.draft.content;
      }
      this.#adopt(stored);
    }
    this.#plan(0);
  }

  /** Writes down what the server lacks. */
  keep() {
    const isWaiting = !this.#isClosed && (!this.isSaved || this.unfinished.length > 0);
    const kept = {
      revision: this.#revision,
      content: this.draft.content,
      isSent: this.isSaved,
      unfinished: this.unfinished,
    };
    this.#write(isWaiting ? kept : undefined);
  }

  /** For a set that has been deleted. */
  close() {
    this.#isClosed = true;
    this.keep();
  }

  /** @param {Kept} [kept] */
  #write(kept) {
    const others = keptSets(this.owner).filter((id) => id !== this.id);
    this.isKept = device.set(this.#key, kept);
    device.set(`drafts.${this.owner}`, kept ? [...others, this.id] : others.length > 0 ? others : undefined);
  }

  /** @param {number} delay */
  #plan(delay) {
    Object.values(this.#timers).forEach(clearTimeout);
    this.#timers = { send: setTimeout(this.flush, delay), keep: setTimeout(() => this.keep(), SOON_MS) };
  }

  /** @param {SetSummary & {pairs: WordPair[]}} stored */
  #adopt(stored) {
    this.#revision = stored.revision;
    this.#known = signature(stored, stored.pairs);
  }

  async #trySending() {
    // Whoever has signed in since must not be given this user's words.
    if (this.#isClosed || this.#session.user?.id !== this.owner) {
      return;
    }
    try {
      await this.#send(this.draft.content);
      this.problem = "";
    } catch (error) {
      this.problem = explain(error);
      if (!(error instanceof Refusal && error.code === "bad_request")) {
        this.#plan(RETRY_MS);
      }
    }
    this.keep();
    this.draft.onShow();
  }

  /** @param {Content} content */
  async #send(content) {
    const { details, rows } = content;
    const checked = await this.#session.link.call("sets.check", { pairs: rows, from: details.from, to: details.to });
    this.marks = new WeakMap(checked.marks.map((mark) => [rows[mark.row], mark]));
    this.capacity = checked.capacity;
    const faultOf = (/** @type {WordPair} */ row) => this.marks.get(row)?.fault;
    const pairs = rows.filter((row) => !isLeftOut(faultOf(row)));
    this.unfinished = rows.filter((row) => isLeftOut(faultOf(row)) && faultOf(row) !== "blank");
    if (this.isOwn && content !== this.#sent && signature(details, pairs) !== this.#known && !this.#isClosed) {
      await this.#store(details, pairs);
    }
    this.#sent = content;
  }

  /** @param {Details} details @param {WordPair[]} pairs */
  async #store(details, pairs) {
    const { link } = this.#session;
    const [earlier, wanted] = [this.#attempted, signature(details, pairs)];
    this.#attempted = wanted;
    try {
      const change = { set: this.id, revision: this.#revision, ...details, pairs, with_notes: true };
      this.#adopt({ ...(await link.call("sets.update", change)).set, ...details, pairs });
    } catch (error) {
      if (!(error instanceof Refusal && ["conflict", "not_found"].includes(error.code))) {
        throw error;
      }
      const stored = error.code === "conflict" && (await link.call("sets.get", { set: this.id })).set;
      // It is no conflict with a change of our own whose answer was lost.
      if (stored && [earlier, wanted].includes(signature(stored, stored.pairs))) {
        this.#adopt(stored);
        await (this.#known === wanted || this.#store(details, pairs));
      } else {
        await this.#branchOff(stored ? extendedName(details.name, e.myVersion) : details.name, details, pairs);
        this.#session.tell({ text: stored ? e.bothKept : e.madeAgain, stays: true });
      }
    }
  }

  /** @param {string} name @param {Details} details @param {WordPair[]} pairs */
  async #branchOff(name, details, pairs) {
    const { set } = await this.#session.link.call("sets.create", { ...details, name, private: true, pairs });
    this.#write(undefined);
    this.id = set.id;
    this.#adopt(set);
    this.draft.startOver({ details: detailsOf(set), rows: this.draft.rows });
    this.#plan(0);
  }
}
