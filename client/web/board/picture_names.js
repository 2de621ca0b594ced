// What the picture game calls each match, in the language that the player has chosen. The words are the built-in sets'.

import { pictureSet } from "../core/media.js";
import { stored } from "../core/storage.js";
import { speak } from "../sound/speech.js";
import { language } from "../text/language.js";

/** By media id. @type {Map<string | undefined, import("../sound/speech.js").Word>} */
let names = new Map();

/** @param {import("../core/session.js").Session} session */
export async function learnPictureNames(session) {
  const lang = stored("pictureNames", "");
  const reply = lang ? await session.ask("sets.get", { set: pictureSet(lang, language) }) : null;
  names = new Map(reply?.set.pairs.map((pair) => [pair.term_image, { text: pair.translation, lang }]));
}

/** @param {PictureFace} face */
export function sayPictureName(face) {
  const name = names.get(`builtin-${face.picture}`);
  return name && speak(name);
}
