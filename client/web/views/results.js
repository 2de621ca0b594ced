// After a game: how it came out, the rematch, and below those its words and high scores.

import { verdictOf } from "../core/verdict.js";
import { freeSeatButton, otherPerson, readyButton } from "../room/seats.js";
import { signature } from "../room/signature.js";
import { facts, nameOf, t } from "../text/language.js";
import { p } from "../text/parts.js";
import { button } from "../widgets/controls.js";
import { el, fill, say, whenChanged } from "../widgets/dom.js";
import { scoreList } from "../widgets/ranking.js";
import { endingBanner } from "./ending.js";
import { picturesFound } from "./first_words.js";
import { wordsMet } from "./outcome.js";

/** @import { Session } from "../core/session.js" */
/** @import { Game } from "../core/table.js" */

/** @param {Session} session @param {Game} game */
async function highScores(session, { id, mode, pairs, players, set, isShared, showing, twoBacks }) {
  const level = players.find((player) => player.level)?.level;
  /** @type {ScoreTable} */
  const table = {
    mode,
    pairs,
    level,
    language: set?.language,
    showing,
    two_backs: twoBacks,
    kind: players.length === 1 ? "solo" : level ? "computer" : "duel",
  };
  const reply = await session.ask("scores.top", table);
  return (
    reply &&
    reply.scores.length > 0 &&
    scoreList(table, reply.scores, (row) => row.game === id && (isShared || row.user === session.user?.id))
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
  async function showScores() {
    fill(scores, await highScores(session, game));
    records.hidden = !scores.hasChildNodes() && !signing;
  }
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
    const own = wordsMet(session, game, game.isShared ? user?.name : "");
    fill(words, await own, partner?.isConnected && (await wordsMet(partner, game, partner.user.name)));
    practise.hidden = words.hidden = !words.hasChildNodes();
  }
  const practise = wayOn(t.practise, () => session.recall.start({ game: game.id }));
  const leave = wayOn(isPupil ? p.toAssignments : t.leave, () => session.leave());
  const others = el("div", "buttons", freeSeat.node, game.set && !isWordless && practise, back, leave);
  const banner = endingBanner(session, game, result, el("div", "next-steps", again.node, others, news));
  const records = el(
    "section",
    "panel",
    el("h2", {}, facts(t.highScores, t.pairs(game.pairs), game.twoBacks && p.kinder)),
    signing?.node,
    scores,
  );
  const load = whenChanged(
    () => [session.arrivals, session.partner?.isConnected],
    () => Promise.all([banner.load(), isWordless || Promise.all([game.set && showWords(), showScores()])]),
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
    back.className = hasFreeSeat ? "primary go" : "";
    return load();
  }
  again.node.classList.toggle("wordless", isWordless);
  const details = isWordless ? picturesFound(game.found ?? []) : el("div", "aftermath", game.set && words, records);
  return { node: el("div", "stack", banner.node, details), refresh };
}
