// The lesson's pupils, and what the teacher can do about each.

import { facts, isolated, number, t } from "../../text/language.js";
import { d, p, r } from "../../text/parts.js";
import { confirm, field } from "../../widgets/controls.js";
import { askFor, askForText, choice, offerActions } from "../../widgets/dialogs.js";
import { el, fill, say } from "../../widgets/dom.js";
import { keyedList } from "../../widgets/keyed_list.js";
import { byName, named } from "../../widgets/records.js";

/** @import { Desk } from "../desk.js" */

/** @type {Activity[]} */
const BY_URGENCY = ["stuck", "away", "absent", "waiting", "finished", "playing"];

/** @param {Activity} [activity] */
export const needsHelp = (activity) => activity === "stuck" || activity === "away";

/** @param {LessonView} lesson @param {Member} member */
const isRemoved = ({ removed }, { id }) => removed.some((each) => each.id === id);

/** Absent pupils come first, as a guest is most likely one of them. @param {Desk} desk @param {LessonView} lesson @param {Member} guest */
function askToMerge(desk, { code, members }, guest) {
  const isHere = (/** @type {Member} */ { activity }) => Number(activity !== "absent");
  const pupils = members
    .filter((each) => each.in_class)
    .sort((one, other) => isHere(one) - isHere(other) || byName(one, other));
  const who = choice(
    pupils.map(({ id, name }) => [id, name]),
    guest.namesake,
  );
  askFor(d.whoIs(isolated(guest.name)), [field(r.pupil, who, d.mergeMeans)], d.merge, () =>
    desk.link.call("lesson.merge", { code, guest: guest.id, pupil: who.value }),
  );
}

/** @param {Desk} desk @param {LessonView} lesson @param {Member} member */
function offerHelp(desk, lesson, member) {
  const about = { code: lesson.code, pupil: member.id };
  if (isRemoved(lesson, member)) {
    const readmit = async () =>
      (await desk.ask("lesson.readmit", about)) && desk.tell(d.mayJoinAgain(isolated(member.name)));
    offerActions(member.name, [d.letBackIn, readmit]);
    return;
  }
  /** @type {import("../../widgets/dialogs.js").Action[]} */
  const moves = t.teams
    .slice(0, lesson.teams)
    .map(
      (name, team) => team !== member.team && [d.moveTo(name), () => desk.ask("lesson.set_team", { ...about, team })],
    );
  const rename = (/** @type {string} */ name) => desk.link.call("lesson.rename", { ...about, name });
  const consequence = member.in_class ? d.pupilRemoved : d.guestRemoved;
  const remove = () => desk.ask("lesson.remove", about);
  offerActions(
    member.name,
    !member.in_class && lesson.class !== undefined && [`${d.isAPupil}…`, () => askToMerge(desk, lesson, member)],
    member.game !== undefined && [d.watchTheirGame, () => desk.go(`live/${member.game}`)],
    member.game !== undefined && [d.takeOver, () => desk.ask("lesson.take_over", about)],
    !member.game &&
      lesson.playing &&
      !lesson.board &&
      member.devices > 0 && [d.playComputer, () => desk.ask("lesson.play", about)],
    ...moves,
    [`${d.rename}…`, () => askForText(d.rename, d.name, member.name, d.rename, rename)],
    [`${p.remove}…`, () => confirm(p.removeWho(isolated(member.name)), consequence, p.remove, remove)],
  );
}

/** @param {LessonView} lesson @param {Member} member */
function stateOf(lesson, member) {
  const { activity, devices, answered, right, nearly, namesake } = member;
  const pupil = lesson.members.find(({ id }) => id === namesake);
  if (isRemoved(lesson, member)) {
    return d.removed;
  }
  if (lesson.checking && devices + answered > 0) {
    const marks = facts(
      d.rightOf(number(right - nearly), number(answered)),
      nearly > 0 && t.nearlyRight(number(nearly)),
    );
    return answered === 0 ? d.noAnswerYet : marks;
  }
  if (pupil && !needsHelp(activity)) {
    return d.mayBe(isolated(pupil.name));
  }
  return d.activities[activity] + (devices > 1 ? ` (×${devices})` : "");
}

/** @param {LessonView} lesson */
function summaryOf({ members, check }) {
  if (check !== undefined) {
    return d.count(d.begunCheck, number(members.filter(({ answered }) => answered > 0).length));
  }
  const counts = BY_URGENCY.map((activity) => {
    const count = members.filter((each) => each.activity === activity).length;
    return count > 0 && d.count(d.activities[activity], number(count)).replaceAll(" ", "\u00a0");
  });
  return facts(...counts) || d.nobodyYet;
}

/** Those who need help come first. The others stay in order of their names, so that they are easy to find. @param {Desk} desk */
export function memberPanel(desk) {
  const summary = el("p", "caption");
  const list = el("ul", "members");
  const show = keyedList(list, (/** @type {() => Member & {state: string, isRemoved: boolean}} */ current) => {
    const entry = el("button", { type: "button", click: () => desk.lesson && offerHelp(desk, desk.lesson, current()) });
    function draw() {
      const { name, state, points, activity, namesake, team, isRemoved: isOut } = current();
      entry.disabled = activity === "absent" && !isOut;
      entry.classList.toggle("attention", needsHelp(activity) || namesake !== undefined);
      const badge =
        team !== undefined &&
        el("span", {
          class: "team-dot",
          "data-team": team,
          role: "img",
          "aria-label": t.teams[team],
          title: t.teams[team],
        });
      const score = el("span", "points", number(points), el("span", "unseen", ` ${t.pairs(points).split(/\s/).pop()}`));
      fill(entry, badge, named(name), " ", el("span", "state", state), " ", score);
    }
    return { node: el("li", {}, entry), draw };
  });

  /** @param {LessonView} lesson */
  function refresh(lesson) {
    const rank = (/** @type {Member} */ { activity, namesake }) => (needsHelp(activity) || namesake ? 0 : 1);
    const members = [
      ...lesson.members,
      ...lesson.removed.filter(({ id }) => !lesson.members.some((each) => each.id === id)),
    ].sort((one, other) => rank(one) - rank(other) || byName(one, other));
    say(summary, summaryOf(lesson));
    show(
      members.map((member) => ({ ...member, state: stateOf(lesson, member), isRemoved: isRemoved(lesson, member) })),
    );
  }
  return {
    node: el("section", "panel member-panel", el("div", {}, el("h2", {}, r.parts.pupils), summary), list),
    refresh,
  };
}
