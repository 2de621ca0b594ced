// One table, as its players see it.

import { playerLabel } from "../../board/badges.js";
import { fitWords } from "../../board/card.js";
import { isSpoken } from "../../board/commentary.js";
import { cardGrid } from "../../board/grid.js";
import { spotlight } from "../../board/turned_words.js";
import { advance } from "../../core/table.js";
import { speak } from "../../sound/speech.js";
import { number, t } from "../../text/language.js";
import { d } from "../../text/parts.js";
import { el, fill, say, whenChanged } from "../../widgets/dom.js";
import { oneAtATime } from "../../widgets/records.js";

/** @param {Player[]} players @param {GameView} view @param {boolean} isOver */
const badgesOf = (players, view, isOver) =>
  players.map((player, seat) => {
    const hasTurn = !isOver && seat === view.turn;
    const score = el("strong", "score", number(view.scores[seat]));
    return el(
      "div",
      `badge seat-${seat}${hasTurn ? " on-turn" : ""}`,
      ...playerLabel(player, hasTurn ? t.theirTurn : ""),
      score,
    );
  });

/**
 * @param {import("../desk.js").Desk} desk @param {string} game
 * @param {(card: number, seq: number) => unknown} [flip] For a game whose cards the teacher turns.
 */
export function watchedTable(desk, game, flip) {
  /** @type {{view: GameView, players: Player[], parts: {refresh: () => unknown}[]} | null} */
  let table = null;
  let isOver = false;
  const [players, board, turned] = [el("div", "players"), el("div", "board"), el("div", "turned")];
  const news = el("p", { class: "news", role: "status" });
  const node = el("div", "watched", board, el("div", "stack", players, turned, news));
  new ResizeObserver(() => fitWords(node)).observe(board);

  function draw() {
    const isHidden = Boolean(desk.lesson?.paused);
    say(news, isOver ? d.gameIsOver : isHidden ? d.hiddenInPause : "");
    board.hidden = turned.hidden = isHidden;
    if (table) {
      node.dataset.outcome = table.view.outcome ?? "";
      fill(players, ...badgesOf(table.players, table.view, isOver));
      table.parts.forEach((part) => part.refresh());
    }
  }

  const watch = oneAtATime(async () => {
    const reply = await desk.ask("lesson.watch", { code: desk.lesson?.code, game }, ["not_found", "no_game"]);
    const view = reply?.game;
    isOver = !view && desk.link.state === "open";
    if (view) {
      const [grid, words] = [cardGrid(view, (card) => flip?.(card, view.seq)), spotlight(() => view)];
      table = {
        view,
        players: reply.room.players,
        parts: [{ refresh: () => grid.show(view, Boolean(flip), new Set()) }, words],
      };
      grid.node.toggleAttribute("data-rapid", true);
      fill(board, grid.node);
      fill(turned, words.node);
    }
    draw();
  });

  desk.onGameEvent = (event) => {
    isOver ||= event.type === "game.over" && event.game === game;
    const isMove = event.type === "game.flipped" || event.type === "game.settled";
    // A changed room has a new name, or the computer, in a seat.
    const isBehind = isMove ? !table || !advance(table.view, event) : event.type === "room.changed";
    if (
      flip &&
      event.type === "game.flipped" &&
      "text" in event.face &&
      table &&
      isSpoken(event.face, table.view, true)
    ) {
      speak(event.face);
    }
    return isBehind && !isOver ? watch() : draw();
  };
  const rewatch = whenChanged(() => desk.arrivals, watch);
  const followPause = whenChanged(() => desk.lesson?.paused, draw);
  return { node, refresh: () => Promise.all([rewatch(), followPause()]) };
}
