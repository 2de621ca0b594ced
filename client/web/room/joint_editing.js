// The bar on which a set's owner lets the other player in the room edit it too.

import { nameOf } from "../text/language.js";
import { p } from "../text/parts.js";
import { button } from "../widgets/controls.js";
import { el, say } from "../widgets/dom.js";
import { otherPerson } from "./seats.js";

/** @import { Session } from "../core/session.js" */

/** @param {RoomView} room */
const ownerIn = ({ players, set_summary: set }) => players.find(({ id }) => id === set?.owner);

/** @param {Session} session @param {RoomView} room */
export const mayEdit = ({ user }, room) => {
  const owner = ownerIn(room);
  return Boolean(owner && (owner.id === user?.id || owner.edits_together));
};

/** What the bar says, and the captions of its Yes and its No. @param {Session} session @param {RoomView} room */
function standingIn(session, room) {
  const [owner, other] = [ownerIn(room), otherPerson(session)];
  if (!owner || !other || session.user?.role === "pupil") {
    return [];
  }
  const isAsked = room.players.some((player) => player.edits_together);
  if (owner.edits_together) {
    return [p.editingTogether(nameOf(other)), "", p.stopEditing];
  }
  if (owner.id === other.id) {
    return isAsked ? [p.waitingToAgree(nameOf(other)), "", ""] : [p.belongsTo(nameOf(other)), p.askToEdit, ""];
  }
  return isAsked ? [p.wantsToEdit(nameOf(other)), p.editTogether, p.refuse] : [p.listIsYours, p.editTogether, ""];
}

/** @param {Session} session @param {() => RoomView} room */
export function jointEditingBar(session, room) {
  const news = el("p", { class: "grow", role: "status" });
  const [yes, no] = [true, false].map((on) => button("", () => session.ask("room.edit_together", { on })));
  const node = el("div", "together", news, yes, no);

  function refresh() {
    const texts = standingIn(session, room());
    [news, yes, no].forEach((part, place) => {
      say(part, texts[place] ?? "");
      part.hidden = !texts[place];
    });
    yes.classList.toggle("primary", !no.hidden);
    node.hidden = news.hidden;
  }
  return { node, refresh };
}
