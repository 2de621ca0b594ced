// Every teacher's classes, and handing one to another teacher.

import { isolated, number } from "../../text/language.js";
import { a, r } from "../../text/parts.js";
import { button, field } from "../../widgets/controls.js";
import { askFor, choice } from "../../widgets/dialogs.js";
import { el, fill } from "../../widgets/dom.js";
import { byName, named, scroller, table } from "../../widgets/records.js";
import { counted } from "../deletion.js";
import { askUsers } from "./users.js";

/** @import { Desk } from "../desk.js" */

/** @param {Desk} desk @param {ClassRow} row @param {() => Promise<unknown>} reload */
async function askToHandOver(desk, { name, teacher }, reload) {
  const others = (await askUsers(desk))?.filter(
    ({ id, role }) => ["teacher", "admin"].includes(role) && id !== teacher.id,
  );
  if (!others?.length) {
    return others && desk.tell(a.noOtherTeacher);
  }
  const to = choice(others.map((each) => [each.id, each.name]));
  askFor(a.handOverWhat(isolated(name)), [field(a.newTeacher, to, a.handOverMeans)], a.handOver, async () => {
    const moved = await desk.link.call("admin.hand_over", { user: teacher.id, to: to.value, class_name: name });
    desk.tell(a.handedOver(counted(moved)));
    await reload();
  });
}

/** @param {Desk} desk @returns {import("./view.js").Part} */
export function classesPart(desk) {
  const node = scroller(a.parts.classes);
  /** @param {ClassRow} row */
  const cellsOf = (row) => [
    named(row.name),
    named(row.teacher.name),
    number(row.pupils),
    button(`${a.handOver}…`, () => askToHandOver(desk, row, load), "quiet in-cell"),
  ];
  async function load() {
    const rows = (await desk.ask("admin.classes"))?.classes
      .filter(({ year }) => !year)
      .sort(byName)
      .map(cellsOf);
    if (rows) {
      const columns = /** @type {[string, string?][]} */ ([
        [r.class],
        [a.roles.teacher],
        [r.parts.pupils, "count"],
        [a.change, "count"],
      ]);
      fill(node, rows.length > 0 ? table(columns, rows) : el("p", "nothing muted", a.noClasses));
    }
  }
  return { node, load };
}
