// Ranked lists: the high scores, and a lesson's standings.

import { date, duration, facts, number, t } from "../text/language.js";
import { el } from "./dom.js";

/** Such as "2", or "=2" for a tie. @param {{rank: number}[]} rows @param {number} rank */
export const placeOf = (rows, rank) => (rows.filter((row) => row.rank === rank).length > 1 ? "=" : "") + number(rank);

/** @param {{rank: number, name: string, isOwn: boolean, detail?: string, figure: string}[]} rows */
export const ranking = (rows) =>
  el(
    "ol",
    "ranking",
    ...rows.map(({ rank, name, isOwn, detail, figure }) =>
      el(
        "li",
        { "aria-current": isOwn && "true" },
        el("span", "rank", placeOf(rows, rank)),
        el("span", "grow", el("bdi", {}, name), detail && el("span", "caption", detail)),
        el("strong", {}, figure),
      ),
    ),
  );

/** @param {ScoreTable} table @param {ScoreRow[]} rows @param {(row: ScoreRow) => boolean} isOwn */
export function scoreList(table, rows, isOwn) {
  const isSolo = table.kind === "solo";
  return rows.length === 0
    ? el("p", "muted", t.noScores)
    : ranking(
        rows.map((row) => ({
          ...row,
          isOwn: isOwn(row),
          detail: facts(isSolo ? duration(row.duration_ms) : t.turns(row.turns), date(row.at)),
          figure: isSolo ? t.clicks(row.clicks) : t.pairs(row.score),
        })),
      );
}
