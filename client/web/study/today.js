// Today: one button for what is next, with the day's goal and its settings.

import { playerClock } from "../core/clock.js";
import { stored } from "../core/storage.js";
import { facts, number, setName } from "../text/language.js";
import { s } from "../text/parts.js";
import { button, field, offer, title } from "../widgets/controls.js";
import { el, fill } from "../widgets/dom.js";
import { directionsOf, moreNewButton, offers, playOffer } from "./parts.js";
import { learntOf } from "./shelf.js";

/** @import { Session } from "../core/session.js" */
/** @import { Shelf } from "./shelf.js" */

const NEW_A_DAY = [0, 3, 5, 10, 15, 20, 30, 50];

/** Null from a server that has no studying. @param {Session} session */
export const askToday = (session) => session.ask("study.today", playerClock(), ["unknown_type"]);

/** @param {Today} plan */
export const isWorkLeft = (plan) => plan.due + plan.new_words > 0;

/** @param {Session} session @param {Shelf} shelf */
function firstTime(session, shelf) {
  const set = shelf.offer(el("select"), stored("set", shelf.choicesIn(stored("learning", ""))[0]?.[0] ?? ""));
  return [
    el("div", "grow", title(s.today), el("p", "muted", s.firstTime)),
    el(
      "div",
      "stack",
      field(s.setToLearn, set),
      offers(button(s.startLearning, () => session.sitting.start({ mode: "today", set: set.value }))),
    ),
  ];
}

/** @param {Shelf} shelf @param {Today} plan */
function outlook(shelf, plan) {
  const { set, due, new_words: fresh, answered, goal, streak } = plan;
  const progress = set && shelf.progress.get(set.id);
  const learning = progress?.learning ?? 0;
  const reached = answered >= goal ? s.goalReached(s.words(answered)) : s.goal(number(answered), s.words(goal));
  const rest = answered > 0 ? s.allDone : s.nothingDue;
  return [
    el("div", "heading", title(s.today), streak > 0 && el("p", "streak", s.streak(streak))),
    el("p", "lead", isWorkLeft(plan) ? facts(due > 0 && s.due(due), fresh > 0 && s.newWords(fresh)) : rest),
    goal > 0 && el("progress", { max: goal, value: answered, "aria-label": s.dailyGoal }),
    goal > 0 && el("p", "caption", reached),
    set &&
      el(
        "p",
        "caption",
        facts(setName(set), progress && learntOf(progress), learning > 0 && s.beingLearnt(number(learning))),
      ),
    !plan.has_unstudied && el("p", "caption", set ? s.setBegun : s.noSet),
  ];
}

/** @param {Session} session @param {Today} plan */
function nextSteps(session, plan) {
  const { game, set, answered } = plan;
  if (isWorkLeft(plan)) {
    return offers(button(answered > 0 ? s.carryOn : s.startToday, () => session.sitting.start({ mode: "today" })));
  }
  return offers(
    game && button(s.playThese, () => playOffer(session, game)),
    plan.has_unstudied && moreNewButton(session, { set: set?.id }),
  );
}

/** @param {Shelf} shelf @param {Today} plan @param {(change: StudyConfigure) => void} configure */
function settings(shelf, plan, configure) {
  const set = el("select", { change: () => configure({ set: set.value }) });
  const perDay = el("select", { change: () => configure({ new_per_day: Number(perDay.value) }) });
  const direction = el("select", {
    change: () => configure({ direction: /** @type {StudyDirection} */ (direction.value) }),
  });
  const directionField = field(s.direction, direction);

  /** The lists stay the same elements, and so keep the focus. @param {Today} now */
  function show(now) {
    const counts = [...new Set([...NEW_A_DAY, now.new_per_day])].sort((a, b) => a - b);
    offer(
      perDay,
      counts.map((count) => [count, number(count)]),
      now.new_per_day,
    );
    offer(direction, now.set ? directionsOf(now.set) : [], now.direction);
    directionField.hidden = !now.set;
    set.value = now.set?.id ?? "";
  }
  shelf.offer(set);
  const fields = el("div", "fields", field(s.setToLearn, set), field(s.newPerDay, perDay), directionField);
  return { node: el("details", { open: !plan.set }, el("summary", {}, s.settings), fields), show };
}

/** @param {Session} session */
export function todayPanel(session) {
  const node = el("section", { class: "panel yellow today", "aria-label": s.today, hidden: true });

  /** @param {Shelf} shelf @param {Today | null} plan */
  function show(shelf, plan) {
    node.hidden = !plan;
    if (!plan) {
      return;
    }
    if (!plan.set && plan.due === 0) {
      fill(node, ...firstTime(session, shelf));
      return;
    }
    const [summary, actions] = [el("div", "outlook"), el("div")];
    const options = settings(shelf, plan, async (change) => {
      plan = (await session.ask("study.configure", { ...change, ...playerClock() })) ?? plan;
      plan && draw(plan);
    });
    /** @param {Today} now */
    function draw(now) {
      fill(summary, ...outlook(shelf, now));
      fill(actions, nextSteps(session, now));
      options.show(now);
    }
    draw(plan);
    fill(node, summary, actions, options.node);
  }
  return { node, show };
}
