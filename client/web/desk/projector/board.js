// One large board for two teams, whose cards the teacher turns.

import { t } from "../../text/language.js";
import { el } from "../../widgets/dom.js";
import { watchedTable } from "../lesson/watched_table.js";

/** A press that merely came too soon needs no comment. */
const TOO_SOON = ["stale", "revealing", "card_not_down", "no_game", "paused"];

/** @param {import("../desk.js").Desk} desk @returns {import("../../views/choose.js").View} */
export function boardStage(desk) {
  const code = desk.lesson?.code;
  const table = watchedTable(desk, desk.lesson?.board ?? "", (card, seq) =>
    desk.ask("lesson.flip", { code, card, seq }, TOO_SOON),
  );
  return { node: el("section", { class: "team-board", "aria-label": t.board }, table.node), refresh: table.refresh };
}
