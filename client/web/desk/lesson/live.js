// The open lesson, as its teacher sees it.

import { facts, number, setName, t } from "../../text/language.js";
import { d, r } from "../../text/parts.js";
import { button, confirm, title } from "../../widgets/controls.js";
import { el, fill, say } from "../../widgets/dom.js";
import { helpButton, lessonInvitation } from "./invitation.js";
import { memberPanel } from "./members.js";
import { openProjector } from "./projector_window.js";
import { checksStopping, gamesStopping, roundBar } from "./round_bar.js";
import { tableTiles } from "./tables.js";

/** @import { Desk } from "../desk.js" */

/** @param {LessonView} lesson */
export const subjectOf = (lesson) => facts(lesson.class_name, lesson.set_summary && setName(lesson.set_summary));

/** @param {Desk} desk */
function askToClose(desk) {
  const { lesson } = desk;
  if (lesson) {
    const here = lesson.members.filter(({ activity }) => activity !== "absent").length;
    const consequence =
      gamesStopping(lesson) + checksStopping(desk) + (here > 0 ? `${d.signedOut(here)} ` : "") + d.reportStays;
    confirm(d.endLessonNow, consequence, d.endLesson, () => desk.ask("lesson.close", { code: lesson.code }));
  }
}

/** @param {Desk} desk @returns {import("../../views/choose.js").View} */
export function liveView(desk) {
  const code = desk.lesson?.code ?? "";
  const [subject, teams] = [el("p", "muted"), el("ul", "team-scores")];
  const invitation = lessonInvitation(desk, code);
  const tables = tableTiles((game) => (game === desk.lesson?.board ? openProjector(desk) : desk.go(`live/${game}`)));
  const [members, bar] = [memberPanel(desk), roundBar(desk)];
  const commands = el(
    "div",
    "buttons",
    button(d.openProjector, () => openProjector(desk)),
    button(d.presentWords, () => openProjector(desk, "words")),
    button(r.report, () => desk.go(`reports/${code}`)),
    button(d.endLesson, () => askToClose(desk)),
  );

  function refresh() {
    const { lesson } = desk;
    if (lesson) {
      say(
        subject,
        facts(subjectOf(lesson), lesson.chosen_words !== undefined && t.belongings.words(lesson.chosen_words)),
      );
      fill(
        teams,
        ...lesson.team_standings.map(({ team, points }) =>
          el("li", { "data-team": team }, d.count(t.teams[team], number(points))),
        ),
      );
      invitation.node.classList.toggle("small", lesson.tables.length > 0);
      tables.refresh(lesson);
      members.refresh(lesson);
      bar.refresh();
    }
    return invitation.refresh();
  }
  const node = el(
    "div",
    "stack",
    el("div", "heading", el("div", "grow", title(t.lesson(code)), subject), commands),
    bar.node,
    el("div", "live", el("div", "stack", teams, tables.node, invitation.node, helpButton()), members.node),
  );
  return { node, refresh, tick: bar.tick };
}
