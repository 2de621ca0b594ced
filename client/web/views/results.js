// After a game: who won, the high scores, the words that got away, and the rematch.

import { verdictOf } from "../core/verdict.js";
import { freeSeatButton, otherPerson, readyButton } from "../room/seats.js";
import { signature } from "../room/signature.js";
import { facts, nameOf, t } from "../text/language.js";
import { p } from "../text/parts.js";
import { button, title } from "../widgets/controls.js";
import { el, fill, say, whenChanged } from "../widgets/dom.js";
import { scoreList } from "../widgets/ranking.js";
import { pictureEnding } from "./first_words.js";
import { circumstances, gotAway, headline } from "./outcome.js";

/** @import { Session } from "../core/session.js" */
/** @import { Game } from "../core/table.js" */

/** @param {Session} session @param {Game} game */
async function highScores(session, { id, mode, pairs, players, set, isShared, showing }) {
  const level = players.find((player) => player.level)?.level;
  /** @type {ScoreTable} */
  const table = {
    mode,
    pairs,
    level,
    language: set?.language,
    showing,
    kind: players.length === 1 ? "solo" : level ? "computer" : "duel",
  };
  const reply = await session.ask("scores.top", table);
  return (
    reply && scoreList(table, reply.scores, (row) => row.game === id && (isShared || row.user === session.user?.id))
  );
}

/** What has become of the opponent. @param {Session} session @param {Game} game */
function newsOf(session, { players, seat, isShared }) {
  const before = isShared ? undefined : players.find(({ level }, each) => each !== seat && !level);
  const now = otherPerson(session);
  if (!now) {
    return before ? t.hasLeft(nameOf(before)) : "";
  }
  if (!now.connected) {
    return isShared ? "" : `${t.isAway(nameOf(now))}.`;
  }
  if (!players.some(({ id }) => id === now.id)) {
    return p.hasJoined(nameOf(now));
  }
  return now.ready ? t.wantsRematch(nameOf(now)) : "";
}

/** @param {Session} session @param {Game} game @param {GameOver} result @returns {import("./choose.js").View} */
export function resultsView(session, game, result) {
  const { table } = session;
  const [words, scores] = [el("div", "stack"), el("div")];
  const news = el("p", { class: "news", role: "status" });
  const showScores = async () => fill(scores, await highScores(session, game));
  const isPupil = session.user?.role === "pupil";
  const isWordless = game.showing === "two_pictures";
  const signing =
    verdictOf(result).ending === "cleared" && !isPupil && !isWordless ? signature(session, game, showScores) : null;
  const mayGo = async () => signing?.finish() ?? true;
  /** @param {string} caption @param {() => unknown} action */
  const wayOn = (caption, action) => button(caption, async () => (await mayGo()) && action());

  function toRoom() {
    table.forgetGame();
    session.changed();
  }
  const again = readyButton(session, t.playAgain, mayGo);
  const freeSeat = freeSeatButton(session, toRoom);
  const back = wayOn(t.toRoom, toRoom);

  async function showWords() {
    const { user, partner } = session;
    const own = gotAway(session, game, game.isShared ? user?.name : "");
    fill(words, await own, partner?.isConnected && (await gotAway(partner, game, partner.user.name)));
  }
  const load = whenChanged(
    () => [session.arrivals, session.partner?.isConnected],
    () => isWordless || Promise.all([game.set && showWords(), showScores()]),
  );

  function refresh() {
    const hasFreeSeat = table.room?.players.length !== table.room?.seats;
    const isOtherAway = !game.isShared && otherPerson(session)?.connected === false;
    say(news, newsOf(session, game));
    again.refresh();
    again.node.hidden = hasFreeSeat || isOtherAway;
    freeSeat.refresh();
    freeSeat.node.hidden ||= !isOtherAway;
    say(back, hasFreeSeat ? p.inviteAnother : t.toRoom);
    back.classList.toggle("primary", hasFreeSeat);
    load();
  }
  if (isWordless) {
    const heading = el(
      "div",
      "heading",
      el("div", "grow", title(headline(game, result)), news),
      el(
        "div",
        "buttons",
        freeSeat.node,
        back,
        wayOn(t.leave, () => session.leave()),
      ),
    );
    return {
      node: el("div", "stack", heading, pictureEnding(game.found ?? [], result.reason === "finished", again.node)),
      refresh,
    };
  }
  const node = el(
    "div",
    game.set ? "stack" : "stack medium",
    el(
      "div",
      "heading",
      el("div", "grow", title(headline(game, result)), el("p", "muted", circumstances(game, result)), news),
      el(
        "div",
        "buttons",
        again.node,
        freeSeat.node,
        back,
        game.set && wayOn(t.practise, () => session.recall.start({ game: game.id })),
        wayOn(isPupil ? p.toAssignments : t.leave, () => session.leave()),
      ),
    ),
    el(
      "div",
      "columns",
      game.set && words,
      el("section", "panel", el("h2", {}, facts(t.highScores, t.pairs(game.pairs))), signing?.node, scores),
    ),
  );
  return { node, refresh };
}
