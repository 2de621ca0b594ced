// What is heard as a game goes on: sounds, spoken words, and announcements for screen readers.

import { stored } from "../core/storage.js";
import { playSound } from "../sound/sounds.js";
import { speak } from "../sound/speech.js";
import { faceText, nameOf, number, t } from "../text/language.js";
import { announce, announcer } from "../widgets/announcer.js";
import { word } from "../widgets/words.js";
import { positionOf } from "./card.js";
import { sayPictureName } from "./picture_names.js";

/** @import { Table } from "../core/table.js" */

/** @param {GameView} view */
export const pairsLeft = ({ cards, scores }) => scores.reduce((left, score) => left - score, cards.length / 2);

/** The game's state in a sentence. @param {Table} table */
export function statusOf({ view, game, isMyTurn, run }) {
  if (!view || !game) {
    return "";
  }
  const player = nameOf(game.players[view.turn]);
  if (pairsLeft(view) === 0) {
    return t.lastPair;
  }
  if (view.outcome === "match" && run > 1) {
    return isMyTurn ? t.inARow(number(run)) : t.hasInARow(player, number(run));
  }
  if (view.outcome === "match") {
    return isMyTurn ? t.goAgain : t.foundPair(player);
  }
  if (view.outcome) {
    return t.notPair;
  }
  if (!isMyTurn) {
    return t.turnOf(player);
  }
  return view.cards.some(({ state }) => state === "up") ? t.findPartner : t.pickCard;
}

/** A picture that stands for its word is silent, but in the game for small children. @param {WordFace} face @param {GameView} view @param {boolean} speaksAll */
export const isSpoken = ({ only, audio }, view, speaksAll) =>
  only === "sound" || view.showing === "two_pictures" || (!only && (speaksAll || audio !== undefined));

/** @param {ServerEvent} event Already applied. @param {Table} table */
export function commentOn(event, table) {
  const { view, game } = table;
  if (event.type === "game.started") {
    announce(statusOf(table));
  } else if (event.type === "game.flipped" && view) {
    const { face } = event;
    playSound("flip");
    announce(
      `${positionOf(view.cards[event.card])}: `,
      "text" in face ? word(face) : faceText(face),
      ". ",
      event.outcome && statusOf(table),
    );
    if ("text" in face && isSpoken(face, view, stored("speak", false))) {
      speak(face);
    } else if ("picture" in face && event.outcome === "match") {
      sayPictureName(face);
    }
  } else if (event.type === "game.settled") {
    announcer.replaceChildren(); // Or a card that has turned back could be looked up there.
    playSound(event.outcome === "match" ? "match" : "miss");
    if (event.outcome !== "match" && table.isMyTurn && game?.players.length === 2) {
      playSound("your_turn");
    }
    announce(event.outcome === "timeout" && `${t.timeUp} `, statusOf(table));
  } else if (event.type === "game.over" && event.reason === "finished" && game) {
    (game.isShared || event.winners.includes(game.seat)) && playSound("celebration");
  }
}
