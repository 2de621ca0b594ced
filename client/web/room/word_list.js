// The room's words, which their owner may change, and the other player too if the owner agrees.

import { canSpeak } from "../sound/speech.js";
import { capitalised, isolated, languageName, primarySubtag, setName, t } from "../text/language.js";
import { p } from "../text/parts.js";
import { button } from "../widgets/controls.js";
import { el, fill, say, whenChanged } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { listenButton, word } from "../widgets/words.js";
import { jointEditingBar, mayEdit } from "./joint_editing.js";
import { pairForm } from "./pair_form.js";

/** A set may have 20,000 pairs, which is more than a phone lays out at once. */
const WORDS_AT_A_TIME = 100;

/** @param {WordSet} set @param {((pair: WordPair) => void) | false} edit */
function wordTable(set, edit) {
  const rows = el("tbody");
  const more = button(t.moreWords, addRows);
  const editCell = (/** @type {WordPair} */ pair) =>
    edit &&
    el(
      "td",
      "edit",
      el(
        "button",
        {
          type: "button",
          class: "icon listen",
          "aria-label": p.editPair(isolated(pair.term)),
          click: () => edit(pair),
        },
        icon("pencil"),
      ),
    );
  function addRows() {
    for (const pair of set.pairs.slice(rows.children.length, rows.children.length + WORDS_AT_A_TIME)) {
      const sides = [
        { text: pair.term, lang: set.from },
        { text: pair.translation, lang: set.to },
      ];
      const learnt = sides[primarySubtag(set.to) === set.language ? 1 : 0];
      rows.append(
        el(
          "tr",
          {},
          ...sides.map((side) => el("td", {}, side === learnt && listenButton(side), word(side))),
          editCell(pair),
        ),
      );
    }
    more.hidden = rows.children.length === set.pairs.length;
  }
  addRows();
  const heads = [set.from, set.to].map((tag) => el("th", { scope: "col" }, capitalised(languageName(tag))));
  return [el("table", {}, el("thead", {}, el("tr", {}, ...heads, edit && el("td", "edit"))), rows), more];
}

/** @param {import("../core/session.js").Session} session @param {() => RoomView} room */
export function wordList(session, room) {
  const [name, list, editor] = [el("h2"), el("div", "stack"), el("div")];
  const bar = jointEditingBar(session, room);
  const node = el("section", "panel", name, editor, list);
  /** @type {ReturnType<typeof pairForm> | undefined} */
  let form;

  // The form outlives changes to the words, so that the other player's do not wipe what is being typed.
  const showForm = whenChanged(
    () => [room().set_summary?.id, room().set_summary?.from, room().set_summary?.to],
    () => {
      const set = room().set_summary;
      form = set && pairForm(session, set);
      fill(editor, form?.node);
    },
  );
  const showWords = whenChanged(
    () => [
      room().set_summary,
      session.arrivals,
      canSpeak(room().set_summary?.language ?? ""),
      mayEdit(session, room()),
    ],
    async () => {
      const summary = room().set_summary;
      const reply = summary && (await session.ask("sets.get", { set: summary.id }, ["not_found"]));
      editor.hidden = !mayEdit(session, room());
      say(name, reply ? isolated(setName(reply.set)) : "");
      fill(list, ...(reply ? wordTable(reply.set, !editor.hidden && ((pair) => form?.edit(pair))) : []));
      node.hidden = !reply;
    },
  );
  return { node, bar: bar.node, refresh: () => Promise.all([bar.refresh(), showForm(), showWords()]) };
}
