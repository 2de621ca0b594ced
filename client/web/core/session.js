// Who the player is and where they are. Views read this and send requests; main.js derives the view from it.

import { explain, t } from "../text/language.js";
import { clearAddress, codeInAddress, isLessonCode } from "./codes.js";
import { Link, Refusal } from "./link.js";
import { Recall } from "./recall.js";
import { store, stored } from "./storage.js";
import { Table } from "./table.js";

/** @typedef {{text: string, lang?: string, stays?: boolean}} Notice */

const TOKEN_IS_NO_GOOD = ["bad_credentials", "banned", "forbidden", "tls_required"];

export class Session {
  link = new Link(
    () => this.#followLink(),
    (event) => this.#take(event),
  );
  /** @type {User | null} */
  user = null;
  table = new Table("");
  recall = new Recall(this);
  /** @type {LessonView | null} */
  lesson = null;
  /** When the lesson's `round_left_ms` was true. */
  lessonAt = 0;
  /** A code that the player has yet to get in with. */
  invitation = "";
  /** Keeps the way in showing once they have a name, in case the code that they gave with it is wrong. */
  isEntering = false;
  /** @type {"play" | "scores" | "account"} */
  page = "play";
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
  }

  get isConnected() {
    return this.link.state === "open" && !this.#isCatchingUp;
  }

  changed() {
    if (this.lesson && !this.#isCatchingUp) {
      this.table.noteRound(this.lesson.round);
    }
    this.#onChange();
  }

  /** @param {Notice | null} notice */
  tell(notice) {
    this.notice = notice;
    this.changed();
  }

  /** @param {Session["page"]} page */
  go(page) {
    this.page = page;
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
        this.#loseUser(error);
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
    if (this.link.state === "open") {
      this.#takeLesson(attended?.lesson ?? null);
      this.changed();
    }
  }

  async signOut() {
    if (await this.ask("auth.logout")) {
      store("name", null);
      this.#forgetUser();
      this.changed();
    }
  }

  /** Rejects with a Refusal. @param {string} code */
  async join(code) {
    if (this.lesson?.code === code || this.table.room?.code === code) {
      return;
    }
    // A stray link never costs a game in progress, nor a room's link a place in a lesson: the server refuses those.
    if (!this.table.view && (isLessonCode(code) || !this.lesson)) {
      await this.leave();
    }
    if (isLessonCode(code)) {
      this.#takeLesson((await this.link.call("lesson.join", { code })).lesson);
    } else {
      await this.link.call("room.join", { code });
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

  /** A lesson's invitation asks who this is even if the browser knows someone, as a class shares its devices. */
  async followInvitation() {
    const code = codeInAddress();
    if (!code || code === this.invitation) {
      return;
    }
    if (!this.user || (isLessonCode(code) && this.lesson?.code !== code && !this.table.view)) {
      this.invitation = code;
      this.page = "play";
    } else {
      clearAddress();
      await this.join(code).catch((error) => this.tell({ text: explain(error), stays: true }));
    }
    this.changed();
  }

  finishEntering() {
    this.invitation = "";
    this.isEntering = false;
    this.notice = null;
    this.page = "play";
    clearAddress();
    this.changed();
  }

  async #followLink() {
    if (this.link.state === "open") {
      this.#isCatchingUp = true;
      await this.#resume();
      await this.followInvitation();
      this.#isCatchingUp = false;
      this.arrivals += this.link.state === "open" ? 1 : 0;
    }
    this.changed();
  }

  async #resume() {
    const token = stored("token", "");
    if (!token) {
      this.#forgetUser();
      return;
    }
    try {
      await this.admit(await this.link.call("auth.resume", { token }));
    } catch (error) {
      if (!(error instanceof Refusal)) {
        throw error;
      }
      if (TOKEN_IS_NO_GOOD.includes(error.code)) {
        this.#loseUser(error);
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
      store("lesson", this.user ? null : stored("lesson", "")); // Someone else's lesson is no news.
      this.table = new Table(user.id);
      this.lesson = null;
      this.recall.restore(user.id);
    } else if (this.table.room && !snapshot && !this.lesson) {
      this.notice = { text: t.roomGone, stays: true };
    }
    this.user = user;
    this.table.replace(snapshot);
  }

  /** The server no longer knows them. They are told once. @param {Refusal} refusal */
  #loseUser(refusal) {
    if (stored("token", "")) {
      this.tell({ text: stored("lesson", "") ? t.lessonOver : explain(refusal), stays: true });
      this.#forgetUser();
    }
  }

  #forgetUser() {
    ["token", "lesson", "game"].forEach((key) => store(key, null));
    this.user = this.lesson = null;
    this.table = new Table("");
    this.page = "play";
    this.recall.end();
  }

  /** @param {LessonView | null} view */
  #takeLesson(view) {
    const lesson = view?.attending ? view : null;
    if (!lesson && stored("lesson", "") && !this.#isLeaving) {
      this.notice = { text: t.lessonOver, stays: true };
    }
    if (this.table.view && this.lesson?.paused && !lesson?.paused) {
      this.table.turnAt = null;
      this.#fetchRoom(); // The game's clock stood still.
    }
    this.lesson = lesson;
    this.lessonAt = performance.now();
    store("lesson", lesson?.code);
    this.recall.followLesson(lesson);
    if (!lesson && this.user?.role === "pupil") {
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
      this.notice = { text: event.text, lang: "en", stays: true };
    } else if (event.type === "room.list_changed") {
      this.roomListChanges += 1;
    } else if (event.type === "lesson.changed") {
      // A teacher also hears of the lessons that they teach, where they have no `pupil_name`.
      if (this.user && (event.lesson.pupil_name || event.lesson.code === this.lesson?.code)) {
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
