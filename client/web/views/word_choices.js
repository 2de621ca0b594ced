// The home page's choice of language, set and board, with a pair from that set as its sample.

import { drawFace, fitWords } from "../board/card.js";
import { store, stored } from "../core/storage.js";
import { capitalised, languageName, t } from "../text/language.js";
import { p } from "../text/parts.js";
import { field, offer, tickBox } from "../widgets/controls.js";
import { el, fill } from "../widgets/dom.js";
import { samples } from "../widgets/samples.js";

/** @import { Shelf } from "../study/shelf.js" */

const LARGEST_FETCHED = 1000;
const PAIRS_CONSIDERED = 12;
const LONGEST_SHOWN = 16;

/** A list whose choice is kept for the next visit. @param {string} key */
export function rememberedSelect(key) {
  const select = el("select", { change: () => store(key, select.value) });
  return select;
}

/** @param {WordPair} pair */
const lengthOf = ({ term, translation }) => Math.max(term.length, translation.length);

/** @param {import("../core/session.js").Session} session */
export function wordChoices(session) {
  const [language, set] = ["learning", "set"].map(rememberedSelect);
  const sample = samples("words");
  const twoBacks = el("input", { checked: stored("twoBacks", false), change: showBacks });

  function showBacks() {
    store("twoBacks", twoBacks.checked);
    sample.classList.toggle("two-backs", twoBacks.checked);
  }
  sample.classList.toggle("two-backs", twoBacks.checked);

  /** The names of its languages stand in for words that are too many or too long. @param {SetSummary} [chosen] */
  async function showSample(chosen) {
    const reply =
      chosen && chosen.size <= LARGEST_FETCHED && (await session.ask("sets.get", { set: chosen.id }, ["not_found"]));
    if (chosen?.id !== set.value) {
      return;
    }
    const [shortest] = (reply ? reply.set.pairs.slice(0, PAIRS_CONSIDERED) : []).sort(
      (a, b) => lengthOf(a) - lengthOf(b),
    );
    const [term, translation] =
      shortest && lengthOf(shortest) <= LONGEST_SHOWN
        ? [shortest.term, shortest.translation]
        : [chosen.from, chosen.to].map((tag) => capitalised(languageName(tag)));
    fill(
      sample,
      drawFace({ text: term, lang: chosen.from, side: "term" }),
      drawFace({ text: translation, lang: chosen.to, side: "translation" }),
    );
    requestAnimationFrame(() => fitWords(sample));
  }

  /** @param {Shelf} shelf @param {SetSummary} [studied] It is offered until the player has chosen another. */
  function show(shelf, studied) {
    const followSet = () => showSample(shelf.sets.get(set.value));
    function offerSets() {
      offer(set, shelf.choicesIn(language.value), stored("set", studied?.id));
      followSet();
    }
    offer(language, shelf.languages(), stored("learning", studied?.language));
    language.onchange = offerSets;
    set.onchange = followSet;
    offerSets();
  }
  return {
    fields: [
      el("div", "fields", field(t.wordLanguage, language), field(t.wordSet, set)),
      tickBox(p.twoBacks, twoBacks),
    ],
    chosen: () => ({ set: set.value, two_backs: twoBacks.checked }),
    sample,
    show,
  };
}
