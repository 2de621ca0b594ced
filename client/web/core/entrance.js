// The ways in: invitations, names, pupils' codes and passwords. Those that a form waits for reject with a Refusal.
// Whoever enters a lesson signs in for that lesson alone, and the device's own player is left as they were.

import { explain } from "../text/language.js";
import { clearAddress, codeInAddress, markAddressSeen, pageInAddress, slipInAddress } from "./address.js";
import { isLessonCode } from "./codes.js";
import { isAnything } from "./former_guest.js";
import { forgetSeat, keepSeat, reviewSeats } from "./guest_seats.js";
import { Refusal } from "./link.js";
import { lend, store } from "./storage.js";

/** @import { Session } from "./session.js" */

/** @param {unknown} error @param {string} code */
const isRefusal = (error, code) => error instanceof Refusal && error.code === code;

/** @param {string} name */
const plainly = (name) => name.normalize().toLowerCase().replace(/\s+/g, " ");

export class Entrance {
  /** A code that the player has yet to get in with. */
  invitation = "";
  /** @type {{code: string, tries: number, refusal?: Refusal} | null} A pupil's own code. It is never stored. */
  slip = null;
  /** Each opening of a lesson's link gets an empty form, even if it is the same link. */
  openings = 0;
  /** Keeps the way in showing once they have a name, in case the code that they gave with it is wrong. */
  isEntering = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Meanwhile nobody is signed in, as a class shares its devices. */
  get asksWhoIsThere() {
    return isLessonCode(this.invitation) || this.slip !== null;
  }

  /** Call it whenever the address may have changed. A lesson's link takes effect even without the server. */
  noticeAddress() {
    const [session, code, slip] = [this.#session, codeInAddress(), slipInAddress()];
    if (slip) {
      this.takeSlip(slip);
    } else if (isLessonCode(code) || this.asksWhoIsThere) {
      markAddressSeen();
      this.#standAside(isLessonCode(code) ? code : "", null);
    } else if (!code) {
      this.invitation = "";
      session.page = pageInAddress();
      session.changed();
    } else if (session.isConnected) {
      this.followLink();
    }
  }

  /** Signs a pupil in for their lesson, once the device's own player has stood aside. @param {string} code */
  takeSlip(code) {
    clearAddress();
    this.#standAside("", { code, tries: 0 });
  }

  async trySlip() {
    const { slip } = this;
    if (!slip || this.isEntering) {
      return;
    }
    this.isEntering = true;
    try {
      await this.#attend(await this.#session.link.call("auth.pupil", { code: slip.code }));
    } catch (error) {
      if (!(error instanceof Refusal)) {
        throw error;
      }
      if (error.code !== "disconnected") {
        Object.assign(slip, { refusal: error, tries: slip.tries + 1 });
      }
    }
    this.isEntering = false;
    this.#session.changed();
  }

  /** Follows a slip's link or a room's, which both need the server. */
  async followLink() {
    if (this.slip && !this.slip.refusal) {
      await this.trySlip();
    }
    const [session, code] = [this.#session, codeInAddress()];
    if (!code || isLessonCode(code)) {
      return;
    }
    if (session.user && !this.isEntering) {
      this.invitation = "";
      clearAddress();
      await this.#joinRoomOrTell(code);
    } else if (code !== this.invitation) {
      this.invitation = code;
      session.page = "play";
    }
    session.changed();
  }

  /** The room that they are in is left only for one that is there, and never during a game or a lesson. @param {string} code */
  async joinRoom(code) {
    const session = this.#session;
    const before = session.table.room?.code;
    if (code === before) {
      return;
    }
    try {
      await session.link.call("room.join", { code });
    } catch (error) {
      if (!isRefusal(error, "already_seated") || !before || session.table.view || session.lesson) {
        throw error;
      }
      await session.leave();
      await session.link.call("room.join", { code }).catch(async (refusal) => {
        await session.ask("room.join", { code: before }, ["not_found"]);
        throw refusal;
      });
    }
  }

  /** @param {string} name @param {string} place The code of a room or a lesson, or nothing. */
  async asGuest(name, place) {
    const session = this.#session;
    if (isLessonCode(place)) {
      await this.#attendAsGuest(name, place);
      return;
    }
    if (session.user?.name !== name) {
      const guest = await session.link.call("auth.guest", { name });
      this.isEntering = true;
      await session.admit(guest);
    }
    if (place) {
      await this.joinRoom(place);
    }
    this.#finish();
  }

  /** @param {string} code @param {string} [lesson] Without it, the server finds their lesson. */
  async asPupil(code, lesson) {
    await this.#undoFalseStart();
    await this.#attend(await this.#session.link.call("auth.pupil", { lesson, code }));
  }

  /** @param {"auth.login" | "auth.signup"} request @param {string} name @param {string} password */
  async withPassword(request, name, password) {
    const [session, { invitation }] = [this.#session, this];
    // Signing up keeps what a guest has. Logging in does not, and only the guest can count it.
    const guest = request === "auth.login" ? await session.formerGuest.describe() : null;
    const signedIn = await session.link.call(request, { name, password });
    if (isLessonCode(invitation)) {
      await this.#attend(signedIn, invitation);
      return;
    }
    if (guest && isAnything(guest.belongings)) {
      session.formerGuest.keep(guest, signedIn.user);
    }
    await session.admit(signedIn);
    this.#finish();
    if (invitation) {
      await this.#joinRoomOrTell(invitation);
      session.changed();
    }
  }

  /** Back to the device's own player. */
  cancel() {
    const wasAsking = this.asksWhoIsThere;
    this.#finish();
    if (wasAsking) {
      this.#session.startAfresh();
    }
  }

  /** @param {string} name @param {string} lesson */
  async #attendAsGuest(name, lesson) {
    const { link } = this.#session;
    await this.#undoFalseStart();
    const seat = (await reviewSeats()).find(
      (each) => each.lesson === lesson && plainly(each.user.name) === plainly(name),
    );
    const guest = await (seat ? link.call("auth.resume", { token: seat.token }) : link.call("auth.guest", { name }));
    if (!seat) {
      keepSeat(guest.token);
    }
    await this.#attend(guest, lesson);
  }

  /** @param {string} lesson @param {Entrance["slip"]} slip */
  #standAside(lesson, slip) {
    this.invitation = lesson;
    this.slip = slip;
    this.openings += 1;
    this.isEntering = false;
    this.#session.notice = this.#session.summary = null;
    this.#session.startAfresh();
  }

  /** @param {SignedIn} signedIn */
  async #attend(signedIn, lesson = signedIn.lesson ?? "") {
    const session = this.#session;
    if ((signedIn.lesson ?? "") !== lesson) {
      await session.link.call("lesson.join", { code: lesson }).catch(async (error) => {
        if (await session.ask("auth.logout")) {
          forgetSeat(signedIn.token);
        }
        throw error;
      });
    }
    lend();
    store("lesson", lesson);
    await session.admit({ ...signedIn, lesson });
    this.#finish();
  }

  /** A lesson's code with a letter missing is taken for a room's, and has made them the device's own guest. */
  async #undoFalseStart() {
    if (this.isEntering) {
      await this.#session.signOut();
    }
  }

  /** @param {string} code */
  #joinRoomOrTell(code) {
    return this.joinRoom(code).catch((error) => this.#session.tell({ text: explain(error), stays: true }));
  }

  #finish() {
    this.invitation = "";
    this.slip = null;
    this.isEntering = false;
    if (["play", "account"].includes(pageInAddress())) {
      clearAddress();
    }
    this.#session.notice = null;
    this.#session.page = pageInAddress();
    this.#session.changed();
  }
}
