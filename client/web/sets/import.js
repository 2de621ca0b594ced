// Importing a file or a paste. The server reads it, and nothing changes until the preview is accepted.

import { stored } from "../core/storage.js";
import { pastedBody, upload, useReaderMessages } from "../core/upload.js";
import { capitalised, explain, facts, isolated, languageName, number, sentence, t } from "../text/language.js";
import { e } from "../text/parts.js";
import { button, field, offer } from "../widgets/controls.js";
import { askFor } from "../widgets/dialogs.js";
import { el, fill, say } from "../widgets/dom.js";
import { partTabs, scroller, table } from "../widgets/records.js";
import { word } from "../widgets/words.js";
import { detailFields, usualDetails } from "./details.js";
import { importOptions } from "./import_options.js";
import { createSet } from "./library.js";

/** @import { Session } from "../core/session.js" */
/** @import { Details } from "./draft.js" */

/**
 * @typedef {object} Reading
 * @property {WordPair[]} pairs
 * @property {{line: number, text: string}[]} skipped
 * @property {string} title
 * @property {string} from
 * @property {string} to
 * @property {{format: Message, sheets: Message[], columns: Message[], reasons: Message[], doubts: Message[],
 *   sheet: number, term_column: number, translation_column: number, has_header: boolean, is_text: boolean,
 *   separator: string, row_separator: string, encoding: string, encodings: string[], language: string,
 *   media_named: number}} details
 */
/** @typedef {{file?: File, text?: string, html?: string}} Source */
/** @typedef {{details: Details, add: (pairs: WordPair[]) => boolean, fillDown?: (lines: string[]) => void}} OpenSet */

const ROWS_AT_A_TIME = 100;
/** The server's. Some browsers hide its answer if it comes before the file has been sent. */
const MOST_MIB = 64;

/** It must be asked while the event lasts. @param {DataTransfer} data @returns {Source} */
export function sourceIn(data) {
  const text = data.getData("text/plain");
  // Excel puts a picture of the cells on the clipboard too.
  const file = [...data.files].find(({ type }) => !text || !type.startsWith("image/"));
  return file ? { file } : { text, html: data.getData("text/html") };
}

/**
 * Rejects with a Refusal.
 * @param {Source} source @param {Record<string, string>} [options] @param {AbortSignal} [signal] @returns {Promise<Reading>}
 */
async function read({ file, text = "", html }, options, signal) {
  const { body, query } = file ? { body: file, query: { name: file.name } } : pastedBody(text, html);
  await useReaderMessages().catch(() => {}); // The English will do.
  return upload("wordlists/preview", stored("token", ""), body, { ...query, ...options }, signal);
}

/** The pairs, or the lines that were skipped. @param {() => Details} languages */
function previewRows(languages) {
  /** @type {Reading | null} */
  let reading = null;
  let [part, shown] = ["pairs", ROWS_AT_A_TIME];
  const [tabs, box] = [el("div"), scroller(e.preview)];
  const more = button(t.moreWords, () => {
    shown += 10 * ROWS_AT_A_TIME;
    draw();
  });

  function draw() {
    const { pairs = [], skipped = [], details } = reading ?? {};
    const { from, to } = languages();
    const captions = { pairs: t.pairs(pairs.length), skipped: e.skipped(skipped.length) };
    const choice = partTabs(e.preview, captions, (chosen) => {
      part = chosen;
      draw();
    });
    const showsPairs = choice.mark(part) === "pairs";
    const rows = showsPairs
      ? pairs
          .slice(0, shown)
          .map((pair) => [word({ text: pair.term, lang: from }), word({ text: pair.translation, lang: to })])
      : skipped
          .slice(0, shown)
          .map(({ line, text }, index) => [number(line), text, details && sentence(details.reasons[index])]);
    const heads = showsPairs ? [from, to].map((tag) => capitalised(languageName(tag))) : [e.line, e.text, e.whySkipped];
    const hadFocus = tabs.contains(document.activeElement);
    fill(tabs, choice.node);
    const nothing = !showsPairs ? e.nothingSkipped : details?.is_text ? e.tryAnotherSeparator : e.nothingToImport;
    more.hidden = (showsPairs ? pairs : skipped).length <= shown;
    fill(
      box,
      rows.length > 0
        ? table(
            heads.map((head) => [head]),
            rows,
          )
        : reading && el("p", "nothing muted", nothing),
      more,
    );
    if (hadFocus) {
      /** @type {HTMLElement | null} */ (tabs.querySelector("[aria-current]"))?.focus();
    }
  }
  return {
    node: el("div", "import-rows", tabs, box),
    draw,
    /** @param {Reading | null} next */
    show(next) {
      reading = next;
      draw();
    },
  };
}

/** @param {Session} session @param {Source} source @param {OpenSet} [open] */
export function previewImport(session, source, open) {
  if (source.file && source.file.size > MOST_MIB * 2 ** 20) {
    session.tell({
      text: sentence({ text: "", message_id: "upload_too_large", arguments: [{ text: String(MOST_MIB) }] }),
    });
    return;
  }
  /** @type {Reading | null} */
  let reading = null;
  let hasMedia = false;
  let stop = new AbortController();
  /** @type {Promise<void>} */
  let loading;
  const usual = open?.details ?? usualDetails();
  const fresh = detailFields({ ...usual, name: "", private: true });
  const destination = offer(el("select", { change: draw }), [
    ["open", usual.name],
    ["new", e.aNewSet],
  ]);
  const isNew = () => !open || destination.value === "new";
  const options = importOptions(Boolean(source.file), () => (loading = load()));
  const rows = previewRows(() => (isNew() ? fresh.read() : usual));
  const [format, doubts] = [
    el("p", { class: "muted", role: "status" }),
    el("div", { class: "stack", "aria-live": "polite" }),
  ];

  function draw() {
    const all = reading?.details.doubts.map(sentence) ?? [];
    const lacksLanguages = isNew() && reading?.pairs.length && !(reading.from && reading.to);
    fresh.node.hidden = !isNew();
    fresh.name.required = isNew();
    if (reading) {
      fill(doubts, ...[...all, ...(lacksLanguages ? [e.checkLanguages] : [])].map((doubt) => el("p", "doubt", doubt)));
    }
    rows.show(reading);
  }

  /** @param {Reading} next */
  function take(next) {
    const otherThan = (/** @type {string} */ tag) => (tag === usual.from ? usual.to : usual.from);
    if ((next.from || next.to) && (next.from !== reading?.from || next.to !== reading.to)) {
      fresh.showLanguages(next.from || otherThan(next.to), next.to || otherThan(next.from));
    }
    // An input shows its default for as long as nobody has typed in it.
    fresh.name.defaultValue = [...(next.title || source.file?.name.replace(/\.[^.]*$/, "") || e.myWords)]
      .slice(0, 100)
      .join("");
    reading = next;
    options.show(next.details);
    say(
      format,
      facts(sentence(next.details.format), next.details.media_named > 0 && e.mediaFiles(next.details.media_named)),
    );
  }

  /** Pictures and recordings are stored only once the words have been accepted. */
  async function load(withMedia = false) {
    hasMedia = withMedia;
    stop.abort();
    const { signal } = (stop = new AbortController());
    say(format, e.reading);
    try {
      take(await read(source, { ...options.query(), media: String(withMedia) }, signal));
    } catch (error) {
      if (signal.aborted) {
        return;
      }
      reading = null;
      say(format, e.nothingImported);
      fill(doubts, el("p", "error", explain(error)));
      options.showFailure();
    }
    draw();
  }

  async function accept() {
    await loading;
    const doubted = reading?.details.doubts.length ?? 0;
    if (reading?.details.media_named && !hasMedia) {
      await (loading = load(true));
      if (!dialog.open || !hasMedia) {
        return ""; // It was cancelled, or an option was changed, on the way.
      }
    }
    if (reading && reading.details.doubts.length > doubted) {
      return e.importAnyway;
    }
    if (!reading?.pairs.length) {
      return e.nothingToImport;
    }
    const details = fresh.read();
    if (reading.details.language && details.from === reading.from && details.to === reading.to) {
      details.language = reading.details.language;
    }
    return isNew() ? createSet(session, details, reading.pairs) : open?.add(reading.pairs) || e.setIsFull;
  }

  function asOneColumn() {
    dialog.close();
    open?.fillDown?.(source.text?.trimEnd().split(/\r\n?|\n/) ?? []);
  }
  const mayBeOneColumn = open?.fillDown && source.text !== undefined && !source.text.includes("\t");
  const controls = el("div", "stack", options.node, mayBeOneColumn && button(e.asOneColumn, asOneColumn));
  fresh.node.addEventListener("change", rows.draw);
  const dialog = askFor(
    source.file ? isolated(source.file.name) : e.pastedWords,
    [format, doubts, el("div", "import", controls, rows.node), open && field(e.putThemIn, destination), fresh.node],
    e.import,
    accept,
  );
  dialog.classList.add("wide");
  /** @type {HTMLElement | null} */ (dialog.querySelector(".primary"))?.focus();
  dialog.addEventListener("close", () => stop.abort());
  draw();
  loading = load();
}

/** A paste that can be read in only one way goes straight in. @param {Session} session @param {Source} source @param {OpenSet} open */
export async function pasteInto(session, source, open) {
  const reading = source.file ? null : await read(source).catch(() => null);
  const isPlain = reading && reading.pairs.length > 0 && reading.skipped.length + reading.details.doubts.length === 0;
  if (!isPlain || !open.add(reading.pairs)) {
    previewImport(session, source, open);
  }
}

/** Browsers let a page read the clipboard only as it is pasted. @param {Session} session @param {OpenSet} [open] */
export function askForPaste(session, open) {
  /** @param {ClipboardEvent} event */
  function paste(event) {
    if (event.clipboardData && !text.value) {
      event.preventDefault();
      previewImport(session, sourceIn(event.clipboardData), open);
    }
  }
  /** @type {HTMLTextAreaElement} */
  const text = el("textarea", { rows: 8, dir: "auto", required: true, "data-rapid": true, paste });
  askFor(e.pasteAList, [field(e.pasteHere, text, e.pasteHint)], e.preview, async () =>
    previewImport(session, { text: text.value }, open),
  );
}
