// Where the round stands, and its controls.

import { store, stored } from "../../core/storage.js";
import { lengthsFor } from "../../study/parts.js";
import { facts, number, t } from "../../text/language.js";
import { d, m } from "../../text/parts.js";
import { roundClock } from "../../views/lesson.js";
import { button, confirm, field } from "../../widgets/controls.js";
import { askFor, choice } from "../../widgets/dialogs.js";
import { el, say } from "../../widgets/dom.js";
import { openProjector } from "./projector_window.js";

/** @import { Desk } from "../desk.js" */

const USUAL_CHECK = 10;
const LONGEST_CHECK = 50;

/** @param {LessonView} lesson */
export function gamesStopping({ tables }) {
  const games = tables.filter(({ over }) => !over).length;
  return games > 0 ? `${d.gamesStop(games)} ` : "";
}

/** Of those who are connected, or have begun. @param {LessonView} lesson */
export function checkProgress({ members, checking }) {
  const takers = members.filter(({ devices, answered }) => devices + answered > 0);
  return { all: takers.length, finished: takers.filter(({ answered }) => answered === checking?.target).length };
}

/** @param {Desk} desk @param {LessonView} lesson */
export function roundStatus(desk, lesson) {
  const { playing, paused, round, checking, tables } = lesson;
  if (playing) {
    const finished = d.finishedOf(number(tables.filter(({ over }) => over).length), number(tables.length));
    return facts((paused ? d.roundPaused : t.round)(number(round)), !lesson.board && finished, roundClock(desk));
  }
  if (checking) {
    const { all, finished } = checkProgress(lesson);
    return paused ? d.checkPaused : d.checkSoFar(number(finished), number(all));
  }
  return round === 0 ? d.startWhenReady : d.roundOver(number(round));
}

/** @param {Desk} desk @param {LessonView} lesson */
function askForCheck(desk, { code, chosen_words: chosen, set_summary: set }) {
  const most = Math.min(chosen ?? set?.size ?? 1, LONGEST_CHECK);
  const style = choice(Object.entries(m.styles), stored("checkStyle", "typing"));
  const size = choice(lengthsFor(most), chosen ? most : Math.min(most, USUAL_CHECK));
  askFor(
    d.recallCheck,
    [el("p", {}, d.checkMeans), field(m.answerBy, style), field(m.howManyWords, size)],
    d.startCheck,
    () => {
      store("checkStyle", style.value);
      return desk.link.call("lesson.check", {
        code,
        style: /** @type {AnswerStyle} */ (style.value),
        size: Number(size.value),
      });
    },
  );
}

/** Empty if ending the check cuts nobody short. @param {Desk} desk */
export function checksStopping({ lesson }) {
  const { all, finished } = lesson?.checking ? checkProgress(lesson) : { all: 0, finished: 0 };
  return finished < all ? `${d.checkUnfinished(all - finished)} ` : "";
}

/** Asks first if it cuts anyone's check short. @param {Desk} desk @param {() => unknown} action */
function afterCheck(desk, action) {
  const warning = checksStopping(desk).trim();
  return warning ? confirm(d.endCheckNow, warning, d.endCheck, action) : action();
}

/** @param {Desk} desk */
function askForBoard(desk) {
  confirm(d.teamBoard, d.teamBoardMeans, t.start, () => {
    openProjector(desk);
    return desk.ask("lesson.board", { code: desk.lesson?.code, names: t.teams.slice(0, 2) });
  });
}

/** @param {Desk} desk */
export function roundBar(desk) {
  const about = () => ({ code: desk.lesson?.code });
  const toggle = (/** @type {"muted" | "paused"} */ name) =>
    button("", () => desk.ask("lesson.configure", { ...about(), [name]: !desk.lesson?.[name] }));
  function askToEnd() {
    const consequence = desk.lesson ? gamesStopping(desk.lesson) + d.soFarCounts : "";
    confirm(d.endRoundNow, consequence, d.endRound, () => desk.ask("lesson.end_round", about()));
  }
  const status = el("p", "grow status-line");
  const [mute, pause] = [toggle("muted"), toggle("paused")];
  const check = button(`${d.recallCheck}…`, () => desk.lesson && askForCheck(desk, desk.lesson));
  const endCheck = button(d.endCheck, () => afterCheck(desk, () => desk.ask("lesson.end_check", about())));
  const marks = button(d.seeMarks, () => desk.go(`reports/${desk.lesson?.code}/checks`));
  const board = button(`${d.teamBoard}…`, () => askForBoard(desk));
  const end = button(d.endRound, askToEnd);
  const start = button("", () => afterCheck(desk, () => desk.ask("lesson.round", about())));
  const tick = () => say(status, desk.lesson ? roundStatus(desk, desk.lesson) : "");

  function refresh() {
    const { lesson } = desk;
    if (lesson) {
      say(mute, lesson.muted ? d.unmuteAll : d.muteAll);
      say(pause, lesson.paused ? d.resume : d.pauseAll);
      say(start, lesson.playing ? d.seatTheFree : d.startRound(number(lesson.round + 1)));
      const hasDevices = lesson.members.some(({ devices }) => devices > 0);
      end.hidden = !lesson.playing;
      pause.hidden = !lesson.playing && !lesson.checking && !lesson.paused;
      check.hidden = lesson.playing || Boolean(lesson.checking) || !hasDevices;
      endCheck.hidden = !lesson.checking;
      marks.hidden = !lesson.checking || desk.path.startsWith("projector");
      board.hidden = lesson.playing || Boolean(lesson.checking);
      start.hidden = lesson.playing && Boolean(lesson.board);
      mute.hidden = !hasDevices;
      start.disabled = !lesson.members.some(({ devices, game }) => devices > 0 && !game);
      start.classList.toggle("primary", !lesson.playing && !start.disabled);
      pause.classList.toggle("primary", lesson.paused);
    }
    tick();
  }
  const controls = el("div", "buttons", mute, pause, board, check, marks, endCheck, end, start);
  return { node: el("section", { class: "round-bar", "aria-label": d.theRound }, status, controls), refresh, tick };
}
