// The sets that a player can choose from, and how much of each they know.

import { capitalised, facts, language, languageName, number, primarySubtag, setName } from "../text/language.js";
import { s } from "../text/parts.js";
import { el } from "../widgets/dom.js";

/** @import { Session } from "../core/session.js" */

/** @param {SetProgress} progress */
export const learntOf = ({ learnt, set }) => s.learntOf(learnt, number(set.size));

/** Every language has the same built-in sets, and a closed list hides its headings. @param {SetSummary} set */
const fullName = (set) => (set.builtin ? `${setName(set)} (${languageName(set.language)})` : setName(set));

export class Shelf {
  /** @param {SetSummary[]} sets @param {SetProgress[]} used */
  constructor(sets, used) {
    this.progress = new Map(used.map((each) => [each.set.id, each]));
    // One that was begun in another language of the page is not in this one's list.
    this.sets = new Map([...sets, ...used.map(({ set }) => set)].map((set) => [set.id, set]));
  }

  /** @param {Pick<Session, "ask" | "user">} session */
  static async load(session) {
    const used = session.ask("study.progress", {}, ["unknown_type"]);
    /** @type {SetSummary[]} */
    const sets = [];
    /** @type {string | undefined} */
    let after;
    do {
      const page = await session.ask("sets.list", { after, known: language === "en" ? undefined : language });
      // An admin is sent everyone's private sets too.
      sets.push(...(page?.sets ?? []).filter((set) => !set.private || set.owner === session.user?.id));
      after = page?.next;
    } while (after);
    return new Shelf(sets, (await used)?.sets ?? []);
  }

  /** Tags and names. The likeliest comes first: English, unless the page is in it, and the page's own language last. */
  languages() {
    const rank = (/** @type {string} */ tag) => (primarySubtag(tag) === language ? 2 : tag === "en" ? 0 : 1);
    return [...new Set([...this.sets.values()].map((set) => set.language))]
      .sort((one, other) => rank(one) - rank(other))
      .map((tag) => /** @type {[string, string]} */ ([tag, capitalised(languageName(tag))]));
  }

  /** Ids and captions. @param {string} tag @param {(set: SetSummary) => string} nameOf @returns {[string, string][]} */
  choicesIn(tag, nameOf = setName) {
    return [...this.sets.values()]
      .filter((set) => set.language === tag)
      .map((set) => {
        const progress = this.progress.get(set.id);
        return [set.id, facts(nameOf(set), progress ? learntOf(progress) : s.words(set.size))];
      });
  }

  /**
   * Fills a list with every set, under its language.
   * @param {HTMLSelectElement} select @param {(string | undefined)[]} wanted The first that is there is chosen.
   */
  offer(select, ...wanted) {
    select.replaceChildren(
      ...this.languages().map(([tag, label]) =>
        el(
          "optgroup",
          { label },
          ...this.choicesIn(tag, fullName).map(([value, caption]) => el("option", { value }, caption)),
        ),
      ),
    );
    select.value = wanted.find((id) => id && this.sets.has(id)) ?? select.value;
    return select;
  }
}
