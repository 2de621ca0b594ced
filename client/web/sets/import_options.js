// The controls that overrule what the server has guessed about a list.

import { facts, number, sentence } from "../text/language.js";
import { e } from "../text/parts.js";
import { button, exactInput, field, offer, tickBox } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";

/** @import { Reading } from "./import.js" */

const ENCODINGS_WITHOUT_A_READING = ["UTF-8", "UTF-16", "Windows-1252"];

/** @param {Record<string, string>} usual Separators, and their names. @param {(separator: string) => void} choose */
function separatorControl(usual, choose) {
  const typed = exactInput({ "aria-label": e.otherSeparator, input: () => typed.value && choose(typed.value) });
  typed.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  function change() {
    typed.hidden = select.value !== "";
    return typed.hidden ? choose(select.value) : typed.focus();
  }
  /** @type {HTMLSelectElement} */
  const select = offer(el("select", { change }), [...Object.entries(usual), ["", e.otherSeparator]]);

  /** @param {string} separator */
  function show(separator) {
    if (document.activeElement !== typed) {
      typed.hidden = separator in usual;
      select.value = typed.hidden ? separator : "";
      typed.value = typed.hidden ? "" : separator.replaceAll("\t", "\\t").replaceAll("\n", "\\n");
    }
  }
  return { select, typed, show };
}

/** @param {boolean} isFile @param {() => void} onChange */
export function importOptions(isFile, onChange) {
  /** @type {Record<string, string | undefined>} */
  let query = {};
  let columns = [1, 2];
  /** @param {typeof query} changes */
  function change(changes) {
    query = { ...query, ...changes };
    onChange();
  }

  /** Choosing the other side's column swaps the two. @param {number} side */
  function chooseColumn(side) {
    const [chosen, before] = [Number(sides[side].value), columns];
    columns = before.map((column, each) => (each === side ? chosen : column === chosen ? before[side] : column));
    change({ columns: columns.join(), swap: undefined });
  }
  function chooseSheet() {
    query = { encoding: query.encoding };
    change({ sheet: sheet.value });
  }
  const sheet = el("select", { change: chooseSheet });
  const sides = [0, 1].map((side) => el("select", { change: () => chooseColumn(side) }));
  /** @type {HTMLInputElement} */
  const header = el("input", { change: () => change({ header: String(header.checked) }) });
  /** @type {HTMLSelectElement} */
  const encoding = el("select", { change: () => change({ encoding: encoding.value || undefined }) });
  const swap = button(e.swapSides, () => change({ swap: String(query.swap !== "true") }));
  const between = separatorControl(e.separators, (separator) => change({ separator, columns: undefined }));
  const betweenRows = separatorControl(e.rowSeparators, (each) =>
    change({ "row-separator": each, columns: undefined }),
  );
  const groups = {
    sheet: field(e.sheet, sheet),
    columns: el(
      "div",
      "stack",
      el("div", "fields", field(e.wordsFrom, sides[0]), field(e.translationsFrom, sides[1])),
      swap,
      tickBox(e.hasHeader, header),
    ),
    text: el(
      "div",
      "fields",
      el("div", "field", field(e.betweenSides, between.select), between.typed),
      el("div", "field", field(e.betweenRows, betweenRows.select), betweenRows.typed),
    ),
    encoding: field(e.encoding, encoding),
  };
  Object.values(groups).forEach((group) => (group.hidden = true));

  /** @param {string[]} names @param {string} [chosen] */
  const offerEncodings = (names, chosen) =>
    offer(
      encoding,
      [["", e.automatic], ...names.map((name) => /** @type {[string, string]} */ ([name, name]))],
      chosen,
    );

  /** @param {Reading["details"]} details */
  function show(details) {
    /** @param {Message[]} names @param {boolean} isNumbered @returns {[number, string][]} */
    const optionsOf = (names, isNumbered) =>
      names.map((name, index) => [index + 1, facts(isNumbered && number(index + 1), sentence(name))]);
    columns = [details.term_column, details.translation_column];
    offer(sheet, optionsOf(details.sheets, false), details.sheet);
    sides.forEach((select, side) => offer(select, optionsOf(details.columns, true), columns[side]));
    header.checked = details.has_header;
    between.show(details.separator);
    betweenRows.show(details.row_separator);
    offerEncodings(details.encodings, details.encoding);
    groups.sheet.hidden = details.sheets.length < 2;
    groups.columns.hidden = details.columns.length < 2;
    groups.text.hidden = !details.is_text;
    groups.encoding.hidden = !details.encoding;
  }

  /** A choice made here may have caused it, so what was showing stays. */
  function showFailure() {
    groups.encoding.hidden = !isFile;
    if (encoding.length === 0) {
      offerEncodings(ENCODINGS_WITHOUT_A_READING);
    }
  }
  return {
    node: el("div", "stack", ...Object.values(groups)),
    show,
    showFailure,
    query: () => Object.fromEntries(Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []))),
  };
}
