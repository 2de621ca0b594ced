// What the learner knows: of each set, and word by word.

import { store } from "../core/storage.js";
import { comingPanel } from "../progress/coming.js";
import { askGames, pastGamesPanel } from "../progress/past_games.js";
import { pairOf, wordList } from "../progress/word_list.js";
import { marksPanel } from "../study/assignments.js";
import { practise, stageBar } from "../study/parts.js";
import { learntOf } from "../study/shelf.js";
import { capitalised, facts, languageName, number, percent, setName, t } from "../text/language.js";
import { s } from "../text/parts.js";
import { button, panel, title } from "../widgets/controls.js";
import { el, fill, whenChanged } from "../widgets/dom.js";

/** @import { Session } from "../core/session.js" */

const HARDEST_LISTED = 5;

/** With every page of its words. @param {Session} session */
async function askStatistics(session) {
  const first = await session.ask("stats.get");
  for (let after = first?.next; first && after;) {
    const page = await session.ask("stats.get", { after });
    if (!page) {
      return null;
    }
    first.words.push(...page.words);
    after = page.next;
  }
  return first;
}

/** @param {Session} session @param {SetProgress[]} sets */
function setsPanel(session, sets) {
  const row = (/** @type {SetProgress} */ progress) => {
    const { set, due } = progress;
    const study = () => {
      store("studySet", set.id);
      session.go("study");
    };
    return el(
      "li",
      {},
      el(
        "div",
        "heading",
        el(
          "span",
          "grow",
          el("strong", {}, setName(set)),
          el(
            "span",
            "caption",
            facts(capitalised(languageName(set.language)), learntOf(progress), due > 0 && s.due(due)),
          ),
        ),
        el("button", { type: "button", "aria-label": `${t.study} ${setName(set)}`, click: study }, t.study),
      ),
      stageBar(progress),
    );
  };
  return sets.length > 0 && panel(s.yourSets, el("ul", "sets", ...sets.map(row)), el("p", "caption", s.learntMeans));
}

/** @param {Session} session @param {WordRow[]} words */
function hardestPanel(session, words) {
  const hardest = words
    .filter((row) => row.hardness && !row.suspended && !row.removed)
    .sort((one, other) => (other.hardness ?? 0) - (one.hardness ?? 0))
    .slice(0, HARDEST_LISTED);
  const tile = (/** @type {WordRow} */ row) => {
    const { wrong_answers: wrong = 0, answers = 0, chances, recalls } = row;
    const misses = facts(
      wrong > 0 && s.wrongAnswers(wrong, number(answers)),
      chances > recalls && s.gameMisses(chances - recalls),
    );
    return el("li", {}, el("span", "grow", pairOf(row), el("span", "caption", misses)));
  };
  const ids = hardest.flatMap(({ word }) => word ?? []);
  return (
    hardest.length > 0 &&
    panel(
      s.hardest,
      el("ul", "tiles", ...hardest.map(tile)),
      button(s.practiseThese, () => practise(session, ids), "primary"),
    )
  );
}

/** @param {StatsGetOk} statistics */
function gamesPanel({ games, words }) {
  const total = (/** @type {"chances" | "recalls"} */ count) => words.reduce((sum, row) => sum + row[count], 0);
  const figure = (/** @type {string} */ name, /** @type {string} */ value) =>
    el("li", {}, el("span", "grow", name), el("strong", {}, value));
  const hasChances = total("chances") > 0;
  return (
    games > 0 &&
    panel(
      s.wordGames,
      el(
        "ul",
        "tiles",
        figure(s.played, number(games)),
        hasChances && figure(s.cardRecall, percent(total("recalls") / total("chances"))),
      ),
      hasChances && el("p", "caption", s.cardRecallMeans),
    )
  );
}

/** @param {Session} session @returns {import("./choose.js").View} */
export function progressView(session) {
  const [left, right] = [el("div", "stack"), el("div", "stack")];
  const list = wordList(session, load);
  list.node.hidden = true;
  const start = button(s.studyASet, () => session.go("study"), "primary");
  const nothingYet = el("div", { class: "panel centred", hidden: true }, el("p", "muted", s.noProgress), start);

  async function load() {
    const [progress, statistics, due, history, marks] = await Promise.all([
      session.ask("study.progress", {}, ["unknown_type"]),
      askStatistics(session),
      session.ask("review.due"),
      askGames(session),
      marksPanel(session),
    ]);
    if (statistics && due && history) {
      const sets = progress?.sets ?? [];
      fill(left, setsPanel(session, sets), hardestPanel(session, statistics.words));
      fill(right, marks, comingPanel(due.languages), gamesPanel(statistics), pastGamesPanel(session, history, sets));
      list.show(statistics.words);
      nothingYet.hidden = sets.length + statistics.words.length + history.games.length > 0;
    }
  }
  const node = el("div", "stack overview", title(t.progress), nothingYet, el("div", "columns", left, right), list.node);
  return { node, refresh: whenChanged(() => session.arrivals, load) };
}
