// A room's board, pause and turn clock, which either player may change.

import { BOARDS } from "../core/new_game.js";
import { t } from "../text/language.js";
import { p } from "../text/parts.js";
import { field, offer, tickBox } from "../widgets/controls.js";
import { el, whenChanged } from "../widgets/dom.js";
import { showingsOf } from "./showings.js";

/** The window's choices. */
export const PAUSES_MS = [500, 1000, 2000, 3000, 5000, 10_000];
export const TURN_CLOCKS_S = [0, 10, 20, 30, 60];

/** @param {RoomView} room */
const boardsOf = ({ mode, pairs, most_pairs: most = pairs }) =>
  mode === "words" ? [...BOARDS.words.filter((size) => size < most), most] : BOARDS[mode];

/** @param {import("../core/session.js").Session} session @param {() => RoomView} room */
export function roomSettings(session, room) {
  /**
   * @param {"pairs" | "reveal_ms" | "turn_s"} name @param {string} caption
   * @param {() => number[]} usual @param {(value: number) => string} inWords
   */
  function setting(name, caption, usual, inWords) {
    const select = el("select", {
      change: async () => (await session.ask("room.configure", { [name]: Number(select.value) })) ?? show(),
    });
    const node = field(caption, select);
    function show() {
      const values = [...new Set([...usual(), room()[name]])].sort((a, b) => a - b);
      offer(
        select,
        values.map((value) => [value, inWords(value)]),
        room()[name],
      );
      node.hidden = values.length < 2;
    }
    return { node, refresh: whenChanged(() => [room()[name], usual()], show) };
  }

  function cardsShow() {
    const change = async () =>
      (await session.ask("room.configure", { showing: /** @type {Showing} */ (select.value) })) ?? show();
    /** @type {HTMLSelectElement} */
    const select = el("select", { change });
    const show = () => offer(select, showingsOf(room().set_summary, room().showing), room().showing);
    const node = field(p.cardsShow, select);
    node.classList.add("whole-row");
    return { node, refresh: whenChanged(() => [room().showing, room().set_summary], show) };
  }

  function twoBacks() {
    const change = async () => (await session.ask("room.configure", { two_backs: box.checked })) ?? show();
    /** @type {HTMLInputElement} */
    const box = el("input", { change });
    const show = () => (box.checked = room().two_backs);
    const node = tickBox(p.twoBacks, box);
    node.classList.add("whole-row");
    return { node, refresh: whenChanged(() => room().two_backs, show) };
  }

  const all = [
    ...(room().mode === "words" ? [cardsShow()] : []),
    setting("pairs", t.board, () => boardsOf(room()), t.pairs),
    setting(
      "reveal_ms",
      p.pause,
      () => (room().hold ? [] : PAUSES_MS), // A held miss stays up until the player turns it back.
      (ms) => p.seconds(ms / 1000),
    ),
    setting(
      "turn_s",
      p.turnClock,
      () => TURN_CLOCKS_S,
      (seconds) => (seconds > 0 ? p.seconds(seconds) : p.off),
    ),
    ...(room().mode === "words" ? [twoBacks()] : []),
  ];
  return {
    node: el("div", "fields", ...all.map((each) => each.node)),
    refresh: () => all.forEach((each) => each.refresh()),
  };
}
