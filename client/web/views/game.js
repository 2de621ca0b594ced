// A game in progress.

import { badges, isAway } from "../board/badges.js";
import { fitWords } from "../board/card.js";
import { pairsLeft, statusOf } from "../board/commentary.js";
import { flyToPile } from "../board/flight.js";
import { cardGrid, isRuledOut } from "../board/grid.js";
import { learnPictureNames } from "../board/picture_names.js";
import { foundPairs, spotlight } from "../board/turned_words.js";
import { store, stored } from "../core/storage.js";
import { wakeSounds } from "../sound/sounds.js";
import { canSpeak } from "../sound/speech.js";
import { volume } from "../sound/volume.js";
import { duration, facts, nameOf, t } from "../text/language.js";
import { button, confirm, title } from "../widgets/controls.js";
import { el, fill, say, whenChanged } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { pop } from "../widgets/motion.js";
import { roundClock } from "./lesson.js";

/** @import { Session } from "../core/session.js" */

/** A tap that merely came too late needs no comment: the board shows why. */
const TOO_LATE = ["stale", "revealing", "not_your_turn", "card_not_down", "no_game", "paused"];

/** @param {Session} session */
function soundButtons(session) {
  const toggle = (/** @type {() => void} */ change) => () => {
    change();
    wakeSounds();
    session.changed();
  };
  const sound = el("button", {
    type: "button",
    class: "icon",
    "aria-label": t.sound,
    title: t.sound,
    click: toggle(volume.toggle),
  });
  const speech = el(
    "button",
    {
      type: "button",
      class: "icon speech",
      "aria-label": t.speakCards,
      title: t.speakCards,
      click: toggle(() => store("speak", !stored("speak", false))),
    },
    icon("speech"),
  );
  const showIcon = whenChanged(
    () => volume.isOn,
    () => fill(sound, icon(volume.isOn ? "sound" : "muted")),
  );

  function refresh() {
    const set = session.table.game?.set;
    showIcon();
    sound.disabled = volume.isMutedByTeacher;
    sound.setAttribute("aria-pressed", String(volume.isOn));
    speech.hidden = !set || session.table.view?.showing === "two_pictures" || ![set.from, set.to].some(canSpeak);
    speech.setAttribute("aria-pressed", String(stored("speak", false)));
  }
  return { nodes: [speech, sound], refresh };
}

/** @param {Session} session @param {GameView} view @returns {import("./choose.js").View} */
export function gameView(session, view) {
  const { table } = session;
  /** @type {Set<number>} Sent, and not yet turned. */
  const pending = new Set();
  const isShared = () => Boolean(table.game?.isShared);
  /** Whoever at this screen has the turn. */
  const mover = () => (view.turn === table.game?.seat ? session : isShared() ? session.partner : null);
  const mayPlay = () => table.view !== null && session.isConnected && Boolean(mover()?.isConnected);
  const absentee = () => (isShared() ? undefined : table.game?.players.find((player) => isAway(table, player)));
  const isHeld = () => mayPlay() && view.outcome === "miss" && Boolean(table.room?.hold);
  const turnBack = () => mover()?.ask("game.continue", {}, [...TOO_LATE, "bad_request"]);

  const isFree = (/** @type {number} */ card) =>
    view.cards[card].state === "down" && !pending.has(card) && !isRuledOut(view, card, pending);

  /** @param {number} card */
  async function choose(card) {
    if (isHeld()) {
      await turnBack();
    } else if (mayPlay() && !view.outcome && isFree(card)) {
      // A quick second tap is sent at once, naming the `seq` that the first will have made.
      const seq = view.seq + pending.size;
      pending.add(card);
      session.changed();
      await mover()?.ask("game.flip", { card, seq }, TOO_LATE);
      pending.delete(card);
      session.changed();
    }
  }

  const isAlone = view.scores.length === 1;
  // A narrow screen has no room for piles.
  const findPile = () =>
    [...players.querySelectorAll(".on-turn :is(.pile, .score)")].find((each) => each.clientWidth > 0) ?? null;
  const grid = cardGrid(view, choose, (card) => flyToPile(card, findPile));
  if (view.mode === "pictures") {
    learnPictureNames(session);
  }
  const isWordless = view.showing === "two_pictures";
  const words = view.mode === "words" && !isWordless ? [spotlight(() => view), foundPairs(() => view)] : [];
  const sound = soundButtons(session);
  const players = el("div", "players");
  const status = title("");
  const details = el("p", "caption details");
  const goOn = button(t.turnBack, turnBack, "primary");
  const claim = button(t.claim, () => claimWait() > 0 || session.ask("game.claim"), "claim");
  const resign = button(t.resign, () => {
    const loser = mover() ?? session;
    const winner = isShared() && table.game?.players.find(({ id }) => id !== loser.user?.id);
    const consequence = winner ? t.willWin(nameOf(winner)) : isAlone ? t.noScore : t.otherWins;
    confirm(t.endGame(t.pairsLeft(pairsLeft(view))), consequence, t.resign, () => loser.ask("game.resign"));
  });
  const paused = el("div", "paused panel", icon("pause"));
  const board = el("div", "board");
  const node = el(
    "div",
    `game ${isWordless ? "pictures" : view.mode}${isAlone ? "" : " duel"}`,
    players,
    el("div", "status", status, details),
    ...words.map((each) => each.node),
    board,
    el("div", "actions", goOn, claim, ...sound.nodes, resign),
  );
  new ResizeObserver(() => fitWords(node)).observe(board);

  const showPlayers = whenChanged(
    () => [view.scores, view.turn, table.room?.players],
    () => fill(players, ...badges(table)),
  );
  const isPaused = () => Boolean(session.lesson?.paused);
  const showBoard = whenChanged(isPaused, () => {
    // Out of the page altogether, so that a pause is no time to study the cards.
    fill(board, isPaused() ? paused : grid.node);
    words.forEach((each) => (isPaused() ? each.node.remove() : board.before(each.node)));
    fitWords(node);
    status.focus(); // Which a screen reader then says.
  });

  function claimWait() {
    const left = table.room?.players.find(({ id }) => id === absentee()?.id)?.claim_in_ms ?? 0;
    return left + table.roomAt - performance.now();
  }

  function statusNow() {
    const away = absentee();
    if (!session.isConnected || (isShared() && !mayPlay())) {
      return t.waitingForServer;
    }
    return away && !table.isMyTurn && !view.outcome ? t.isAway(nameOf(away)) : statusOf(table);
  }

  function toneNow() {
    if (view.outcome === "match" && !isPaused()) {
      return table.run > 1 ? "run" : "match";
    }
    return view.outcome || isPaused() || !session.isConnected ? "plain" : `turn-${view.turn}`;
  }
  const showTone = whenChanged(toneNow, () => {
    status.dataset.tone = toneNow();
    node.classList.toggle("seat-1", view.turn === 1);
    pop(status);
  });

  function tick() {
    if (!session.isConnected || isPaused()) {
      return; // The server may have stopped its clocks, and will say.
    }
    const [now, wait] = [performance.now(), claimWait()];
    say(claim, wait > 0 ? t.claimIn(duration(wait + 999)) : t.claim);
    claim.setAttribute("aria-disabled", String(wait > 0));
    const turnMs = (table.room?.turn_s ?? 0) * 1000;
    const turnLeft = turnMs > 0 && !view.outcome && table.turnAt !== null && turnMs + table.turnAt - now;
    say(
      details,
      facts(
        t.pairsLeft(pairsLeft(view)),
        roundClock(session) || duration(view.played_ms + now - table.viewAt),
        turnLeft !== false && t.toPlay(duration(turnLeft + 999)),
      ),
    );
  }

  function refresh() {
    view = table.view ?? view;
    pending.forEach((card) => view.cards[card].state !== "down" && pending.delete(card));
    node.dataset.outcome = isPaused() ? "" : (view.outcome ?? "");
    say(status, isPaused() ? t.paused : statusNow());
    resign.disabled = isPaused();
    goOn.hidden = !isHeld() || isPaused();
    claim.hidden = !goOn.hidden || !absentee() || !session.isConnected || isPaused();
    showTone();
    showPlayers();
    showBoard();
    grid.show(view, mayPlay(), pending);
    // While a miss is held any card turns it back, which the second half of a double tap must not do.
    grid.node.toggleAttribute("data-rapid", !isHeld());
    [sound, ...words].forEach((each) => each.refresh());
    tick();
  }
  return { node, refresh, tick };
}
