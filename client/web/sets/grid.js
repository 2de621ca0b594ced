// The rows of a set, to type in. Only those in sight have elements, so 20,000 are as quick as 20.

import { capitalised, languageName, number } from "../text/language.js";
import { e } from "../text/parts.js";
import { exactInput } from "../widgets/controls.js";
import { el, fill, say } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { picture } from "../widgets/words.js";
import { isLeftOut } from "./saver.js";

/** As in style/editor.css. */
const ROW_PX = 44;
const SPARE_ROWS = 8;
const LONGEST_TYPED = 1000;
export const SIDES = /** @type {const} */ (["term", "translation"]);

/** @param {MarkedRow} [mark] */
export const markText = (mark) =>
  !mark || mark.fault === "none" || mark.fault === "blank" ? "" : e.faults[mark.fault](number(mark.other_row + 1));

export class Grid {
  /** The cell that has the focus, or last had it. */
  cursor = { row: 0, side: 0 };
  /** @type {number | null} With the cursor's row, it bounds the selected rows. */
  anchor = null;
  onMove = () => {};
  #heads = SIDES.map((side) => el("button", { type: "button", title: e.sortByThis, click: () => this.#sort(side) }));
  #body = el("div", { class: "rows", role: "rowgroup", "data-rapid": true });
  /** @type {Map<number, {node: HTMLElement, inputs: HTMLInputElement[], mark: HTMLElement}>} */
  #drawn = new Map();
  #saver;

  /** @param {import("./saver.js").Saver} saver */
  constructor(saver) {
    this.#saver = saver;
    this.draft = saver.draft;
    this.isEditable = saver.isOwn;
    const head = (/** @type {Node | string} */ content) => el("div", { role: "columnheader" }, content);
    const unseen = (/** @type {string} */ text) => head(el("span", "unseen", text));
    const heads = el("div", { class: "heads", role: "row" }, unseen(e.row), ...this.#heads.map(head), unseen(e.remark));
    const attributes = { class: "word-grid", role: "table", "aria-label": e.words, scroll: () => this.draw() };
    /** @type {HTMLElement} */
    this.node = el("div", attributes, heads, this.#body);
    new ResizeObserver(() => this.draw()).observe(this.node);
  }

  /** The last is empty, for the next word. */
  get length() {
    return this.draft.rows.length + (this.isEditable ? 1 : 0);
  }

  get rowsInSight() {
    return Math.max(1, Math.floor(this.node.clientHeight / ROW_PX) - 1);
  }

  get input() {
    return this.#drawn.get(this.cursor.row)?.inputs[this.cursor.side];
  }

  /** The selected rows, or else the cursor's. */
  get span() {
    const ends = [this.anchor ?? this.cursor.row, this.cursor.row];
    const first = Math.min(...ends);
    return { first, count: Math.min(Math.max(...ends) + 1, this.draft.rows.length) - first };
  }

  /** @param {number} row @param {number} [side] @param {{extend?: boolean, focus?: boolean}} [how] */
  goTo(row, side = this.cursor.side, { extend = false, focus = true } = {}) {
    this.anchor = extend ? (this.anchor ?? this.cursor.row) : null;
    this.cursor = { row: Math.max(0, Math.min(row, this.length - 1)), side };
    const top = this.cursor.row * ROW_PX;
    this.#body.style.height = `${this.length * ROW_PX}px`;
    this.node.scrollTop = Math.min(top, Math.max(this.node.scrollTop, top + 2 * ROW_PX - this.node.clientHeight));
    this.draw();
    if (focus) {
      this.input?.focus();
      this.input?.select();
    }
    this.onMove();
  }

  draw() {
    const { from, to } = this.draft.details;
    this.cursor.row = Math.max(0, Math.min(this.cursor.row, this.length - 1));
    this.#body.style.height = `${this.length * ROW_PX}px`;
    this.node.setAttribute("aria-rowcount", String(this.length + 1));
    this.#heads.forEach((head, side) => say(head, capitalised(languageName([from, to][side]))));
    const first = Math.max(0, Math.floor(this.node.scrollTop / ROW_PX) - SPARE_ROWS);
    const inSight = Array.from({ length: this.rowsInSight + 2 * SPARE_ROWS }, (_, index) => first + index);
    const wanted = new Set([...inSight, this.cursor.row].filter((row) => row < this.length));
    for (const [row, { node }] of this.#drawn) {
      if (!wanted.has(row)) {
        this.#drawn.delete(row);
        node.remove();
      }
    }
    wanted.forEach((row) => this.#show(row));
  }

  /** The cell that holds that element, if any does. @param {EventTarget | null} target */
  cellAt(target) {
    for (const [row, { inputs }] of this.#drawn) {
      const side = inputs.findIndex((input) => target instanceof Node && input.parentElement?.contains(target));
      if (side >= 0) {
        return { pair: /** @type {WordPair | undefined} */ (this.draft.rows[row]), side: SIDES[side] };
      }
    }
    return null;
  }

  /** @param {"term" | "translation"} side */
  #sort(side) {
    this.draft.sortBy(side);
    this.goTo(0, SIDES.indexOf(side), { focus: false });
  }

  /** @param {number} row */
  #show(row) {
    const { node, inputs, mark } = this.#drawn.get(row) ?? this.#add(row);
    const pair = this.draft.rows[row];
    const { first, count } = this.span;
    const found = pair && this.#saver.marks.get(pair);
    // A row is not nagged about its other half while it is being typed.
    const isUnderWay =
      row === this.cursor.row && found?.fault.startsWith("no_") && node.contains(document.activeElement);
    say(mark, isUnderWay ? "" : markText(found));
    node.classList.toggle("left-out", mark.textContent !== "" && isLeftOut(found?.fault));
    node.classList.toggle("selected", this.anchor !== null && row >= first && row < first + count);
    node.classList.toggle("current", row === this.cursor.row);
    inputs.forEach((input, side) => {
      const text = pair?.[SIDES[side]] ?? "";
      if (input.value !== text) {
        input.value = text;
      }
      const [image, audio] = [pair?.[`${SIDES[side]}_image`], pair?.[`${SIDES[side]}_audio`]];
      const signs = /** @type {HTMLElement} */ (input.nextElementSibling);
      if (signs.dataset.media !== [image, audio].join()) {
        signs.dataset.media = [image, audio].join();
        fill(signs, audio && icon("sound"), picture(image));
      }
      input.lang = side === 0 ? this.draft.details.from : this.draft.details.to;
      input.placeholder = pair ? "" : [e.newWord, e.itsTranslation][side];
      input.setAttribute("aria-label", e.cell(this.#heads[side].textContent ?? "", number(row + 1)));
      input.tabIndex = row === this.cursor.row && side === this.cursor.side ? 0 : -1;
    });
  }

  /** @param {number} row */
  #add(row) {
    const inputs = SIDES.map((part, side) => {
      /** @type {HTMLInputElement} */
      const input = exactInput({
        dir: "auto",
        autocapitalize: "none",
        enterkeyhint: "next",
        maxlength: LONGEST_TYPED,
        readonly: !this.isEditable,
        input: () => {
          this.anchor = null;
          this.draft.type(row, part, input.value);
        },
        pointerdown: () => this.anchor === null || this.goTo(row, side, { focus: false }),
        focus: () => input === this.input || this.goTo(row, side, { focus: false }),
        blur: () => this.draft.finishTyping(),
      });
      return input;
    });
    const select = (/** @type {MouseEvent} */ { shiftKey }) => {
      this.anchor = shiftKey ? this.anchor : row;
      this.goTo(row, 0, { extend: true });
    };
    const label = el("button", { type: "button", tabindex: -1, title: e.selectRow, click: select }, number(row + 1));
    const cell = (/** @type {Node} */ content) =>
      el("div", { role: "cell" }, content, content instanceof HTMLInputElement && el("span", "signs"));
    const mark = el("span", "mark");
    const node = el("div", { role: "row", "aria-rowindex": row + 2 }, ...[label, ...inputs, mark].map(cell));
    node.style.top = `${row * ROW_PX}px`;
    const following = Math.min(...[...this.#drawn.keys()].filter((other) => other > row));
    this.#body.insertBefore(node, this.#drawn.get(following)?.node ?? null);
    this.#drawn.set(row, { node, inputs, mark });
    return { node, inputs, mark };
  }
}
