// What the browser keeps between visits. A tab prefers its own copy, so that two tabs can be two players.
// Where the browser forbids storage, things last until the page is closed.

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function stored(key, fallback) {
  try {
    const name = `pairlez.${key}`;
    const text = unsaved.get(key) ?? sessionStorage.getItem(name) ?? localStorage.getItem(name);
    return JSON.parse(text ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value Null forgets it. */
export function store(key, value) {
  const text = JSON.stringify(value ?? null);
  try {
    [sessionStorage, localStorage].forEach((place) => place.setItem(`pairlez.${key}`, text));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}
