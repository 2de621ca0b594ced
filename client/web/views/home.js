// Today's study, and choosing a game or joining someone else's.

import { isLessonCode, pupilCodeIn, tidyCode } from "../core/codes.js";
import { BOARDS, openRoom, opponents } from "../core/new_game.js";
import { store, stored } from "../core/storage.js";
import { assignmentsPanel } from "../study/assignments.js";
import { Shelf } from "../study/shelf.js";
import { askToday, todayPanel } from "../study/today.js";
import { facts, setName, t } from "../text/language.js";
import { p } from "../text/parts.js";
import { button, codeInput, field, form, offer, panel, title } from "../widgets/controls.js";
import { el, fill, whenChanged } from "../widgets/dom.js";
import { samples } from "../widgets/samples.js";
import { firstWordsPanel, pictureLanguages } from "./first_words.js";
import { askForPartner } from "./partner.js";

/** @import { Session } from "../core/session.js" */
/** @import { Opponent } from "../core/new_game.js" */

const ROOMS_LISTED = 8;

/** A list whose choice is kept for the next visit. @param {string} key */
function rememberedSelect(key) {
  const select = el("select", { change: () => store(key, select.value) });
  return select;
}

function wordChoices() {
  const [language, set] = ["learning", "set"].map(rememberedSelect);

  /** @param {Shelf} shelf @param {SetSummary} [studied] It is offered until the player has chosen another. */
  function show(shelf, studied) {
    const offerSets = () => offer(set, shelf.choicesIn(language.value), stored("set", studied?.id));
    offer(language, shelf.languages(), stored("learning", studied?.language));
    language.onchange = offerSets;
    offerSets();
  }
  return { node: el("div", "fields wide", field(t.wordLanguage, language), field(t.wordSet, set)), set, show };
}

/** @param {Session} session */
function joinPanel(session) {
  const code = codeInput();
  code.required = true;
  const rooms = el("ul", "tiles");
  async function join() {
    const [place, pupilCode] = [tidyCode(code.value), pupilCodeIn(code.value)];
    if (pupilCode) {
      session.entrance.takeSlip(pupilCode);
    } else if (isLessonCode(place)) {
      location.hash = place; // As its invitation would, which also asks for a pupil's code.
    } else {
      await session.entrance.joinRoom(place);
    }
  }
  const tile = (/** @type {RoomView} */ room) =>
    el(
      "li",
      {},
      el(
        "span",
        "grow",
        el("bdi", "name", room.players[0]?.name),
        el(
          "span",
          "caption",
          facts(room.set_summary ? setName(room.set_summary) : t.modes[room.mode], t.pairs(room.pairs)),
        ),
      ),
      button(t.join, () => session.ask("room.join", { code: room.code })),
    );

  const refresh = whenChanged(
    () => [session.arrivals, session.roomListChanges],
    async () => {
      const open = (await session.ask("room.list", { watch: true, limit: ROOMS_LISTED }))?.rooms ?? [];
      fill(
        rooms,
        ...open.map(tile),
        open.length === 0 && session.user?.role !== "pupil" && el("li", "muted", t.noRooms),
      );
    },
  );
  const node = panel(t.joinGame, form(join, [field(t.gameCode, code)], el("button", {}, t.join)), rooms);
  node.classList.add("join");
  return { node, refresh };
}

/** @param {Session} session @returns {import("./choose.js").View} */
export function homeView(session) {
  const opponent = offer(rememberedSelect("opponent"), [...opponents(), ["beside", p.beside]], stored("opponent", ""));
  const board = offer(
    rememberedSelect("numbers"),
    BOARDS.numbers.map((pairs) => [pairs, t.cards(2 * pairs)]),
    stored("numbers", ""),
  );
  const names = offer(
    rememberedSelect("pictureNames"),
    [["", p.off], ...pictureLanguages()],
    stored("pictureNames", ""),
  );
  const words = wordChoices();
  const today = todayPanel(session);
  const assignments = assignmentsPanel(session);
  const join = joinPanel(session);

  /** @param {{mode: Mode, set?: string, pairs?: number}} game */
  function play(game) {
    const open = (partner = /** @type {SignedIn | undefined} */ (undefined)) =>
      openRoom(session, /** @type {Opponent} */ (opponent.value), game, partner);
    return opponent.value === "beside" ? askForPartner(session, open) : open();
  }

  /** @param {Mode} mode @param {() => {set?: string, pairs?: number}} choices @param {Node[]} fields */
  const modePanel = (mode, choices, ...fields) =>
    el(
      "section",
      { class: `panel mode ${mode}`, "aria-label": t.modes[mode] },
      el(
        "div",
        "heading",
        el("div", "grow", el("h2", {}, t.modes[mode]), el("p", "muted", t.aims[mode])),
        samples(mode),
      ),
      ...fields,
      button(t.play, () => play({ mode, ...choices() }), "primary"),
    );

  const node = el(
    "div",
    "stack",
    assignments.node,
    today.node,
    el("div", "heading", title(t.whatToPlay), field(t.opponent, opponent)),
    el(
      "div",
      "home",
      modePanel("words", () => ({ set: words.set.value }), words.node),
      firstWordsPanel(session),
      modePanel("pictures", () => ({}), field(p.sayTheNames, names)),
      modePanel("numbers", () => ({ pairs: Number(board.value) }), field(t.board, board)),
      join.node,
    ),
  );
  const load = whenChanged(
    // A tab that is left open overnight has a new day's words.
    () => [session.arrivals, new Date().toDateString()],
    async () => {
      const [shelf, plan] = await Promise.all([Shelf.load(session), askToday(session)]);
      words.show(shelf, plan?.set);
      today.show(shelf, plan);
    },
  );
  return {
    node,
    refresh: () => Promise.all([load(), assignments.refresh(), join.refresh()]),
    tick: () => [load(), assignments.tick()],
  };
}
