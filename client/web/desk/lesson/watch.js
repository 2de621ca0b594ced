// Looking over one table's shoulders: "live/GAME".

import { d } from "../../text/parts.js";
import { button, title } from "../../widgets/controls.js";
import { el } from "../../widgets/dom.js";
import { roundBar } from "./round_bar.js";
import { watchedTable } from "./watched_table.js";

/** @param {import("../desk.js").Desk} desk @returns {import("../../views/choose.js").View} */
export function watchView(desk) {
  const [table, bar] = [watchedTable(desk, desk.path.split("/")[1]), roundBar(desk)];
  const back = button(d.allTables, () => desk.go("live"), "quiet up");
  return {
    node: el("div", "stack", el("div", "heading", el("div", "grow", back, title(d.watching))), bar.node, table.node),
    refresh: () => Promise.all([table.refresh(), bar.refresh()]),
    tick: bar.tick,
  };
}
