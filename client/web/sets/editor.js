// One set: its grid, its tools and whether it is saved.

import { capitalised, facts, languageName, number, setName, t } from "../text/language.js";
import { e, s } from "../text/parts.js";
import { plainly } from "../text/search.js";
import { later } from "../views/later.js";
import { accentBar } from "../widgets/accents.js";
import { button, exactInput, focusIn, title } from "../widgets/controls.js";
import { acceptDrops, fileButton } from "../widgets/dialogs.js";
import { el, fill, say, whenChanged } from "../widgets/dom.js";
import { useStyle } from "../widgets/styles.js";
import { Attacher, mediaIn } from "./attacher.js";
import { askToCopy, offerChanges, offerExports, useSet } from "./commands.js";
import { Grid } from "./grid.js";
import { deleteRows, fillDown, handleKeys, insertBlankRow, insertRows } from "./grid_keys.js";
import { askForPaste, pasteInto, previewImport, sourceIn } from "./import.js";
import { mediaPanel } from "./media_panel.js";
import { rowPanel } from "./row_panel.js";

/** @import { Session } from "../core/session.js" */
/** @import { Saver } from "./saver.js" */

/** It goes to the first row that fits as it is typed in, and to the next on Enter. @param {Grid} grid */
function searchBox(grid) {
  /** @param {number} start */
  function find(start) {
    const { rows } = grid.draft;
    const wanted = plainly(input.value);
    const fits = (/** @type {number} */ step) => {
      const { term, translation } = rows[(start + step) % rows.length];
      return plainly(`${term}\n${translation}`).includes(wanted);
    };
    const steps = wanted ? rows.findIndex((_, step) => fits(step)) : -1;
    say(outcome, wanted && steps < 0 ? s.noSuchWords : "");
    if (steps >= 0) {
      grid.goTo((start + steps) % rows.length, 0, { focus: false });
    }
  }
  const keydown = (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && find(grid.cursor.row + 1);
  /** @type {HTMLInputElement} */
  const input = exactInput({
    type: "search",
    "aria-label": s.search,
    placeholder: s.search,
    "data-rapid": true,
    input: () => find(0),
    keydown,
  });
  const outcome = el("span", { class: "caption", role: "status" });
  return el("div", "search", outcome, input);
}

/** @param {Saver} saver */
function standingOf({ isOwn, isSaved, isKept, problem, capacity, unfinished }) {
  const waiting = problem ? `${isKept ? e.keptHere : e.notKept} ${problem}` : e.saving;
  return facts(
    isOwn && (isSaved ? `✓ ${e.saved}` : waiting),
    unfinished.length > 0 && e.leftOut(unfinished.length),
    capacity !== undefined && (capacity < 2 ? e.tooFewForAGame : e.boardsUpTo(number(capacity))),
  );
}

/** Undo is the draft's, for every cell at once, and not the input's own. @param {Saver} saver @param {KeyboardEvent} event */
function undoByKey({ draft }, event) {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
  if ((key === "z" || key === "y") && !(event.target instanceof HTMLInputElement && event.target.type === "search")) {
    event.preventDefault();
    return key === "y" || event.shiftKey ? draft.redo() : draft.undo();
  }
}

/** @param {Session} session @param {Saver} saver @param {() => void} onMoved Called if it becomes another set. */
export function editor(session, saver, onMoved) {
  const { draft, isOwn, listed } = saver;
  const grid = new Grid(saver);
  const row = rowPanel(session, saver, grid);
  const attacher = new Attacher(session, draft);
  const media = mediaPanel(session, grid, attacher);

  /** Gives false if it is words. @param {DataTransfer | null} data @param {EventTarget | null} onto */
  function takeMedia(data, onto) {
    const [files, cell] = [data && mediaIn(data), grid.cellAt(onto)];
    files?.then((all) => (isOwn ? attacher.take(all, cell?.pair, cell?.side) : session.tell({ text: e.notYours })));
    return Boolean(files);
  }
  const [heading, about, accents] = [title(""), el("p", "muted"), el("div")];
  const standing = el("p", "caption standing");

  /** @param {boolean} atEnd @returns {import("./import.js").OpenSet} */
  const target = (atEnd) => ({
    details: draft.details,
    add(pairs) {
      grid.goTo(atEnd ? Infinity : grid.cursor.row);
      return insertRows(grid, pairs);
    },
    fillDown: atEnd ? undefined : (lines) => fillDown(grid, lines) || session.tell({ text: e.setIsFull }),
  });

  /** @param {WordSet} set @param {"list" | "cards" | "test"} kind */
  function preview(set, kind) {
    const back = () => {
      fill(node, page);
      focusIn(node);
    };
    const fetchView = async () => {
      const [{ printView }] = await Promise.all([import("../views/print.js"), useStyle("print")]);
      return () => printView(set, kind, "to_learnt", back);
    };
    fill(node, later(session, fetchView).node);
  }

  const [undo, redo] = [button(e.undo, () => draft.undo()), button(e.redo, () => draft.redo())];
  const remove = button("", () => deleteRows(grid));
  const tools = isOwn
    ? [
        el("span", { class: "buttons", "data-rapid": true }, undo, redo),
        button(e.insertRow, () => insertBlankRow(grid)),
        remove,
        fileButton(`${e.importFile}…`, (file) => previewImport(session, { file }, target(true))),
        button(`${e.pasteAList}…`, () => askForPaste(session, target(true))),
      ]
    : [el("p", "muted", e.notYours)];
  const teaches = ["teacher", "admin"].includes(session.user?.role ?? "");
  const commands = el(
    "div",
    "buttons",
    teaches && button(e.teach, () => useSet(session, saver, "teach"), "primary"),
    button(t.study, () => useSet(session, saver, "study"), teaches ? "" : "primary"),
    button(t.play, () => useSet(session, saver, "play")),
    button(`${e.exportOrPrint}…`, () => offerExports(session, saver, preview)),
    isOwn
      ? button(`${e.thisSet}…`, () => offerChanges(session, saver))
      : button(`${e.makeCopy}…`, () => askToCopy(session, saver)),
  );
  const page = el(
    "div",
    { class: "stack editor", keydown: (event) => undoByKey(saver, event) },
    el(
      "div",
      "heading",
      el("div", "grow", el("a", { class: "up", href: "#/sets" }, e.allSets), heading, about),
      commands,
    ),
    el(
      "div",
      "panel",
      el("div", "grid-tools", ...tools, searchBox(grid)),
      el("div", "bench", grid.node, el("div", "beside", accents, media.node, row.node)),
      standing,
    ),
    isOwn && el("p", "caption keys", e.keys),
  );
  const node = el("div", {}, page);

  const showAccents = whenChanged(
    () => [draft.details.from, draft.details.to],
    () => fill(accents, isOwn && accentBar([draft.details.to, draft.details.from], () => grid.input)),
  );
  const followId = whenChanged(() => saver.id, onMoved);

  function draw() {
    const { name, from, to, private: isPrivate } = draft.details;
    const languages = [from, to].map((tag) => capitalised(languageName(tag))).join(" – ");
    say(heading, listed?.builtin ? setName(listed) : name);
    say(about, facts(languages, isOwn ? (isPrivate ? e.private : e.shared) : listed?.builtin ? e.builtIn : e.shared));
    say(standing, standingOf(saver));
    standing.classList.toggle("news", saver.problem !== "");
    undo.disabled = !draft.canUndo;
    redo.disabled = !draft.canRedo;
    say(remove, e.deleteRows(Math.max(1, grid.span.count)));
    remove.disabled = grid.span.count < 1;
    showAccents();
    row.refresh();
    media.refresh();
  }
  grid.onMove = draw;
  draft.onShow = (changed) => {
    if (changed !== undefined) {
      grid.goTo(changed, grid.cursor.side, { focus: grid.node.contains(document.activeElement) });
    }
    grid.draw();
    draw();
    if (node.isConnected) {
      followId();
    }
  };
  grid.node.addEventListener("paste", (event) => {
    if (takeMedia(event.clipboardData, event.target)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  });
  handleKeys(grid, (source) => pasteInto(session, source, target(false)), row.focus);
  acceptDrops(
    page,
    (dropped, onto) =>
      takeMedia(dropped, onto) || previewImport(session, sourceIn(dropped), isOwn ? target(true) : undefined),
  );
  grid.draw();
  draw();
  grid.input?.toggleAttribute("data-focus", isOwn && draft.rows.length === 0);
  return node;
}
