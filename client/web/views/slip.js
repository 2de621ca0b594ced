// A pupil who has opened their slip's link, and is not in a lesson yet.

import { explain, t } from "../text/language.js";
import { drawing } from "../widgets/avatar.js";
import { button, title } from "../widgets/controls.js";
import { el, say } from "../widgets/dom.js";

/** @param {import("../core/session.js").Session} session @returns {import("./choose.js").View} */
export function slipView({ entrance }) {
  const heading = title("");
  const reason = el("p", { role: "status" });
  const again = button(t.tryAgain, () => entrance.trySlip(), "primary");
  const cancel = button(t.cancel, () => entrance.cancel(), "quiet");

  function refresh() {
    const refusal = entrance.slip?.refusal;
    const isEarly = refusal?.message_id === "no_lesson_for_pupil";
    const waiting = (entrance.slip?.tries ?? 0) > 1 ? t.stillNoLesson : t.tryWhenOpen;
    say(heading, !refusal ? t.connecting : isEarly ? t.noLessonYet : t.slipRefused);
    say(reason, !refusal ? "" : isEarly ? waiting : explain(refusal));
  }
  const panel = el("div", "panel", heading, reason, el("div", "buttons", again, cancel));
  return { node: el("div", "narrow", drawing("pair"), panel), refresh };
}
