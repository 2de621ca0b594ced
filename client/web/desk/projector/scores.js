// A round as it goes, the podium after it, and how far a check has got.

import { publicAddresses, shortAddress } from "../../core/public_address.js";
import { number, t } from "../../text/language.js";
import { d } from "../../text/parts.js";
import { el, fill, say, whenChanged } from "../../widgets/dom.js";
import { keyedList } from "../../widgets/keyed_list.js";
import { placeOf } from "../../widgets/ranking.js";
import { named } from "../../widgets/records.js";
import { checkProgress } from "../lesson/round_bar.js";
import { tableTiles } from "../lesson/tables.js";

/** @import { Desk } from "../desk.js" */
/** @import { View } from "../../views/choose.js" */
/** @typedef {{id: string, rank: number, name: string, points: number, team?: number}} Row */

const PODIUM_STEPS = 3;
const NAMES_ON_A_STEP = 6;
const ROWS_BESIDE_TABLES = 10;
const SLIDE_MS = 500;

/** @param {LessonView} lesson @returns {Row[]} */
const teamsOf = (lesson) =>
  lesson.team_standings.map((row) => ({ ...row, id: `team ${row.team}`, name: t.teams[row.team] }));

/** As many as the server says that the class may see. @param {LessonView} lesson @returns {Row[]} */
const leadersOf = ({ standings, leaders }) => standings.slice(0, leaders).map((row) => ({ ...row, id: row.name }));

/** @param {LessonView} lesson */
const foundByAll = (lesson) =>
  d.classFound(
    t.pairs(
      (lesson.teams > 0 || lesson.board ? lesson.team_standings : lesson.standings).reduce(
        (sum, row) => sum + row.points,
        0,
      ),
    ),
  );

/** A ranked list whose rows slide to their new places. @param {string} look */
function movingList(look) {
  const node = el("ol", `standings ${look}`);
  const show = keyedList(node, (/** @type {() => Row & {place: string}} */ current) => {
    const row = el("li");
    function draw() {
      const { place, name, points, team } = current();
      row.dataset.team = String(team ?? "");
      fill(row, el("span", "rank", place), el("span", "grow", named(name)), el("strong", {}, number(points)));
    }
    return { node: row, draw };
  });

  /** @param {Row[]} rows @param {number} [most] */
  function refresh(rows, most = rows.length) {
    const tops = new Map([...node.children].map((row) => [row, row.getBoundingClientRect().top]));
    show(rows.slice(0, most).map((row) => ({ ...row, place: placeOf(rows, row.rank) })));
    node.hidden = rows.length === 0;
    for (const [row, top] of matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : tops) {
      const moved = top - row.getBoundingClientRect().top;
      if (row.isConnected && Math.abs(moved) > 1) {
        row.animate({ translate: [`0 ${moved}px`, "0 0"] }, { duration: SLIDE_MS, easing: "ease-out" });
      }
    }
  }
  return { node, refresh };
}

/** @param {Desk} desk @param {number} rows How many it has room for. */
function standingsPanel(desk, rows) {
  const [teams, pupils, total] = [movingList("of-teams"), movingList("of-pupils"), el("p", "muted")];

  function refresh() {
    const { lesson } = desk;
    if (lesson) {
      teams.refresh(teamsOf(lesson));
      pupils.refresh(leadersOf(lesson), Math.max(PODIUM_STEPS, rows - lesson.team_standings.length));
      say(total, foundByAll(lesson));
    }
  }
  return { node: el("section", "panel leaders", el("h2", {}, t.standings), teams.node, pupils.node, total), refresh };
}

/** @param {Desk} desk @returns {View} */
export function roundStage(desk) {
  const [tables, standings, wayIn] = [tableTiles(), standingsPanel(desk, ROWS_BESIDE_TABLES), el("p", "caption")];
  const showWayIn = whenChanged(
    () => desk.arrivals,
    async () => {
      const [address] = await publicAddresses(desk);
      say(wayIn, address ? d.latecomers(shortAddress(address), desk.lesson?.code ?? "") : "");
    },
  );

  function refresh() {
    if (desk.lesson) {
      tables.refresh(desk.lesson);
      tables.node.style.setProperty("--crowd", String(Math.max(1, Math.sqrt(desk.lesson.tables.length / 12))));
    }
    standings.refresh();
    return showWayIn();
  }
  return { node: el("div", "beside", el("div", "stack", tables.node, wayIn), standings.node), refresh };
}

/** Those who tie share a step, and the steps that they pass over are left out. @param {Row[]} rows */
function podium(rows) {
  const ranks = [...new Set(rows.map(({ rank }) => rank))].filter((rank) => rank <= PODIUM_STEPS);
  const step = (/** @type {number} */ rank) => {
    const tied = rows.filter((row) => row.rank === rank);
    const names = tied
      .slice(0, NAMES_ON_A_STEP)
      .map(({ name, team }) =>
        el("li", {}, team !== undefined && el("span", { class: "team-dot", "data-team": team }), " ", named(name)),
      );
    const more = tied.length > names.length && el("li", "muted", d.andMore(number(tied.length - names.length)));
    const block = el("div", "block", el("strong", {}, placeOf(rows, rank)), t.pairs(tied[0].points));
    return el("li", { "data-rank": rank }, el("ul", tied.length > 2 ? "crowded" : "", ...names, more), block);
  };
  return el("ol", { class: "podium", "aria-label": d.podium }, ...ranks.map(step));
}

/** @param {Desk} desk @returns {View} */
export function podiumStage(desk) {
  const [winners, standings] = [el("section", "panel winners"), standingsPanel(desk, ROWS_BESIDE_TABLES)];
  const rows = () =>
    !desk.lesson ? [] : desk.lesson.team_standings.length > 0 ? teamsOf(desk.lesson) : leadersOf(desk.lesson);
  const show = whenChanged(
    () => [rows(), desk.lesson && foundByAll(desk.lesson)],
    () =>
      fill(
        winners,
        rows().length > 0 ? podium(rows()) : desk.lesson && el("p", "announcement", foundByAll(desk.lesson)),
      ),
  );

  function refresh() {
    show();
    standings.refresh();
    standings.node.hidden = !desk.lesson?.leaders;
  }
  return { node: el("div", "beside", winners, standings.node), refresh };
}

/** @param {Desk} desk @returns {View} */
export function checkStage(desk) {
  const [count, bar] = [el("p", "announcement"), el("span", "success-bar")];

  function refresh() {
    const { all, finished } = desk.lesson ? checkProgress(desk.lesson) : { all: 0, finished: 0 };
    say(count, desk.lesson?.paused ? d.checkPaused : d.finishedOf(number(finished), number(all)));
    bar.style.setProperty("--share", String(finished / Math.max(1, all)));
  }
  return { node: el("section", "panel winners", el("h2", {}, d.recallCheck), count, bar), refresh };
}
