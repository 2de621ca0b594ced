// A word set as it is being edited, with its history. Rows and contents are replaced and never changed, so a step of
// the history shares all that it did not touch.

/** @typedef {Pick<SetSummary, "name" | "from" | "to" | "language" | "private">} Details */
/** @typedef {{details: Details, rows: WordPair[]}} Content */

const STEPS_KEPT = 200;
/** More than this could not be sent to be checked. A set itself holds less. */
const MOST_ROWS = 25_000;
const MOST_BYTES = 4_000_000;

/** @param {SetSummary} set @returns {Details} */
export const detailsOf = ({ name, from, to, language, private: isPrivate }) => ({
  name,
  from,
  to,
  language,
  private: isPrivate,
});

/** @param {WordSet} set @returns {Content} */
export const contentOf = (set) => ({ details: detailsOf(set), rows: set.pairs });

export class Draft {
  /** Whoever is showing it. It is told the first row that has changed, if that was by undo or redo. */
  onShow = /** @type {(row?: number) => void} */ (() => {});
  /** @type {(isTyping: boolean) => void} */
  onEdit = () => {};
  /** @type {Content[]} */
  #past = [];
  /** @type {Content[]} */
  #future = [];
  /** What is being typed in. Its keystrokes are one step. */
  #typingIn = "";

  /** @param {Content} content */
  constructor(content) {
    this.content = content;
  }

  get rows() {
    return this.content.rows;
  }

  get details() {
    return this.content.details;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** A row past the last is added. @param {number} row @param {keyof WordPair} part @param {string} text */
  type(row, part, text) {
    const rows = [...this.rows];
    rows[row] = { ...(rows[row] ?? { term: "", translation: "" }), [part]: text.replace(/\p{Cc}/gu, " ") };
    this.#record({ ...this.content, rows }, `${row} ${part}`);
  }

  finishTyping() {
    if (this.#typingIn) {
      this.#typingIn = "";
      this.onEdit(false);
    }
  }

  /** Gives false, and changes nothing, if they do not fit. @param {number} first @param {number} count @param {WordPair[]} added */
  splice(first, count, added) {
    const rows = this.rows.slice(0, first).concat(added, this.rows.slice(first + count));
    const fits =
      added.length === 0 || (rows.length <= MOST_ROWS && new Blob([JSON.stringify(rows)]).size <= MOST_BYTES);
    if (fits) {
      this.#record({ ...this.content, rows });
    }
    return fits;
  }

  /**
   * As one step. A row that has changed meanwhile is found by its words, or else by the word that the file is for.
   * Gives how many found their rows.
   * @param {[WordPair, keyof WordPair, string | undefined][]} changes
   */
  attach(changes) {
    const rows = [...this.rows];
    let placed = 0;
    for (const [pair, part, id] of changes) {
      const side = part.startsWith("term") ? "term" : "translation";
      const alike = this.rows.filter((row) => row[side] === pair[side]);
      const isIt = (/** @type {WordPair} */ row) => row.term === pair.term && row.translation === pair.translation;
      const found = alike.includes(pair) ? pair : alike.length === 1 ? alike[0] : alike.find(isIt);
      if (found) {
        const row = this.rows.indexOf(found);
        rows[row] = { ...rows[row], [part]: id };
        placed += 1;
      }
    }
    if (rows.some((row, index) => row !== this.rows[index])) {
      this.#record({ ...this.content, rows });
    }
    return placed;
  }

  /** @param {Partial<Details>} changes */
  describe(changes) {
    this.#record({ ...this.content, details: { ...this.details, ...changes } });
  }

  swapSides() {
    const { from, to } = this.details;
    const rows = this.rows.map((row) => ({
      ...row,
      term: row.translation,
      translation: row.term,
      term_image: row.translation_image,
      term_audio: row.translation_audio,
      translation_image: row.term_image,
      translation_audio: row.term_audio,
    }));
    this.#record({ details: { ...this.details, from: to, to: from }, rows });
  }

  /** If it is in that order already, it is reversed. @param {"term" | "translation"} side */
  sortBy(side) {
    const { compare } = new Intl.Collator(side === "term" ? this.details.from : this.details.to, { numeric: true });
    const rows = [...this.rows].sort((one, other) => compare(one[side], other[side]));
    this.#record({
      ...this.content,
      rows: rows.every((row, index) => row === this.rows[index]) ? rows.reverse() : rows,
    });
  }

  undo() {
    this.#step(this.#past, this.#future);
  }

  redo() {
    this.#step(this.#future, this.#past);
  }

  /** For what was changed elsewhere, which cannot be undone here. @param {Content} content */
  startOver(content) {
    this.content = content;
    this.#past = [];
    this.#future = [];
    this.onShow();
  }

  /** @param {Content} content */
  #record(content, typingIn = "") {
    if (!typingIn || typingIn !== this.#typingIn) {
      this.#past = [...this.#past.slice(1 - STEPS_KEPT), this.content];
    }
    this.#typingIn = typingIn;
    this.#future = [];
    this.content = content;
    this.onEdit(typingIn !== "");
    this.onShow();
  }

  /** @param {Content[]} from @param {Content[]} to */
  #step(from, to) {
    const [before, next] = [this.content, from.pop()];
    if (next) {
      to.push(before);
      this.content = next;
      this.#typingIn = "";
      const changed = [...next.rows, null].findIndex((row, index) => row !== before.rows[index]);
      this.onEdit(false);
      this.onShow(next.rows === before.rows ? undefined : changed);
    }
  }
}
