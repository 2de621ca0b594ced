// The way in, and who has arrived.

import { number } from "../../text/language.js";
import { d } from "../../text/parts.js";
import { el, fill, say } from "../../widgets/dom.js";
import { keyedList } from "../../widgets/keyed_list.js";
import { named } from "../../widgets/records.js";
import { helpButton, joiningTips, lessonInvitation } from "../lesson/invitation.js";

/** If nobody has come by then, something is probably in their way. */
const PATIENCE_MS = 60_000;

/** @param {import("../desk.js").Desk} desk @returns {import("../../views/choose.js").View} */
export function joinStage(desk) {
  const openedAt = Date.now();
  const [count, tips, invitation] = [el("h2"), joiningTips(), lessonInvitation(desk, desk.lesson?.code ?? "")];
  const names = el("ul", { class: "arrivals", tabindex: 0, "aria-label": d.whoIsHere });
  const showNames = keyedList(names, (/** @type {() => Pick<Member, "id" | "name" | "team">} */ current) => {
    const node = el("li");
    function draw() {
      node.dataset.team = String(current().team ?? "");
      fill(node, named(current().name));
    }
    return { node, draw };
  });

  function tick() {
    tips.hidden = names.children.length > 0 || Date.now() - openedAt < PATIENCE_MS;
    names.hidden = !tips.hidden;
  }

  function refresh() {
    const members = desk.lesson?.members ?? [];
    const here = members.filter(({ activity }) => activity !== "absent");
    const [arrived, expected] = [number(here.length), number(members.length)];
    say(count, here.length === 0 ? d.nobodyYet : arrived === expected ? d.here(arrived) : d.hereOf(arrived, expected));
    showNames(
      here.map(({ id, name, team }) => ({ id, name, team })).sort((one, other) => (one.team ?? 0) - (other.team ?? 0)),
    );
    names.style.setProperty("--crowd", String(Math.max(1, Math.sqrt(here.length / 24))));
    tick();
    return invitation.refresh();
  }
  const arrivals = el("section", "panel", el("div", "heading", count, helpButton()), names, tips);
  return { node: el("div", "halves", invitation.node, arrivals), refresh, tick };
}
