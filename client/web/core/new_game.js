// Opening a room, and the choices that the page offers for one.

import { t } from "../text/language.js";
import { seatPartner } from "./partner.js";

/** @import { Session } from "./session.js" */
/** @typedef {"solo" | "friend" | "beside" | Level} Opponent */

/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard", "perfect"];

/** In pairs. @type {Record<Mode, number[]>} */
export const BOARDS = { words: [2, 4, 6, 8, 10, 12, 15, 18, 21, 24, 26], pictures: [10], numbers: [8, 18] };

/** @returns {[Opponent, string][]} */
export const opponents = () => [
  ["solo", t.nobody],
  ...LEVELS.map((level) => /** @type {[Opponent, string]} */ ([level, t.computerAt(t.levels[level])])),
  ["friend", t.friend],
];

/** A miss that waited for the computer to continue would be over too fast to see. */
const WATCHABLE = { hold: false, reveal_ms: 2000 };

/**
 * Words and friends wait in the room. Anything else is dealt at once.
 * @param {Session} session
 * @param {Opponent} opponent
 * @param {{mode: Mode, set?: string, pairs?: number, showing?: Showing, two_backs?: boolean}} game
 * @param {SignedIn} [partner] The opponent, if they are beside the player.
 */
export async function openRoom(session, opponent, game, partner) {
  const level = LEVELS.find((each) => each === opponent);
  const opened = await session.ask(
    "room.create",
    {
      ...game,
      ...(level && game.mode === "numbers" ? WATCHABLE : {}),
      seats: opponent === "solo" ? 1 : 2,
      listed: opponent === "friend",
      focus: game.mode === "words",
    },
    ["already_seated"],
  );
  const isSeated =
    opened &&
    (!level || (await session.ask("room.add_computer", { level }))) &&
    (!partner || (await seatPartner(session, partner, opened.room.code)));
  if (isSeated && (game.mode !== "words" || game.showing) && opponent !== "friend") {
    await getReady(session);
  }
}

/** The partner goes second, or their Ready could overtake a change of settings, which would clear it. @param {Session} session */
export async function getReady(session) {
  if (await session.ask("room.ready", {}, ["bad_request"])) {
    await session.partner?.ask("room.ready", {}, ["bad_request", "not_found"]);
  }
}
