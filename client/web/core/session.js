// Who the player is and where they are. Views read this and send requests; main.js derives the view from it.

import { explain, language, t, translated } from "../text/language.js";
import { clearAddress, pageInAddress, putInAddress } from "./address.js";
import { Entrance } from "./entrance.js";
import { FormerGuest } from "./former_guest.js";
import { forgetSeat, reviewSeats } from "./guest_seats.js";
import { Link, Refusal } from "./link.js";
import { Recall } from "./recall.js";
import { Sitting } from "./sitting.js";
import { isBorrowed, PERSONAL, store, stored, takeBack } from "./storage.js";
import { Table } from "./table.js";

/** @typedef {{text: string, lang?: string, stays?: boolean}} Notice */

export class Session {
  link = new Link(
    () => this.#followLink(),
    (event) => this.#take(event),
  );
  /** @type {User | null} */
  user = null;
  table = new Table("");
  recall = new Recall(this);
  sitting = new Sitting(this);
  entrance = new Entrance(this);
  formerGuest = new FormerGuest(this);
  /** @type {import("./partner.js").Partner | null} The second person at this screen. */
  partner = null;
  /** @type {LessonView | null} */
  lesson = null;
  /** When the lesson's `round_left_ms` was true. */
  lessonAt = 0;
  /** @type {LessonSummary | null} Of the lesson that has just ended. It is never stored, as the device may be shared. */
  summary = null;
  /** False until the server has said who the player is, if anyone. */
  hasStarted = false;
  page = pageInAddress();
  /** @type {Notice | null} */
  notice = null;
  /** How often the page has caught up with the server. What was loaded before the last time may be stale. */
  arrivals = 0;
  roomListChanges = 0;
  #isCatchingUp = false;
  #isLeaving = false;
  #onChange;
  #onEvent;

  /** @param {() => void} onChange @param {(event: ServerEvent) => void} onEvent Called once it has been applied. */
  constructor(onChange, onEvent) {
    this.#onChange = onChange;
    this.#onEvent = onEvent;
    this.link.onSignedOut = () => this.user && this.#loseUser(t.signedOut);
  }

  get isConnected() {
    return this.link.state === "open" && !this.#isCatchingUp;
  }

  changed() {
    this.recall.followTable(this.table);
    this.partner?.followPlayer();
    this.#onChange();
  }

  /** Gives the device back to its own player, over a new link, so that nothing meant for the last one arrives. */
  startAfresh() {
    takeBack();
    this.#clear();
    this.hasStarted = false;
    this.link.restart();
  }

  /** @param {Notice | null} notice */
  tell(notice) {
    this.notice = notice;
    this.changed();
  }

  dismissSummary() {
    this.summary = null;
    this.changed();
  }

  /** @param {Session["page"]} page */
  go(page) {
    this.page = page;
    if (!this.entrance.invitation) {
      putInAddress(page);
    }
    this.changed();
  }

  /**
   * Gives null if the request is refused, and tells the player why unless the code is `expected`.
   * @template {keyof Requests} T
   * @param {T} type
   * @param {Requests[T][0]} [fields]
   * @param {string[]} [expected]
   */
  async ask(type, fields, expected = []) {
    try {
      return await this.link.call(type, fields);
    } catch (error) {
      if (!(error instanceof Refusal)) {
        throw error;
      }
      if (error.code === "unauthenticated") {
        this.#loseUser(t.signedOut);
      } else if (error.code !== "disconnected" && !expected.includes(error.code)) {
        this.tell({ text: explain(error) });
      }
      return null;
    }
  }

  /** Takes up the user's seat and lesson, if they have any. @param {SignedIn} signedIn */
  async admit({ user, token, room, lesson }) {
    store("token", token);
    // Each answer is taken as it comes, before any later event.
    this.#seat(user, room ? await this.ask("room.get", {}, ["not_found"]) : null);
    const attended = lesson ? await this.ask("lesson.get", {}, ["not_found"]) : null;
    if (this.link.state === "open" && lesson && !attended) {
      this.link.drop(); // A refusal is no proof that the lesson is over. Signing in again will tell.
    } else if (this.link.state === "open") {
      this.#takeLesson(attended?.lesson ?? null);
      this.changed();
    }
  }

  async signOut() {
    if (await this.ask("auth.logout")) {
      this.#forgetUser();
      this.changed();
    }
  }

  /** Leaves the lesson, or else the room. */
  async leave() {
    this.#isLeaving = true;
    if (this.lesson) {
      await this.ask("lesson.leave");
    } else if (this.table.room) {
      await this.ask("room.leave");
    }
    this.#isLeaving = false;
  }

  async #followLink() {
    if (this.link.state === "open") {
      this.#isCatchingUp = true;
      await this.#resume();
      if (this.link.state === "open") {
        await this.entrance.followLink();
      }
      this.#isCatchingUp = false;
      if (this.link.state === "open") {
        this.#arrive();
      }
    }
    this.changed();
  }

  #arrive() {
    if (!this.hasStarted) {
      reviewSeats(stored("token", "")); // A lesson may have ended while its tab was closed.
    }
    this.hasStarted = true;
    this.arrivals += 1;
  }

  async #resume() {
    if (this.entrance.asksWhoIsThere) {
      return;
    }
    const token = stored("token", "");
    if (!token) {
      this.#clear();
      return;
    }
    try {
      await this.admit(await this.link.call("auth.resume", { token }));
    } catch (error) {
      if (!(error instanceof Refusal)) {
        throw error;
      }
      if (error.endsSignIn) {
        this.#loseUser(explain(error));
      } else if (error.code !== "disconnected") {
        this.notice = { text: explain(error) };
        this.link.drop();
      }
    }
  }

  /** @param {User} user @param {RoomAndGame | null} snapshot */
  #seat(user, snapshot) {
    if (this.link.state !== "open") {
      return;
    }
    if (this.user?.id !== user.id) {
      store("lesson", this.user && !isBorrowed() ? null : stored("lesson", "")); // Someone else's lesson is no news.
      this.table = new Table(user.id);
      this.lesson = null;
      this.recall.restore(user.id);
      this.sitting.restore(user.id);
    } else if (this.table.room && !snapshot && !this.lesson) {
      this.notice = { text: t.seatNotKept, stays: true };
    }
    this.user = user;
    this.table.replace(snapshot);
  }

  /** The server no longer knows them. They are told once. @param {string} why */
  #loseUser(why) {
    if (stored("token", "")) {
      this.tell({ text: stored("lesson", "") ? t.lessonOver : why, stays: true });
      this.#forgetUser();
    }
  }

  #forgetUser() {
    if (pageInAddress() !== "play") {
      clearAddress(); // The next person starts at the beginning.
    }
    if (isBorrowed()) {
      forgetSeat(stored("token", ""));
      this.link.call("auth.logout").catch(() => {}); // It is sent before the link closes.
      this.startAfresh();
    } else {
      PERSONAL.forEach((key) => store(key, null));
      this.#clear();
    }
  }

  #clear() {
    this.user = this.lesson = null;
    this.table = new Table("");
    this.recall = new Recall(this);
    this.sitting = new Sitting(this);
    this.partner?.close();
    this.page = pageInAddress();
  }

  /** @param {LessonView | null} view */
  #takeLesson(view) {
    const lesson = view?.attending ? view : null;
    const hasLeft = !lesson && stored("lesson", "") !== "";
    if (hasLeft && view?.summary) {
      this.summary = view.summary;
    } else if (hasLeft && !this.#isLeaving) {
      this.notice = { text: view?.departure === "removed" ? t.removed : t.lessonOver, stays: true };
    }
    if (this.table.view && this.lesson?.paused && !lesson?.paused) {
      this.table.turnAt = null;
      this.#fetchRoom(); // The game's clock stood still.
    }
    this.lesson = lesson;
    this.lessonAt = performance.now();
    store("lesson", lesson?.code);
    this.recall.followLesson(lesson);
    if (hasLeft && (isBorrowed() || this.user?.role === "pupil")) {
      this.#forgetUser();
    }
  }

  async #fetchRoom() {
    const snapshot = await this.ask("room.get", {}, ["not_found"]);
    if (snapshot) {
      this.table.replace(snapshot);
      this.changed();
    }
  }

  /** @param {ServerEvent} event */
  #take(event) {
    const wasInRoom = this.table.room !== null;
    if (event.type === "server.notice") {
      const text = translated(event);
      this.notice = { text: text ?? event.text, lang: text ? language : "en", stays: true };
    } else if (!this.user) {
      return; // Whoever is signing in will ask for their room and their lesson.
    } else if (event.type === "room.list_changed") {
      this.roomListChanges += 1;
    } else if (event.type === "lesson.changed" && event.lesson.departure === "merged") {
      forgetSeat(stored("token", ""));
      this.link.restart(); // The token is now the pupil's.
    } else if (event.type === "lesson.changed") {
      // A teacher also hears of the lessons that they teach, where they have no `pupil_name`.
      if (event.lesson.pupil_name || event.lesson.code === this.lesson?.code) {
        this.#takeLesson(event.lesson);
      }
    } else if (this.table.apply(event)) {
      this.#onEvent(event);
      if (wasInRoom && !this.table.room && !this.lesson && !this.#isLeaving) {
        this.notice = { text: t.roomGone, stays: true };
      } else if (!wasInRoom && this.table.room && !this.notice?.lang) {
        this.notice = null; // The page's own news is stale by now, unlike the server's.
      }
    } else {
      this.#fetchRoom();
    }
    this.changed();
  }
}
