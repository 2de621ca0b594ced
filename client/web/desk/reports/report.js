// One lesson's report. The screen shows a part at a time, so that the hardest words can go on the projector without
// anyone's marks. Paper gets them all.

import { Refusal } from "../../core/link.js";
import { explain, facts, number } from "../../text/language.js";
import { button, title } from "../../widgets/controls.js";
import { el, fill, say, whenChanged } from "../../widgets/dom.js";
import { download } from "../../widgets/download.js";
import { moment, oneAtATime, partTabs, scroller } from "../../widgets/records.js";
import { markSheet } from "../marks/sheet.js";
import { askLessons, newsOfLessons } from "./lessons.js";
import { practiseNextTime, wordsToPractise } from "./practice.js";
import { chancedIn, hardestTable, lessonMap, pupilsTable, wordMap, WORDS_MAPPED, WORDS_PRINTED } from "./tables.js";
import { m, r } from "../../text/parts.js";
import { shortTitleOf, subjectOf } from "./wording.js";

/** @import { Desk } from "../desk.js" */

const LESSONS_COMPARED = 10;

/** The class's lessons before this one in which anything was played, oldest first. @param {Desk} desk @param {LessonRow} lesson */
async function askEarlier(desk, lesson) {
  const all = (await askLessons(desk, lesson.class)) ?? [];
  const earlier = all
    .slice(all.findIndex(({ code }) => code === lesson.code) + 1)
    .filter((each) => each.class === lesson.class && each.chances > 0)
    .slice(0, LESSONS_COMPARED - 1)
    .reverse();
  const reports = await Promise.all(earlier.map(({ code }) => desk.ask("lesson.report", { code }, ["forbidden"])));
  return reports.flatMap((report) => report ?? []);
}

/** @param {Desk} desk @param {LessonRow} lesson */
async function exportCsv(desk, lesson) {
  const labels = [r.pupil, r.word, r.translation, r.chances, r.recalls, r.successPercent, r.takenFor, r.wholeClass];
  // Excel takes its separator from the device's language, which need not be the page's.
  const csv = await desk.ask("lesson.export", { code: lesson.code, locale: navigator.language, labels });
  if (csv) {
    download(`${shortTitleOf(lesson)}.csv`, csv.text, "text/csv");
  }
}

/** Its table is replaced inside a box that stays, and so keeps its scrolling. @param {keyof typeof r.parts} name */
function part(name) {
  const [box, notes] = [scroller(r.parts[name]), el("div", "caption")];
  const node = el("section", `report-part ${name}`, el("h2", {}, r.parts[name]), box, notes);
  /** @param {HTMLElement | false} table @param {string} otherwise @param {(HTMLElement | false)[]} remarks */
  function show(table, otherwise, ...remarks) {
    fill(box, table || el("p", "nothing muted", otherwise));
    fill(notes, ...(table ? remarks : []));
  }
  return { node, show };
}

/** @param {Desk} desk @param {string} code @returns {import("../../views/choose.js").View} */
export function reportPage(desk, code) {
  /** @type {LessonReportOk} */
  let report;
  /** @type {{arrivals: number, reports: LessonReportOk[]} | undefined} */
  let earlier;
  let isBusy = false;
  /** @param {string} label @param {() => unknown} action @param {string} [look] */
  const command = (label, action, look) =>
    button(
      label,
      async () => {
        if (!isBusy) {
          isBusy = true;
          await Promise.resolve(action()).finally(() => (isBusy = false));
        }
      },
      look,
    );
  const heading = title(r.report);
  const about = el("p", "muted");
  const practise = command(r.practise, () => practiseNextTime(desk, report), "primary");
  const csv = command(r.exportCsv, () => exportCsv(desk, report.lesson));
  const commands = el(
    "div",
    { class: "buttons off-paper", hidden: true },
    practise,
    csv,
    button(r.print, () => print()),
  );
  const parts = {
    words: part("words"),
    pupils: part("pupils"),
    checks: part("checks"),
    map: part("map"),
    lessons: part("lessons"),
  };
  const tabs = partTabs(r.report, r.parts, (name) => desk.go(`reports/${code}/${name}`));
  const body = el("div", { class: "panel", hidden: true }, tabs.node, ...Object.values(parts).map(({ node }) => node));

  function draw(/** @type {LessonReportOk[]} */ before) {
    const { lesson } = report;
    const remark = (/** @type {string} */ text, look = "") => el("p", look, text);
    const words = chancedIn(report).length;
    const cutAt = (/** @type {number} */ most, /** @type {string} */ look) =>
      words > most && remark(r.hardestOnly(number(most), number(words)), look);
    const wereDropped = lesson.chances > 0 && words === 0;
    const noWords = wereDropped ? r.wordsDropped : lesson.open ? r.tooEarly : r.nothingPlayed;
    say(heading, subjectOf(lesson));
    const recalled = lesson.chances > 0 && r.recalled(number(lesson.recalls), number(lesson.chances));
    say(about, facts(moment(lesson.created_at), r.pupils(lesson.attended), recalled, lesson.open && r.stillOpen));
    parts.words.show(hardestTable(report), words > 0 ? r.noneMissed : noWords, remark(r.chanceMeans));
    parts.pupils.show(pupilsTable(report), r.noPupils);
    const checks = report.checks.map((sheet) => markSheet(desk, sheet, reload, true));
    parts.checks.show(checks.length > 0 && el("div", "checks", ...checks.reverse()), m.noChecks);
    parts.checks.node.classList.toggle("off-paper", checks.length === 0);
    const cuts = [cutAt(WORDS_MAPPED, "off-paper"), cutAt(WORDS_PRINTED, "on-paper")];
    parts.map.show(wordMap(report), noWords, remark(r.mapMeans), ...cuts);
    parts.lessons.show(lessonMap([...before, report]), noWords, remark(r.lessonsMean));
    parts.lessons.node.classList.toggle("off-paper", before.length === 0);
    practise.hidden = wordsToPractise(report).length < 2;
    csv.hidden = report.words.length === 0;
    body.hidden = commands.hidden = false;
  }

  async function load() {
    try {
      report = await desk.link.call("lesson.report", { code });
    } catch (error) {
      // What was shown stays through a lost link.
      if (!(error instanceof Refusal && error.code === "disconnected")) {
        say(heading, r.report);
        say(about, explain(error));
        body.hidden = commands.hidden = true;
      }
      return;
    }
    if (earlier?.arrivals !== desk.arrivals) {
      earlier = { arrivals: desk.arrivals, reports: await askEarlier(desk, report.lesson) };
    }
    draw(earlier.reports);
  }

  const reload = oneAtATime(load);
  const follow = whenChanged(() => newsOfLessons(desk), reload);
  const back = button(r.allReports, () => desk.go("reports"), "quiet up off-paper");
  return {
    node: el("div", "stack report", el("div", "heading", el("div", "grow", back, heading, about), commands), body),
    refresh() {
      const chosen = tabs.mark(desk.path.split("/")[2]);
      Object.entries(parts).forEach(([name, { node }]) => node.classList.toggle("on-paper", name !== chosen));
      return follow();
    },
  };
}
