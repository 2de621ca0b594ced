// Which view the desk's state and its address call for.

import { t } from "../text/language.js";
import { useText } from "../text/parts.js";
import { later } from "../views/later.js";
import { title } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";
import { useStyle } from "../widgets/styles.js";

/** @import { View } from "../views/choose.js" */
/** @import { Desk } from "./desk.js" */

const VIEWS = {
  door: async () => (await import("./way_in.js")).wayInView,
  prepare: async () => (await import("./lesson/prepare.js")).prepareView,
  live: async () => (await import("./lesson/live.js")).liveView,
  watch: async () => (await import("./lesson/watch.js")).watchView,
  projector: async () => (await Promise.all([import("./projector/view.js"), useStyle("projector")]))[0].projectorView,
  classes: async () => (await import("./classes/view.js")).classesView,
  slips: async () => (await Promise.all([import("./classes/slips.js"), useStyle("print")]))[0].slipsView,
  pupil: async () => (await import("./classes/progress.js")).pupilView,
  reports: async () => (await import("./reports/view.js")).reportsView,
  assignments: async () => (await import("./marks/assignments.js")).assignmentsView,
  assignment: async () => (await import("./marks/assignment.js")).assignmentView,
  gradebook: async () => (await import("./marks/gradebook.js")).gradebookView,
  admin: async () => (await Promise.all([import("./admin/view.js"), useText("admin")]))[0].adminView,
};

/** @param {Desk} desk @returns {keyof typeof VIEWS} */
export function pageOf({ door, mayTeach, user, lesson, path }) {
  const [page, about] = path.split("/");
  if (door.setupTicket || !mayTeach) {
    return "door";
  }
  if (page === "live" && about && lesson) {
    return "watch";
  }
  const others = /** @type {const} */ ([
    "prepare",
    "projector",
    "classes",
    "slips",
    "pupil",
    "reports",
    "assignments",
    "assignment",
    "gradebook",
  ]);
  const isAdmin = page === "admin" && user?.role === "admin";
  return others.find((each) => each === page) ?? (isAdmin ? "admin" : lesson ? "live" : "prepare");
}

/**
 * @param {Desk} desk
 * @returns {{name: string, of?: unknown[], make: () => View}} A view is kept for as long as `name` and `of` stay the same.
 */
export function viewFor(desk) {
  if (desk.arrivals === 0) {
    return { name: "connecting", make: () => ({ node: el("div", "connecting", title(t.connecting)) }) };
  }
  const name = pageOf(desk);
  const fetchView = async () =>
    (await Promise.all([VIEWS[name](), useText("desk", "reports", "marks"), useStyle("reports")]))[0];
  const followsPath = ["prepare", "watch", "slips", "pupil", "assignment", "gradebook"].includes(name);
  const followsLesson = ["prepare", "live", "projector"].includes(name);
  return {
    name,
    of: [desk.user?.id, desk.door.setupTicket, followsPath && desk.path, followsLesson && desk.lesson?.code],
    make: () => later(desk, fetchView),
  };
}
