// Saving a file on the device.

import { el } from "./dom.js";

/** Safari reads the text only once its own question has been answered. */
const KEPT_MS = 60_000;

/**
 * A leading U+FEFF stays, as Excel needs it to read UTF-8.
 * @param {string} name With its extension. @param {string | Blob} text @param {string} type Such as "text/csv".
 */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el("a", { href, download: name.replace(/[\\/:*?"<>|]/g, "-") }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
