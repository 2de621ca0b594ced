// The top of the results: a prize, how the game came out, and what to do next.

import { verdictOf } from "../core/verdict.js";
import { isolated, nameOf, number, t } from "../text/language.js";
import { p } from "../text/parts.js";
import { avatar, drawing } from "../widgets/avatar.js";
import { title } from "../widgets/controls.js";
import { el, fill, say } from "../widgets/dom.js";
import { picture } from "../widgets/words.js";
import { circumstances, hasWonAlone, headline } from "./outcome.js";

/** @import { Game } from "../core/table.js" */

const PIECES_OF_CONFETTI = 28;

/** @param {number} earned */
const stars = (earned) =>
  el(
    "div",
    { class: "stars", role: "img", "aria-label": p.stars(number(earned)) },
    ...[0, 1, 2].map((place) => el("span", place < earned ? "earned" : "", picture("builtin-star"))),
  );

function confetti() {
  const pieces = Array.from({ length: PIECES_OF_CONFETTI }, () => el("i"));
  pieces.forEach((piece, place) => {
    piece.style.left = `${(100 * place) / pieces.length}%`;
    piece.style.setProperty("--chance", String(Math.random()));
  });
  return el("div", "confetti", ...pieces);
}

/** @param {Game} game @param {GameOver} result */
const scoreLine = ({ players }, { scores }) =>
  players.length > 1 &&
  el(
    "div",
    scores[1] > scores[0] ? "final-score reversed" : "final-score",
    ...players.map((player, seat) =>
      el(
        "span",
        `seat-${seat}`,
        avatar(player),
        el("bdi", "name", nameOf(player)),
        el("strong", "score", number(scores[seat])),
      ),
    ),
  );

/** @param {Game} game @param {ScoresOwnOk} achievement */
function recordOf({ players, seat, isShared }, { is_best: isBest, best_before: before }) {
  if (isBest) {
    return isShared ? p.bestFor(isolated(players[seat].name)) : p.newBest;
  }
  return before === undefined || isShared ? "" : p.yourBest(players.length === 1 ? t.clicks(before) : t.pairs(before));
}

/** @param {import("../core/session.js").Session} session @param {Game} game @param {GameOver} result @param {Node} nextSteps */
export function endingBanner(session, game, result, nextSteps) {
  const isCleared = verdictOf(result).ending === "cleared";
  const isFinished = result.reason === "finished";
  const prize = el("div", "prize", !isCleared && drawing(hasWonAlone(game, result) ? "trophy" : "pair"));
  const record = el("p");

  async function load() {
    const achievement = isFinished ? await session.ask("scores.own", { game: game.id }, ["not_found"]) : null;
    const isSmallChild = game.showing === "two_pictures";
    const earned = isSmallChild ? 3 : achievement?.stars;
    if (isCleared && earned && !prize.hasChildNodes()) {
      fill(prize, stars(earned));
    }
    const isConsoled = isFinished && !game.isShared && !result.winners.includes(game.seat) && !achievement?.is_best;
    say(record, isConsoled ? p.goodTry : achievement && !isSmallChild ? recordOf(game, achievement) : "");
    record.className = achievement?.is_best ? "best" : isConsoled ? "pair" : "muted";
  }
  const node = el(
    "section",
    "panel yellow ending",
    isFinished && (game.isShared || result.winners.includes(game.seat)) && confetti(),
    prize,
    el(
      "div",
      "verdict-lines",
      title(headline(game, result)),
      scoreLine(game, result),
      el("p", "muted", circumstances(game, result)),
      record,
    ),
    nextSteps,
  );
  return { node, load };
}
