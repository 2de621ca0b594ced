// The desk's tabs.

import { language, t } from "../text/language.js";
import { d, m, r, useText } from "../text/parts.js";
import { avatar } from "../widgets/avatar.js";
import { offerActions } from "../widgets/dialogs.js";
import { el, fill, whenChanged } from "../widgets/dom.js";
import { pageOf } from "./choose.js";

/** @type {Record<string, string>} The tab that a page belongs under. */
const UNDER = { watch: "live", slips: "classes", pupil: "classes", gradebook: "classes", assignment: "assignments" };

/** @param {import("./desk.js").Desk} desk */
export function deskBar(desk) {
  const node = el("header", "bar");
  const brand = () => el("span", "brand", "Pairlez");

  /** @param {string} page @param {string} label */
  function tab(page, label) {
    const isCurrent = (UNDER[pageOf(desk)] ?? pageOf(desk)) === page;
    return el("a", { class: "tab", href: `#/${page}`, "aria-current": isCurrent && "page" }, label);
  }

  async function draw() {
    await useText("desk", "reports", "marks").catch(() => {}); // The view says what did not arrive.
    const { user, lesson } = desk;
    if (!user || pageOf(desk) === "door") {
      fill(node, brand());
      return;
    }
    const click = () => offerActions(user.name, [t.signOut, () => desk.door.signOut()]);
    const name = [el("span", "unseen", `${t.account} `), el("bdi", {}, user.name), avatar(user)];
    fill(
      node,
      brand(),
      el(
        "nav",
        { class: "pages", "aria-label": t.desk },
        lesson && tab("live", d.live),
        tab("prepare", lesson ? d.settings : d.newLesson),
        tab("classes", d.classes),
        tab("assignments", m.assignments),
        tab("reports", r.reports),
        user.role === "admin" && tab("admin", d.admin),
      ),
      el(
        "div",
        "personal",
        el("a", { class: "tab", href: "./#/sets" }, t.sets),
        el("a", { class: "tab", href: "./" }, t.play),
        el("button", { type: "button", class: "tab account", click }, ...name),
      ),
    );
  }
  return { node, refresh: whenChanged(() => [pageOf(desk), desk.user, Boolean(desk.lesson), language], draw) };
}
