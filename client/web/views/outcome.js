// How a game came out, in words: for its results, and for a pupil between a lesson's games.

import { verdictOf } from "../core/verdict.js";
import { duration, facts, isolated, nameOf, number, primarySubtag, setName, t } from "../text/language.js";
import { panel } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";
import { listenButton, wordPair } from "../widgets/words.js";

/** @import { Session } from "../core/session.js" */
/** @import { Game } from "../core/table.js" */

/** @param {Game} game @param {GameOver} result */
export function headline({ players, seat, isShared }, result) {
  const verdict = verdictOf(result);
  const scores = result.scores.map(number);
  if ("winner" in verdict) {
    const { ending, winner, loser } = verdict;
    const wins = winner === seat && !isShared ? t.youWin : t.wins(nameOf(players[winner]));
    return ending === "won_on_pairs" ? t.byScore(wins, scores[winner], scores[loser]) : wins;
  }
  if (verdict.ending === "draw") {
    return t.draw(scores[0]);
  }
  return verdict.ending === "cleared" ? t.wellDone(nameOf(players[0])) : t.endedEarly;
}

/** @param {Game} game @param {GameOver} result */
export function circumstances({ players, seat, set, isShared }, result) {
  const { reason, turns, duration_ms: ms } = result;
  const verdict = verdictOf(result);
  const loser = "loser" in verdict && players[verdict.loser];
  return facts(
    loser &&
      reason === "resigned" &&
      (loser === players[seat] && !isShared ? t.youResigned : t.resigned(nameOf(loser))),
    loser && reason === "abandoned" && t.stayedAway(nameOf(loser)),
    reason === "stalled" && t.stalled,
    verdict.ending === "cleared" && t.cleared(t.clicks(result.clicks)),
    set && setName(set),
    t.turns(turns),
    duration(ms),
  );
}

/** Whether one player won, and is at this screen. @param {Game | null} game @param {GameOver | null} result */
export const hasWonAlone = (game, result) =>
  Boolean(game && result?.winners.length === 1 && (game.isShared || result.winners[0] === game.seat));

/**
 * The words that got away, those that were found, and the rest. Nothing if no card was turned.
 * @param {Pick<Session, "ask">} player @param {Pick<Game, "id" | "set">} game @param {string} [name] At a shared screen.
 */
export async function wordsMet(player, game, name) {
  const words = (await player.ask("history.words", { game: game.id }, ["not_found"]))?.words ?? [];
  const tile = (/** @type {GameWord} */ { term, translation, chances, recalls, taken_for: [takenFor] }) =>
    el(
      "li",
      {},
      el(
        "span",
        "grow",
        wordPair(term, translation),
        chances > recalls &&
          el("span", "caption", facts(t.misses(chances - recalls), takenFor && t.takenFor(isolated(takenFor)))),
      ),
      listenButton(primarySubtag(translation.lang) === game.set?.language ? translation : term),
    );
  /** @param {string} heading @param {string} look @param {GameWord[]} some */
  const group = (heading, look, some) =>
    some.length > 0 ? [el("h3", {}, heading), el("ul", `tiles met ${look}`, ...some.map(tile))] : [];
  const missed = words.filter((each) => each.recalls < each.chances);
  const others = words.filter((each) => !missed.includes(each));
  const rest = [
    ...group(
      t.foundThese,
      "matched",
      others.filter((each) => each.matches > 0),
    ),
    ...group(
      t.turnedThese,
      "",
      others.filter((each) => each.matches === 0),
    ),
  ];
  return (
    words.length > 0 &&
    panel(facts(t.wordsMet(t.wordCount(words.length)), name), ...group(t.gotAway, "missed", missed), ...rest)
  );
}
