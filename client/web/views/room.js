// A room before its game: the words, the players and Ready.

import { invitation } from "../room/invitation.js";
import { freeSeatButton, otherPerson, readyButton, seatList } from "../room/seats.js";
import { roomSettings } from "../room/settings.js";
import { wordList } from "../room/word_list.js";
import { nameOf, t } from "../text/language.js";
import { p } from "../text/parts.js";
import { button, title } from "../widgets/controls.js";
import { el, say } from "../widgets/dom.js";
import { samples } from "../widgets/samples.js";

/** @import { Session } from "../core/session.js" */

/** @param {Session} session @param {RoomView} room @returns {import("./choose.js").View} */
export function roomView(session, room) {
  const list = room.mode === "words" ? wordList(session, () => room) : undefined;
  const words = el(
    "div",
    "subject",
    list?.node ?? el("div", "panel centred", samples(room.mode), el("h2", {}, t.aims[room.mode])),
  );
  const [seats, freeSeat, ready] = [seatList(session), freeSeatButton(session), readyButton(session, t.ready)];
  const invite = invitation(session, room.code);
  const settings = roomSettings(session, () => room);
  const news = el("p", { class: "news", role: "status" });

  const isOwn = room.seats === 1 || room.players.some(({ level }) => level) || !room.listed;
  const node = el(
    "div",
    "stack",
    el(
      "div",
      "heading",
      el(
        "div",
        "grow",
        title(isOwn ? t.modes[room.mode] : t.room(room.code)),
        room.mode === "words" && el("p", "muted", t.lookFirst),
      ),
      button(t.leave, () => session.leave()),
    ),
    list?.bar,
    el(
      "div",
      "room",
      el("div", "panel seats", seats.node, news, freeSeat.node, invite.node, settings.node),
      words,
      el("div", "ready", ready.node),
    ),
  );

  function refresh() {
    room = session.table.room ?? room;
    const other = otherPerson(session);
    say(news, other && !other.connected && other === room.players[0] ? p.hostIsAway(nameOf(other)) : "");
    // The second person at this screen takes a moment to sit down.
    invite.node.hidden = room.players.length === room.seats || (!room.listed && session.partner !== null);
    [seats, freeSeat, settings, ready].forEach((part) => part.refresh());
    list?.refresh();
    return invite.node.hidden || invite.refresh();
  }
  return { node, refresh };
}
