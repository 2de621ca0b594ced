// The player's room and its game, as the server's events describe them. It decides nothing.

import { store, stored } from "./storage.js";

/**
 * What a result does not say about its game. It is stored, so that a reload still shows the results.
 * @typedef {object} Game
 * @property {string} id
 * @property {Mode} mode
 * @property {number} pairs
 * @property {Player[]} players
 * @property {number} seat The player's own.
 * @property {SetSummary} [set]
 * @property {Showing} [showing]
 * @property {boolean} [twoBacks]
 * @property {WordFace[]} [found] The words with pictures that were matched, once it is over.
 * @property {boolean} [isShared] Whether both players are at this screen.
 * @property {string} [signedAs] The name that its score was given.
 */

export class Table {
  /** @type {RoomView | null} */
  room = null;
  /** @type {Game | null} */
  game = null;
  /** @type {GameView | null} Null unless the game is in progress. */
  view = null;
  /** @type {GameOver | null} */
  result = null;
  /** When the players' `claim_in_ms` was true. */
  roomAt = 0;
  /** When the view's `played_ms` was true. */
  viewAt = 0;
  /** @type {number | null} Unknown for a turn that began before the page was looking. */
  turnAt = null;
  /** How many pairs in a row the player on turn has been seen to find. */
  run = 0;
  #me;

  /** @param {string} me The user's id. */
  constructor(me) {
    this.#me = me;
  }

  /** Never at a shared screen, where "you" could be either player. */
  get isMyTurn() {
    return this.view !== null && this.view.turn === this.game?.seat && !this.game.isShared;
  }

  /** @param {ServerEvent} event @returns {boolean} False if something was missed, and `room.get` is due. */
  apply(event) {
    if (event.type === "room.changed") {
      this.#takeRoom(event.room);
      return true;
    }
    if (event.type === "game.started") {
      this.turnAt = performance.now();
      return this.#takeGame(event.game);
    }
    if (event.type === "game.over") {
      return this.#takeResult(event);
    }
    return !event.type.startsWith("game.") || !("seq" in event) || this.#advance(event);
  }

  /** @param {RoomAndGame | null} snapshot */
  replace(snapshot) {
    if (snapshot?.game?.seq !== this.view?.seq) {
      this.turnAt = null;
    }
    this.#takeRoom(snapshot?.room ?? null);
    if (snapshot?.game) {
      this.#takeGame(snapshot.game);
      return;
    }
    this.game ??= stored("game", /** @type {Game | null} */ (null));
    if (!snapshot?.result || !this.#takeResult(snapshot.result)) {
      this.forgetGame();
    }
  }

  /** @param {string} name */
  noteSignature(name) {
    if (this.game && this.result) {
      this.game.signedAs = name;
      store("game", this.game);
    }
  }

  forgetGame() {
    this.game = this.view = this.result = null;
    store("game", null);
  }

  /** @param {RoomView | null} room */
  #takeRoom(room) {
    const own = room?.players.some(({ id }) => id === this.#me) ? room : null;
    if (this.room && this.room.code !== own?.code) {
      this.forgetGame();
    }
    this.room = own;
    this.roomAt = performance.now();
    if (this.view && own && this.game?.players.length === own.players.length) {
      this.game.players = own.players; // A teacher may rename or replace one.
      store("game", this.game);
    }
  }

  /** @param {GameView} view */
  #takeGame(view) {
    if (this.room?.players.length !== view.scores.length) {
      return false;
    }
    const { players, set_summary: set } = this.room;
    const seat = players.findIndex(({ id }) => id === this.#me);
    const chair = stored("partner", /** @type {import("./partner.js").Chair | null} */ (null));
    const isShared = chair?.host === this.#me && players.some(({ id }) => id === chair.user.id);
    this.game = {
      id: view.id,
      mode: view.mode,
      pairs: view.cards.length / 2,
      players,
      seat,
      set,
      isShared,
      showing: view.showing,
      twoBacks: Boolean(view.backs),
    };
    this.run = 0;
    this.view = view;
    this.viewAt = performance.now();
    this.result = null;
    store("game", this.game);
    return true;
  }

  /** A result stands by itself, so it is taken even after a gap. @param {GameOver} result */
  #takeResult(result) {
    if (this.game?.id !== result.game || this.game.players[this.game.seat].id !== this.#me) {
      return false;
    }
    if (this.view?.showing === "two_pictures") {
      this.game.found = this.view.cards.flatMap(({ state, face }) =>
        state === "removed" && face && "text" in face && !face.only ? [face] : [],
      );
      store("game", this.game);
    }
    this.view = null;
    this.result = result;
    return true;
  }

  /** @param {GameFlipped | GameSettled} event */
  #advance(event) {
    const isNext = this.view !== null && advance(this.view, event);
    if (isNext && event.type === "game.settled") {
      this.turnAt = performance.now();
    }
    if (isNext && event.outcome) {
      this.run = event.outcome === "match" ? this.run + Number(event.type === "game.flipped") : 0;
    }
    return isNext;
  }
}

/**
 * Gives false, and changes nothing, unless the event is that game's next.
 * @param {GameView} view @param {GameFlipped | GameSettled} event Or one of a later version, which only counts.
 */
export function advance(view, event) {
  if (view.id !== event.game || event.seq !== view.seq + 1) {
    return false;
  }
  view.seq = event.seq;
  if (event.type === "game.flipped") {
    Object.assign(view.cards[event.card], { state: "up", face: event.face });
    view.scores = event.scores;
    view.outcome = event.outcome;
  } else if (event.type === "game.settled") {
    const after = event.outcome === "match" ? { state: "removed" } : { state: "down", face: undefined };
    event.cards.forEach((index) => Object.assign(view.cards[index], after));
    view.turn = event.turn;
    view.outcome = undefined;
  }
  return true;
}
