// What the class sees. It follows the lesson, unless the address names a stage: "projector/words". It shows nobody's
// code or marks.

import { t } from "../../text/language.js";
import { d } from "../../text/parts.js";
import { button, title } from "../../widgets/controls.js";
import { el, fill, say, whenChanged } from "../../widgets/dom.js";
import { partTabs } from "../../widgets/records.js";
import { subjectOf } from "../lesson/live.js";
import { roundBar } from "../lesson/round_bar.js";
import { boardStage } from "./board.js";
import { joinStage } from "./join.js";
import { checkStage, podiumStage, roundStage } from "./scores.js";
import { wordsStage } from "./words.js";

/** @import { Desk } from "../desk.js" */
/** @import { View } from "../../views/choose.js" */

const STAGES = {
  join: joinStage,
  words: wordsStage,
  round: roundStage,
  board: boardStage,
  podium: podiumStage,
  check: checkStage,
};

/** @param {Desk} desk @returns {keyof typeof STAGES} */
function stageOf({ lesson, path }) {
  const named = path.split("/")[1];
  if (named === "join" || named === "words") {
    return named;
  }
  if (lesson?.playing) {
    return lesson.board ? "board" : "round";
  }
  return lesson?.checking ? "check" : lesson?.round ? "podium" : "join";
}

function fullScreenButton() {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.body.parentElement?.requestFullscreen();
  return document.fullscreenEnabled && button(d.fullScreen, toggle, "quiet");
}

/** @param {Desk} desk @returns {View} */
export function projectorView(desk) {
  const back = !opener && el("a", { class: "aside", href: "#/" }, d.toDesk);
  if (!desk.lesson) {
    return { node: el("div", "connecting stack", title(d.noLessonOpen), el("p", {}, d.nextShowsHere), back) };
  }
  const [heading, holder, bar] = [title(""), el("div", "stage"), roundBar(desk)];
  const tabs = partTabs(d.onProjector, d.stages, (name) =>
    desk.go(name === "scores" ? "projector" : `projector/${name}`, { replace: true }),
  );
  /** @type {View | undefined} */
  let stage;
  const changeStage = whenChanged(
    () => [stageOf(desk), desk.lesson?.board],
    () => {
      desk.stopWatching();
      stage = STAGES[stageOf(desk)](desk);
      holder.dataset.stage = stageOf(desk);
      fill(holder, stage.node);
    },
  );
  // The words must not stay up through a round or a check.
  const turn = () => [desk.lesson?.round, desk.lesson?.check].join();
  let lastTurn = turn();

  function refresh() {
    if (lastTurn !== turn() && (desk.lesson?.playing || desk.lesson?.checking)) {
      desk.go("projector", { replace: true });
    }
    lastTurn = turn();
    say(heading, desk.lesson ? subjectOf(desk.lesson) || t.lesson(desk.lesson.code) : "");
    changeStage();
    tabs.mark(["join", "words"].find((name) => name === stageOf(desk)) ?? "scores");
    bar.refresh();
    return stage?.refresh?.();
  }
  const head = el("div", "heading", heading, tabs.node, el("div", "buttons", back, fullScreenButton()));
  return {
    node: el("div", "projector", head, holder, bar.node),
    refresh,
    tick: () => [stage, bar].forEach((part) => part?.tick?.()),
  };
}
