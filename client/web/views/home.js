// Today's study, and choosing a game or joining someone else's.

import { isLessonCode, pupilCodeIn, tidyCode } from "../core/codes.js";
import { BOARDS, openRoom, opponents } from "../core/new_game.js";
import { stored } from "../core/storage.js";
import { assignmentsPanel } from "../study/assignments.js";
import { Shelf } from "../study/shelf.js";
import { askToday, todayPanel } from "../study/today.js";
import { facts, setName, t } from "../text/language.js";
import { p } from "../text/parts.js";
import { button, codeInput, field, form, offer, panel, title } from "../widgets/controls.js";
import { el, fill, whenChanged } from "../widgets/dom.js";
import { samples } from "../widgets/samples.js";
import { firstWordsPanel, pictureLanguages } from "./first_words.js";
import { lookButton } from "./look_button.js";
import { askForPartner } from "./partner.js";
import { rememberedSelect, wordChoices } from "./word_choices.js";

/** @import { Session } from "../core/session.js" */
/** @import { Opponent } from "../core/new_game.js" */

const ROOMS_LISTED = 8;
const TINTS = { words: "violet", pictures: "pink", numbers: "blue" };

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
      fill(rooms, ...open.map(tile));
      rooms.hidden = open.length === 0;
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
    [["", p.noLanguage], ...pictureLanguages()],
    stored("pictureNames", ""),
  );
  const words = wordChoices(session);
  const look = lookButton(session);
  const today = todayPanel(session);
  const assignments = assignmentsPanel(session);
  const join = joinPanel(session);

  /** @param {{mode: Mode, set?: string, pairs?: number}} game */
  function play(game) {
    const open = (partner = /** @type {SignedIn | undefined} */ (undefined)) =>
      openRoom(session, /** @type {Opponent} */ (opponent.value), game, partner);
    return opponent.value === "beside" ? askForPartner(session, open) : open();
  }

  /** @param {Mode} mode @param {HTMLElement} sample @param {() => object} choices @param {Node[]} fields */
  function modePanel(mode, sample, choices, ...fields) {
    const start = () => play({ mode, ...choices() });
    sample.addEventListener("click", start); // The keyboard has the button.
    return el(
      "section",
      { class: `panel mode ${mode} ${TINTS[mode]}`, "aria-label": t.modes[mode] },
      el("div", "heading", el("div", "grow", el("h2", {}, t.modes[mode]), el("p", "muted", t.aims[mode])), sample),
      ...(mode === "words"
        ? [button(t.play, start, "primary go"), ...fields]
        : [...fields, button(t.play, start, "primary")]),
    );
  }

  const node = el(
    "div",
    "stack",
    assignments.node,
    el("div", "heading", el("div", "grow", title(t.whatToPlay)), look.node, field(t.opponent, opponent)),
    el(
      "div",
      "home",
      modePanel("words", words.sample, words.chosen, ...words.fields),
      today.node,
      firstWordsPanel(session),
      modePanel("pictures", samples("pictures"), () => ({}), field(p.sayTheNames, names)),
      modePanel("numbers", samples("numbers"), () => ({ pairs: Number(board.value) }), field(t.board, board)),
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
    refresh() {
      look.refresh();
      look.node.hidden = Boolean(session.user?.avatar);
      return Promise.all([load(), assignments.refresh(), join.refresh()]);
    },
    tick: () => [load(), assignments.tick()],
  };
}
