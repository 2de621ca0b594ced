// Giving a draft's cells their pictures and recordings. The server takes one file at a time.

import { stored } from "../core/storage.js";
import { upload } from "../core/upload.js";
import { explain, isolated, number, sentence } from "../text/language.js";
import { e } from "../text/parts.js";
import { isMedia, prepared } from "./preparing.js";

/** The server's. Some browsers hide its answer if it comes before the file has been sent. */
const MOST_MIB = 10;
const MOST_FILES = 10_000;

/** @param {Side} side @param {Medium} medium @returns {keyof WordPair} */
export const partOf = (side, medium) => `${side}_${medium === "picture" ? "image" : "audio"}`;

/** @param {Blob} file @returns {Medium} */
const mediumOf = ({ type }) => (type.startsWith("image/") ? "picture" : "sound");

/** @param {FileSystemEntry | null} entry @param {File[]} found */
async function gather(entry, found) {
  if (entry?.isFile) {
    found.push(await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends)));
  } else if (entry?.isDirectory) {
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const more = () =>
      /** @type {Promise<FileSystemEntry[]>} */ (new Promise((...ends) => reader.readEntries(...ends)));
    for (let entries = await more(); entries.length > 0 && found.length < MOST_FILES; entries = await more()) {
      await Promise.all(entries.map((each) => gather(each, found)));
    }
  }
}

/** Null if it is words, and not pictures, recordings or a folder. Ask while the event lasts. @param {DataTransfer} data */
export function mediaIn(data) {
  const entries = [...data.items].map((item) => item.webkitGetAsEntry());
  if (entries.some((entry) => entry?.isDirectory)) {
    /** @type {File[]} */
    const found = [];
    return Promise.allSettled(entries.map((entry) => gather(entry, found))).then(() => found);
  }
  // Excel puts a picture of the cells on the clipboard, beside their text.
  const hasWords = data.types.includes("text/plain") && !data.types.includes("text/uri-list");
  const files = [...data.files].filter(isMedia);
  return files.length > 0 && !hasWords ? Promise.resolve(files) : null;
}

export class Attacher {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #session;
  #draft;

  /** @param {import("../core/session.js").Session} session @param {import("./draft.js").Draft} draft */
  constructor(session, draft) {
    this.#session = session;
    this.#draft = draft;
  }

  /** One file goes to the cell, if that has a word. Otherwise files go by their names. @param {File[]} files @param {WordPair} [pair] @param {Side} [side] */
  take(files, pair, side) {
    return files.length === 1 && side && pair?.[side] ? this.attach(files[0], pair, side) : this.attachByNames(files);
  }

  /** @param {Blob} file @param {WordPair} pair @param {Side} side */
  async attach(file, pair, side) {
    const { id, refusal } = await this.#send(file);
    if (refusal || this.#draft.attach([[pair, partOf(side, mediumOf(file)), id]]) === 0) {
      this.#session.tell({ text: refusal ?? e.wordHasChanged });
    }
  }

  /** @param {File[]} all */
  async attachByNames(all) {
    const files = all.filter(isMedia).slice(0, MOST_FILES);
    const [{ rows }, { from, to }] = [this.#draft, this.#draft.details];
    const reply = await this.#session.ask("sets.match_files", {
      pairs: rows,
      from,
      to,
      files: files.map(({ name }) => name),
    });
    if (!reply) {
      return;
    }
    /** @type {[WordPair, keyof WordPair, string | undefined][]} */
    const changes = [];
    let firstRefusal = "";
    for (const [done, { file, row, side }] of reply.cells.entries()) {
      this.#session.tell({ text: e.addingFiles(number(done + 1), number(reply.cells.length)) });
      const { id, refusal } = await this.#send(files[file]);
      firstRefusal ||= refusal ? e.notAdded(isolated(files[file].name), refusal) : "";
      if (id) {
        changes.push([rows[row], partOf(side, mediumOf(files[file])), id]);
      }
    }
    const added = this.#draft.attach(changes);
    const matched = new Set(reply.cells.map(({ file }) => file));
    const unmatched = files.filter((_, index) => !matched.has(index));
    const news = [
      e.filesAdded(added),
      added < changes.length ? e.wordHasChanged : "",
      firstRefusal,
      unmatched.length > 0 ? e.unmatched(number(unmatched.length), isolated(unmatched[0].name)) : "",
    ];
    this.#session.tell({ text: news.filter(Boolean).join(" "), stays: added < files.length });
  }

  /** @param {Blob} file @returns {Promise<{id?: string, refusal?: string}>} */
  #send(file) {
    const send = async () => {
      const body = await prepared(file);
      if (body.size > MOST_MIB * 2 ** 20) {
        return {
          refusal: sentence({ text: "", message_id: "media_too_large", arguments: [{ text: String(MOST_MIB) }] }),
        };
      }
      return { id: (await upload("media", stored("token", ""), body, {})).media };
    };
    const sent = this.#last.then(send).catch((error) => ({ refusal: explain(error) }));
    this.#last = sent;
    return sent;
  }
}
