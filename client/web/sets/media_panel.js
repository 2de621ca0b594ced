// The picture and the recording of the cell at the grid's cursor.

import { pictureSet } from "../core/media.js";
import { isolated, language, t } from "../text/language.js";
import { e } from "../text/parts.js";
import { button, showDialog } from "../widgets/controls.js";
import { offerActions } from "../widgets/dialogs.js";
import { el, fill, whenChanged } from "../widgets/dom.js";
import { listenButton, picture } from "../widgets/words.js";
import { partOf } from "./attacher.js";
import { SIDES } from "./grid.js";
import { askToRecord } from "./recorder.js";

/** @import { Session } from "../core/session.js" */

/** @param {import("../widgets/dom.js").Attributes} kind @param {(files: File[]) => unknown} take */
function askForFiles(kind, take) {
  /** @type {HTMLInputElement} */
  const input = el("input", { type: "file", ...kind, change: () => take([...(input.files ?? [])]) });
  input.click();
}

/** @param {Session} session @param {(id?: string) => void} take */
async function askForBuiltIn(session, take) {
  const reply = await session.ask("sets.get", { set: pictureSet(language === "en" ? "fr" : language, language) });
  const choice = (/** @type {WordPair} */ { term, translation, term_image: id }) => {
    const name = language === "en" ? term : translation;
    const click = () => [dialog.close(), take(id)];
    return el("button", { type: "button", "aria-label": name, title: name, click }, picture(id));
  };
  /** @type {HTMLDialogElement} */
  const dialog = showDialog(
    e.builtInPictures,
    el("div", "built-in", ...(reply?.set.pairs ?? []).map(choice)),
    el(
      "div",
      "buttons",
      button(t.cancel, () => dialog.close()),
    ),
  );
  dialog.classList.add("wide");
}

/** @param {Session} session @param {import("./grid.js").Grid} grid @param {import("./attacher.js").Attacher} attacher */
export function mediaPanel(session, grid, attacher) {
  const { draft } = grid;
  const cell = () => ({
    pair: /** @type {WordPair | undefined} */ (draft.rows[grid.cursor.row]),
    side: SIDES[grid.cursor.side],
  });
  const own = el("span", "own-media");

  /** @param {Medium} medium */
  function offerChanges(medium) {
    const { pair, side } = cell();
    /** @type {import("../widgets/dialogs.js").Action} */
    const folder = [
      `${e.fromAFolder}…`,
      () => askForFiles({ webkitdirectory: true }, (files) => attacher.attachByNames(files)),
    ];
    if (!pair?.[side]) {
      return offerActions(e.chooseAWordFirst, folder);
    }
    const set = (/** @type {string | undefined} */ id) => draft.attach([[pair, partOf(side, medium), id]]);
    const heading = (medium === "picture" ? e.pictureFor : e.soundFor)(isolated(pair[side]));
    const accept = medium === "picture" ? "image/*" : "audio/*";
    offerActions(
      heading,
      medium === "picture"
        ? [`${e.aBuiltInPicture}…`, () => askForBuiltIn(session, set)]
        : [`${e.record}…`, () => askToRecord(heading, (recording) => attacher.attach(recording, pair, side))],
      [
        `${e.fromAFile}…`,
        () => askForFiles({ accept, multiple: true }, (files) => files.length > 0 && attacher.take(files, pair, side)),
      ],
      pair[partOf(side, medium)] !== undefined && [e.removeMedia, () => set(undefined)],
      folder,
    );
  }

  const refresh = whenChanged(cell, () => {
    const { pair, side } = cell();
    const audio = pair?.[partOf(side, "sound")];
    const lang = side === "term" ? draft.details.from : draft.details.to;
    fill(
      own,
      picture(pair?.[partOf(side, "picture")]),
      pair && audio && listenButton({ text: pair[side], lang, audio }),
    );
  });
  const buttons = grid.isEditable
    ? [button(`${e.picture}…`, () => offerChanges("picture")), button(`${e.sound}…`, () => offerChanges("sound"))]
    : [];
  return { node: el("div", "grid-tools media-panel", ...buttons, own), refresh };
}
