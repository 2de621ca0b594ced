// What can be done with a whole set.

import { store, stored } from "../core/storage.js";
import { upload } from "../core/upload.js";
import { explain, isolated, setName, t } from "../text/language.js";
import { e, s } from "../text/parts.js";
import { confirm } from "../widgets/controls.js";
import { askFor, offerActions } from "../widgets/dialogs.js";
import { download } from "../widgets/download.js";
import { detailFields } from "./details.js";
import { detailsOf } from "./draft.js";
import { createSet, deleteSet, showSet } from "./library.js";
import { extendedName } from "./saver.js";

/** @import { Session } from "../core/session.js" */
/** @import { Saver } from "./saver.js" */

/** The set as the server has it, with every finished row. Null if it cannot be saved. @param {Session} session @param {Saver} saver */
export async function savedSet(session, saver) {
  await saver.flush();
  if (saver.problem) {
    session.tell({ text: saver.problem });
    return null;
  }
  return (await session.ask("sets.get", { set: saver.id }))?.set ?? null;
}

/** @param {Session} session @param {Saver} saver */
export async function askToCopy(session, saver) {
  const set = await savedSet(session, saver);
  if (set) {
    const fields = detailFields({ ...detailsOf(set), name: extendedName(setName(set), e.copyOf), private: true });
    askFor(e.makeCopy, [fields.node], e.makeCopy, () => createSet(session, fields.read(), set.pairs));
  }
}

/** @param {Session} session @param {Saver} saver @param {"play" | "study" | "teach"} use */
export async function useSet(session, saver, use) {
  const set = await savedSet(session, saver);
  if (set && use === "teach") {
    location.href = `desk#/prepare/${set.id}`;
  } else if (set && use === "study") {
    store("studySet", set.id);
    session.go("study");
  } else if (set) {
    store("learning", set.language);
    store("set", set.id);
    session.go("play");
  }
}

/** @param {Session} session @param {Saver} saver @param {(set: WordSet, kind: "list" | "cards" | "test") => unknown} preview */
export function offerExports(session, saver, preview) {
  /** @param {SetFormat} format */
  const save = (format) => async () => {
    const set = await savedSet(session, saver);
    // Excel takes its separator from the device's language, which need not be the page's.
    const file = set && (await session.ask("sets.export", { set: set.id, format, locale: navigator.language }));
    if (set && file) {
      download(
        `${setName(set)}.${format === "csv" ? "csv" : "txt"}`,
        file.text,
        format === "csv" ? "text/csv" : "text/plain",
      );
    }
  };
  async function saveWhole() {
    const set = await savedSet(session, saver);
    if (set) {
      await upload("sets/export", stored("token", ""), new Blob(), { set: set.id }).then(
        (file) => download(`${setName(set)}.pairlez`, file, "application/octet-stream"),
        (error) => session.tell({ text: explain(error) }),
      );
    }
  }
  /** @param {"list" | "cards" | "test"} kind */
  const print = (kind) => async () => {
    const set = await savedSet(session, saver);
    return set?.size ? preview(set, kind) : set && session.tell({ text: e.nothingToPrint });
  };
  offerActions(
    e.exportOrPrint,
    [e.asSetFile, saveWhole],
    [e.asCsv, save("csv")],
    [e.asAnki, save("anki")],
    [s.printList, print("list")],
    [s.printCards, print("cards")],
    [s.printTest, print("test")],
  );
}

/** @param {Session} session @param {Saver} saver */
export function offerChanges(session, saver) {
  const { draft } = saver;
  const { name, private: isPrivate } = draft.details;
  function rename() {
    const fields = detailFields(draft.details);
    askFor(e.nameAndLanguages, [fields.node], e.change, async () =>
      fields.read().name ? draft.describe(fields.read()) : e.nameNeeded,
    );
  }
  const remove = async () => (await deleteSet(session, saver)) && showSet(session, "", { replace: true });
  offerActions(
    name,
    [`${e.nameAndLanguages}…`, rename],
    [e.swapSides, () => draft.swapSides()],
    [isPrivate ? e.share : e.stopSharing, () => draft.describe({ private: !isPrivate })],
    [`${e.makeCopy}…`, () => askToCopy(session, saver)],
    [
      `${e.delete}…`,
      () => confirm(e.deleteSet(isolated(name)), e.deleteMeans(t.pairs(draft.rows.length)), e.delete, remove),
    ],
  );
}
