// The ways in which a pair's two cards can show it.

import { p } from "../text/parts.js";

/** @param {Pick<SetSummary, "pictures">} [set] @param {Showing} [current] @returns {[Showing, string][]} */
export const showingsOf = (set, current) =>
  /** @type {[Showing, string][]} */ (Object.entries(p.showings)).filter(
    ([each]) => each === current || !each.includes("picture") || (set?.pictures ?? 0) > 1,
  );
