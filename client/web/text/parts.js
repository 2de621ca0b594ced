// The strings that are fetched only when a view needs them. Each part has a folder, with a file for each language.

import { fetchStrings, language } from "./language.js";

export const p = /** @type {typeof import("./play/en.js").default} */ ({});
export const s = /** @type {typeof import("./study/en.js").default} */ ({});
export const e = /** @type {typeof import("./editor/en.js").default} */ ({});
export const d = /** @type {typeof import("./desk/en.js").default} */ ({});
export const r = /** @type {typeof import("./reports/en.js").default} */ ({});
export const a = /** @type {typeof import("./admin/en.js").default} */ ({});
export const m = /** @type {typeof import("./marks/en.js").default} */ ({});

const PARTS = { play: p, study: s, editor: e, desk: d, reports: r, admin: a, marks: m };

/** Fills those parts in the page's language. @param {(keyof typeof PARTS)[]} names @returns {Promise<unknown>} */
export async function useText(...names) {
  const wanted = language;
  const fetched = await Promise.all(names.map((name) => fetchStrings(`${name}/${wanted}`)));
  return wanted === language
    ? names.forEach((name, index) => Object.assign(PARTS[name], fetched[index].default))
    : useText(...names);
}
