// Which view the session's state calls for. Views never navigate; they send requests.

import { t } from "../text/language.js";
import { title } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";
import { useStyle } from "../widgets/styles.js";
import { gameView } from "./game.js";
import { fetchWhole, later } from "./later.js";
import { lessonView } from "./lesson.js";
import { slipView } from "./slip.js";
import { summaryView } from "./summary.js";
import { welcomeView } from "./welcome.js";

/**
 * @typedef {object} View
 * @property {HTMLElement} node
 * @property {() => unknown} [refresh] Called whenever the session changes.
 * @property {() => void} [tick] Called a few times a second, for clocks.
 */

/** The views that a pupil does not need to join a lesson and play. */
const LATER = {
  play: async () => (await import("./home.js")).homeView,
  account: async () => (await import("./account.js")).accountView,
  formerGuest: async () => (await import("./former_guest.js")).formerGuestView,
  room: async () => (await import("./room.js")).roomView,
  results: async () => (await import("./results.js")).resultsView,
  sets: async () => (await import("../sets/view.js")).fetchSetsView(),
  scores: async () => (await import("./scores.js")).scoresView,
  recall: async () => (await import("./recall.js")).recallView,
  sitting: async () => (await import("./sitting.js")).sittingView,
  study: async () => (await import("./study.js")).studyView,
  progress: async () => (await Promise.all([import("./progress.js"), useStyle("progress")]))[0].progressView,
};

/** @import { Session } from "../core/session.js" */

/**
 * For a view that is about something.
 * @template {unknown[]} T
 * @param {Session} session @param {() => Promise<(session: Session, ...about: T) => View>} fetchView @param {T} about
 */
const laterWith = (session, fetchView, ...about) =>
  later(session, () => fetchView().then((make) => () => make(session, ...about)));

/** Its results are fetched meanwhile, as a host may stop serving the page. @param {Session} session @param {GameView} view */
function startGame(session, view) {
  if (!session.table.room?.lesson) {
    fetchWhole(LATER.results).catch(() => {});
  }
  return gameView(session, view);
}

/**
 * @param {Session} session
 * @returns {{name: string, of?: string, make: () => View}} A view is kept for as long as `name` and `of` stay the same.
 */
export function viewFor(session) {
  const {
    user,
    lesson,
    entrance: { invitation, slip, openings, isEntering },
    formerGuest: { waiting: guest },
    page,
    recall,
    sitting,
    summary,
    table: { room, game, view, result },
  } = session;
  if (summary) {
    return { name: "summary", make: () => summaryView(session, summary) };
  }
  if (!session.hasStarted) {
    return { name: "connecting", make: () => ({ node: el("div", "connecting", title(t.connecting)) }) };
  }
  if (slip) {
    return { name: "slip", of: String(openings), make: () => slipView(session) };
  }
  if (!user || invitation || isEntering) {
    return page === "account"
      ? { name: "login", make: () => later(session, LATER.account) }
      : { name: "welcome", of: `${invitation} ${openings}`, make: () => welcomeView(session) };
  }
  if (guest) {
    return { name: "former-guest", make: () => laterWith(session, LATER.formerGuest, guest) };
  }
  if (view) {
    return { name: "game", of: view.id, make: () => startGame(session, view) };
  }
  if (sitting.isShowing && !recall.isAsking && !lesson?.paused) {
    return { name: "sitting", of: user.id, make: () => later(session, LATER.sitting) };
  }
  if (recall.run) {
    return { name: "recall", of: recall.run.check, make: () => later(session, LATER.recall) };
  }
  if (lesson) {
    return { name: "lesson", of: lesson.code, make: () => lessonView(session) };
  }
  if (game && result) {
    return { name: "results", of: game.id, make: () => laterWith(session, LATER.results, game, result) };
  }
  if (room) {
    return { name: "room", of: room.code, make: () => laterWith(session, LATER.room, room) };
  }
  return { name: page, of: `${user.id} ${user.role}`, make: () => later(session, LATER[page]) };
}
