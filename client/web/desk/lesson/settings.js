// A lesson's rules, as fields.

import { BOARDS, LEVELS } from "../../core/new_game.js";
import { PAUSES_MS, TURN_CLOCKS_S } from "../../room/settings.js";
import { showingsOf } from "../../room/showings.js";
import { capitalised, measure, t } from "../../text/language.js";
import { d, p } from "../../text/parts.js";
import { field, offer, tickBox } from "../../widgets/controls.js";
import { el } from "../../widgets/dom.js";

const ROUND_CLOCKS_S = [0, 120, 180, 300, 480, 600, 900];
const TEAMS = [0, 2, 3, 4, 5, 6];
/** A whole board can take over ten minutes, so the usual one is smaller. */
export const USUAL = {
  pairs: 12,
  reveal_ms: 2000,
  round_s: 0,
  turn_s: 0,
  teams: 0,
  showing: /** @type {Showing} */ ("words"),
  pairing: /** @type {Pairing} */ ("random"),
  level: /** @type {Level} */ ("easy"),
  guests: true,
  show_standings: true,
  focus: true,
  two_backs: false,
};

/** @typedef {typeof USUAL} Settings */

/**
 * @param {() => Settings} current @param {() => number} mostPairs @param {(change: Partial<Settings>) => unknown} change
 * @param {() => SetSummary | undefined} set
 */
export function settingFields(current, mostPairs, change, set) {
  /** @param {keyof Settings} name @param {string} caption @param {() => [string | number, string][]} options */
  function list(name, caption, options) {
    const isNumber = typeof USUAL[name] === "number";
    const select = el("select", { change: () => change({ [name]: isNumber ? Number(select.value) : select.value }) });
    return { node: field(caption, select), show: () => offer(select, options(), String(current()[name])) };
  }
  /**
   * @param {"pairs" | "reveal_ms" | "round_s" | "turn_s" | "teams"} name @param {string} caption
   * @param {() => number[]} usual @param {(value: number) => string} inWords
   */
  const numbers = (name, caption, usual, inWords) =>
    list(name, caption, () =>
      [...new Set([...usual(), current()[name]])].sort((a, b) => a - b).map((value) => [value, inWords(value)]),
    );
  /** @param {"guests" | "show_standings" | "focus" | "two_backs"} name @param {string} caption */
  function tick(name, caption) {
    /** @type {HTMLInputElement} */
    const box = el("input", { name, change: () => change({ [name]: box.checked }) });
    return { node: tickBox(caption, box), box, show: () => (box.checked = current()[name]) };
  }
  const boards = () => [...BOARDS.words.filter((size) => size < mostPairs()), mostPairs()];
  const pause = (/** @type {number} */ ms) => p.seconds(ms / 1000);
  const minutes = (/** @type {number} */ seconds) => (seconds > 0 ? measure(seconds / 60, "minute") : p.off);
  const turnClock = (/** @type {number} */ seconds) => (seconds > 0 ? p.seconds(seconds) : p.off);
  const lists = [
    numbers("pairs", t.board, boards, t.pairs),
    list("showing", p.cardsShow, () => showingsOf(set(), current().showing)),
    numbers("reveal_ms", p.pause, () => PAUSES_MS, pause),
    numbers("round_s", d.roundClock, () => ROUND_CLOCKS_S, minutes),
    numbers("turn_s", p.turnClock, () => TURN_CLOCKS_S, turnClock),
    numbers(
      "teams",
      d.teamCount,
      () => TEAMS,
      (count) => (count > 0 ? d.teams(count) : d.noTeams),
    ),
    list("pairing", d.pairing, () => Object.entries(d.pairings)),
    list("level", d.oddPupilsLevel, () => LEVELS.map((level) => [level, capitalised(t.levels[level])])),
  ];
  const ticks = [
    tick("guests", d.guestsMayJoin),
    tick("show_standings", d.showStandings),
    tick("focus", d.missedFirst),
    tick("two_backs", p.twoBacks),
  ];
  return {
    nodes: [
      el("div", "fields four", ...lists.map(({ node }) => node)),
      el("div", {}, ...ticks.map(({ node }) => node)),
    ],
    guests: ticks[0].box,
    show: () => [...lists, ...ticks].forEach((each) => each.show()),
  };
}
