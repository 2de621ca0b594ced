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
  return verdict.ending === "cleared" ? t.cleared(t.clicks(result.clicks)) : t.endedEarly;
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
    set && setName(set),
    t.turns(turns),
    duration(ms),
  );
}

/** @param {Pick<Session, "ask">} player @param {Pick<Game, "id" | "set">} game @param {string} [name] At a shared screen. */
export async function gotAway(player, game, name) {
  const reply = await player.ask("history.words", { game: game.id }, ["not_found"]);
  const tile = (/** @type {GameWord} */ { term, translation, chances, recalls, taken_for: [takenFor] }) =>
    el(
      "li",
      {},
      el(
        "span",
        "grow",
        wordPair(term, translation),
        el("span", "caption", facts(t.misses(chances - recalls), takenFor && t.takenFor(isolated(takenFor)))),
      ),
      listenButton(primarySubtag(translation.lang) === game.set?.language ? translation : term),
    );
  const missed = reply?.words.filter((each) => each.recalls < each.chances) ?? [];
  return (
    reply &&
    panel(
      facts(t.gotAway, name),
      missed.length > 0 ? el("ul", "tiles", ...missed.map(tile)) : el("p", "muted", t.noneGotAway),
    )
  );
}
