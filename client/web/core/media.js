// Pictures and recordings, by their ids.

const BUILT_IN = "builtin-";
const RECORDINGS_KEPT = 120;

/** @type {Map<string, Promise<ArrayBuffer | null>>} */
const recordings = new Map();
/** A browser keeps a picture ready for as long as something holds it. @type {Map<string, HTMLImageElement>} */
const held = new Map();

/** @param {string} id */
export const mediaUrl = (id) =>
  id.startsWith(BUILT_IN)
    ? `assets/pictures/${encodeURIComponent(id.slice(BUILT_IN.length))}.svg`
    : `media/${encodeURIComponent(id)}`;

/** The built-in set that teaches the pictures' names. @param {string} learnt @param {string} known */
export const pictureSet = (learnt, known) =>
  learnt === "en" ? `builtin-${known === "it" ? "it" : "fr"}-pictures-to-en` : `builtin-${learnt}-pictures`;

/** Null if it cannot be had. @param {string} id */
export function recordingBytes(id) {
  if (!recordings.has(id)) {
    const bytes = fetch(mediaUrl(id))
      .then((reply) => (reply.ok ? reply.arrayBuffer() : null))
      .catch(() => null);
    recordings.set(id, bytes);
    bytes.then((found) => found ?? recordings.delete(id));
    [...recordings.keys()].slice(0, -RECORDINGS_KEPT).forEach((old) => recordings.delete(old));
  }
  return recordings.get(id);
}

/** So that they are there when their cards turn. An id does not say which kind it is. @param {string[]} [ids] */
export function fetchAhead(ids = []) {
  [...held.keys()].filter((id) => !ids.includes(id)).forEach((id) => held.delete(id));
  for (const id of ids.filter((each) => !held.has(each))) {
    const image = Object.assign(new Image(), { src: mediaUrl(id) });
    held.set(id, image);
    image.decode().catch(() => recordingBytes(id));
  }
}
