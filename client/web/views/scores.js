// The server's high scores, a table at a time. It opens on the table of the player's last finished game.

import { BOARDS, LEVELS, opponents } from "../core/new_game.js";
import { stored } from "../core/storage.js";
import { Shelf } from "../study/shelf.js";
import { capitalised, languageName, t } from "../text/language.js";
import { p } from "../text/parts.js";
import { field, offer, tickBox, title } from "../widgets/controls.js";
import { el, fill, whenChanged } from "../widgets/dom.js";
import { scoreList } from "../widgets/ranking.js";

/** A game that was given up has no score, so this many are looked through. */
const RECENT_GAMES = 20;

/** @param {import("../core/session.js").Session} session @returns {import("./choose.js").View} */
export function scoresView(session) {
  const mode = offer(el("select", { change: () => changeMode() }), Object.entries(t.modes));
  const [language, board, opponent, showing] = [0, 1, 2, 3].map(() => el("select", { change: load }));
  offer(opponent, opponents(), stored("opponent", ""));
  const languageField = field(t.wordLanguage, language);
  const showingField = field(p.cardsShow, offer(showing, Object.entries(p.showings)));
  const twoBacks = el("input", { checked: stored("twoBacks", false), change: load });
  const twoBacksField = tickBox(p.twoBacks, twoBacks);
  const list = el("div", { "aria-live": "polite" });
  const chosenMode = () => /** @type {Mode} */ (mode.value);

  /** @param {number} [played] A board that may not be among the usual ones. */
  function changeMode(played) {
    const usual = BOARDS[chosenMode()];
    const sizes = [...new Set([...usual, played ?? usual[0]])].sort((a, b) => a - b);
    offer(
      board,
      sizes.map((pairs) => [pairs, t.pairs(pairs)]),
      played ?? (chosenMode() === "words" ? sizes.at(-1) : sizes[0]),
    );
    twoBacksField.hidden = showingField.hidden = languageField.hidden = chosenMode() !== "words";
    return load();
  }

  async function load() {
    const level = LEVELS.find((each) => each === opponent.value);
    /** @type {ScoreTable} */
    const table = {
      mode: chosenMode(),
      language: (!languageField.hidden && language.value) || undefined,
      pairs: Number(board.value),
      kind: level ? "computer" : opponent.value === "solo" ? "solo" : "duel",
      level,
      showing: showingField.hidden ? undefined : /** @type {Showing} */ (showing.value),
      two_backs: !twoBacksField.hidden && twoBacks.checked,
    };
    const reply = await session.ask("scores.top", table);
    fill(list, reply && scoreList(table, reply.scores, (row) => row.user === session.user?.id));
  }

  async function open() {
    const [shelf, history] = await Promise.all([
      Shelf.load(session),
      session.ask("history.list", { limit: RECENT_GAMES }),
    ]);
    const last = history?.games.find((game) => game.reason === "finished" && !game.copied_from);
    const languages = new Map(shelf.languages());
    if (last?.language) {
      languages.set(last.language, capitalised(languageName(last.language))); // Its set may be gone, or private.
    }
    offer(language, [...languages], last?.language ?? stored("learning", ""));
    if (last) {
      mode.value = last.mode;
      opponent.value = last.level ?? (last.kind === "solo" ? "solo" : "friend");
    }
    await changeMode(last?.pairs);
  }

  const refresh = whenChanged(
    () => session.arrivals,
    () => (language.length === 0 ? open() : load()),
  );
  const node = el(
    "div",
    "stack medium",
    title(t.highScores),
    el(
      "div",
      "panel",
      el(
        "div",
        "fields",
        field(t.game, mode),
        languageField,
        showingField,
        field(t.board, board),
        field(t.opponent, opponent),
      ),
      twoBacksField,
      list,
    ),
  );
  return { node, refresh };
}
