// A pupil between games: the last result, what comes next, and the standings.

import { isAnything } from "../core/former_guest.js";
import { isBorrowed } from "../core/storage.js";
import { duration, facts, inWords, isolated, number, setName, t } from "../text/language.js";
import { drawing } from "../widgets/avatar.js";
import { button, confirm, panel, title } from "../widgets/controls.js";
import { el, fill, say, whenChanged } from "../widgets/dom.js";
import { ranking } from "../widgets/ranking.js";
import { wordTiles } from "../widgets/words.js";
import { lookButton } from "./look_button.js";
import { circumstances, hasWonAlone, headline, wordsMet } from "./outcome.js";

/** @import { Session } from "../core/session.js" */

/** Empty unless a round with a time limit is on. @param {Pick<Session, "lesson" | "lessonAt">} session */
export function roundClock({ lesson, lessonAt }) {
  if (!lesson?.playing || lesson.round_left_ms === undefined) {
    return "";
  }
  return t.roundEnds(duration(lesson.round_left_ms - (lesson.paused ? 0 : performance.now() - lessonAt)));
}

/** The server names only the upper half, and tells each of the others their own place. @param {LessonView} lesson */
function standingsPanel({ standings, standing, team_standings: teams, team, round, pupil_name: name }) {
  const pupils = standing && !standings.some((row) => row.name === name) ? [...standings, standing] : standings;
  const lists = [
    round > 0 ? teams.map((row) => ({ ...row, name: t.teams[row.team], isOwn: row.team === team })) : [],
    pupils.map((row) => ({ ...row, isOwn: row.name === name })),
  ].filter((rows) => rows.length > 0);
  return (
    lists.length > 0 &&
    panel(t.standings, ...lists.map((rows) => ranking(rows.map((row) => ({ ...row, figure: t.pairs(row.points) })))))
  );
}

/** @param {Session} session */
async function todaysWords(session) {
  const words = (await session.ask("lesson.words", {}, ["not_found"]))?.words;
  const study = () =>
    session.sitting.start({ mode: "practice", set: session.lesson?.set, words: words?.map(({ word }) => word) });
  return words && panel(t.todaysWords, button(t.studyThem, study), wordTiles(words));
}

/** It comes from the lesson, and so outlives a restart and a seat that was taken over. @param {LessonResult} result */
function scoreOf({ points, other_points: others, opponent }) {
  return others === undefined
    ? t.youFound(t.pairs(points))
    : t.bothFound(t.pairs(points), opponent ? isolated(opponent) : t.computer, number(others));
}

/** A guest is signed out with it, and so loses what they have. @param {Session} session */
async function askToLeave(session) {
  const isGuest = session.user?.role === "guest" && isBorrowed();
  const belongings = isGuest ? await session.ask("account.belongings") : undefined;
  if (belongings !== null) {
    const consequence = belongings && isAnything(belongings) ? t.guestLoses(inWords(belongings)) : t.comeBack;
    confirm(t.leaveLesson, consequence, t.leave, () => session.leave());
  }
}

/** @param {Session} session @returns {import("./choose.js").View} */
export function lessonView(session) {
  const { table } = session;
  const heading = title("");
  const [summary, about] = [el("p", "muted"), el("p", "caption")];
  const next = el("p", { class: "next", role: "status" });
  const play = button(t.playComputer, () => session.ask("lesson.play"), "primary");
  const [standings, words, today, prize] = [el("div"), el("div"), el("div"), el("div")];
  const look = lookButton(session);
  const hasWon = () => table.result?.game === session.lesson?.last_game && hasWonAlone(table.game, table.result);
  const showPrize = whenChanged(hasWon, () => fill(prize, drawing(hasWon() ? "trophy" : "pair")));

  const showStandings = whenChanged(
    () => [session.lesson?.standings, session.lesson?.standing, session.lesson?.team_standings],
    () => fill(standings, session.lesson && standingsPanel(session.lesson)),
  );
  const showWords = whenChanged(
    () => [session.lesson?.last_game, session.arrivals],
    async () => {
      const { last_game: id, set_summary: set } = session.lesson ?? {};
      fill(words, id && (await wordsMet(session, { id, set })));
    },
  );
  const showToday = whenChanged(
    () => [session.lesson?.words_version, session.arrivals],
    async () => fill(today, Boolean(session.lesson?.chosen_words) && (await todaysWords(session))),
  );

  function tick() {
    const { lesson } = session;
    if (lesson) {
      say(
        about,
        facts(
          t.lesson(lesson.code),
          lesson.teacher,
          lesson.class_name,
          lesson.team !== undefined && t.teams[lesson.team],
          lesson.round > 0 && t.round(number(lesson.round)),
          roundClock(session),
        ),
      );
    }
  }

  function refresh() {
    const { lesson } = session;
    const { game, result } = table;
    if (!lesson) {
      return;
    }
    const isDecided = game && result && result.game === lesson.last_game && result.reason !== "stopped";
    const otherwise = lesson.last_result ? scoreOf(lesson.last_result) : t.hello(isolated(lesson.pupil_name ?? ""));
    say(heading, isDecided ? headline(game, result) : otherwise);
    say(summary, isDecided ? circumstances(game, result) : facts(lesson.set_summary && setName(lesson.set_summary)));
    const duringRound = lesson.may_play ? t.roundIsOn : t.waitForOthers;
    say(next, lesson.paused ? t.paused : lesson.playing ? duringRound : t.waitForRound);
    play.hidden = !lesson.may_play;
    look.node.hidden = today.hidden = words.hidden = lesson.paused || lesson.check !== undefined;
    [showPrize, look.refresh, showStandings, showWords, showToday, tick].forEach((show) => show());
  }

  const node = el(
    "div",
    "stack medium",
    el("div", "panel yellow centred", about, prize, el("div", {}, heading, summary), next, play, look.node),
    standings,
    words,
    today,
    button(t.leaveLesson, () => askToLeave(session), "quiet"),
  );
  return { node, refresh, tick };
}
