// The player's place in a recall check. It is stored, so that a reload asks nothing twice.

import { t } from "../text/language.js";
import { playerClock } from "./clock.js";
import { store, stored } from "./storage.js";

/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Run
 * @property {string} user
 * @property {string} [game]
 * @property {string} [exercise] The teacher's check or test that this is.
 * @property {string} [check] The same with the user's id, if it is a lesson's.
 * @property {AnswerStyle} [style] If the teacher has decided it.
 * @property {string} [room] Where the player was when it began.
 * @property {Question[]} questions
 * @property {number} [skip] How many of the game's or the exercise's words came before these.
 * @property {number} [more] How many come after them.
 * @property {(Marked & {given: string})[]} answers
 * @property {number} at The question that is showing; past the last, the summary is.
 */

export class Recall {
  /** @type {Run | null} */
  run = null;
  /** The lesson's check that is on, if any. */
  #check = "";
  #isAnswering = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Whether a question is showing, and not the summary. */
  get isAsking() {
    return this.run !== null && this.run.at < this.run.questions.length;
  }

  /** @param {string} user */
  restore(user) {
    const run = stored("recall", /** @type {Run | null} */ (null));
    this.run = run?.user === user ? run : null;
  }

  /** @param {ReviewStart} words @param {string} [check] */
  async start(words, check) {
    const reply = await this.#session.ask("review.start", words);
    const user = this.#session.user;
    if (!reply || !user || (check && check !== this.#check)) {
      return;
    }
    if (check) {
      store("check", check);
    }
    if (reply.questions.length === 0) {
      this.#session.tell(check ? null : { text: t.nothingToCheck });
    } else {
      const { questions, more, style, answered: skip = words.skip } = reply;
      const [{ game, exercise }, room] = [words, this.#session.table.room?.code];
      this.#keep({ user: user.id, game, exercise, style, skip, more, check, room, questions, answers: [], at: 0 });
    }
  }

  /** Begins each of the teacher's checks once, and ends it when they do. @param {LessonView | null} lesson */
  followLesson(lesson) {
    const before = this.#check;
    const check = lesson?.checking ? `${lesson.checking.id} ${this.#session.user?.id}` : "";
    this.#check = check;
    if (this.run?.check && this.run.check !== check) {
      this.end();
    }
    if (check && check !== stored("check", "") && (check !== before || !this.#session.isConnected)) {
      this.start({ exercise: lesson?.checking?.id }, check);
    }
  }

  /** A new game or room ends the player's own check, whose answers are saved. @param {Session["table"]} table */
  followTable({ view, room }) {
    if (this.run && !this.run.check && (view || (room && room.code !== this.run.room))) {
      this.end();
    }
  }

  /** @param {AnswerStyle} style @param {string} answer Empty if they do not know. */
  async answer(style, answer) {
    const run = this.run;
    if (!run || run.answers.length > run.at || this.#isAnswering) {
      return;
    }
    this.#isAnswering = true;
    const marked = await this.#session.ask("review.answer", {
      word: run.questions[run.at].word,
      game: run.game,
      exercise: run.exercise,
      style,
      answer,
      ...playerClock(),
    });
    this.#isAnswering = false;
    if (marked && this.run === run) {
      this.#keep({ ...run, answers: [...run.answers, { ...marked, given: answer }] });
    } else if (this.run === run && run.exercise && !run.check && this.#session.isConnected) {
      this.end(); // The test has been closed or changed. The server has kept the answers so far.
    }
  }

  /** "I was right", about the answer that is showing. */
  async overrule() {
    const run = this.run;
    const answer = run?.answers[run.at];
    const marked = answer && (await this.#session.ask("review.overrule", { word: run.questions[run.at].word }));
    if (marked && this.run === run) {
      this.#keep({ ...run, answers: [...run.answers.slice(0, -1), { ...marked, given: answer.given }] });
    }
  }

  next() {
    this.#keep(this.run && { ...this.run, at: this.run.answers.length });
  }

  end() {
    this.#keep(null);
  }

  /** @param {Run | null} run */
  #keep(run) {
    this.run = run;
    store("recall", run);
    this.#session.changed();
  }
}
