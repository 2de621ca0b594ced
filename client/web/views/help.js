// The rules, and the way to the manual.

import { language, t } from "../text/language.js";
import { p } from "../text/parts.js";
import { button, showDialog } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";
import { samples } from "../widgets/samples.js";

export function showHelp() {
  const manual = el("a", { href: "manual/README.md", target: "_blank", hreflang: "en" }, p.readManual);
  const dialog = showDialog(
    p.howToPlay,
    samples("words"),
    el("ol", "rules", ...[p.ruleTurn, p.rulePair, p.ruleMiss, p.ruleWin].map((rule) => el("li", {}, rule))),
    el("p", "muted", p.ruleKinder),
    el("p", "muted", p.ruleKeys),
    el("p", {}, manual, language !== "en" && ` ${p.manualInEnglish}`),
    button(t.close, () => dialog.close(), "primary"),
  );
}
