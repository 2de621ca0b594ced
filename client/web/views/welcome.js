// The way in: a name or a pupil's code, and the code of a room or a lesson.

import { isLessonCode, pupilCodeIn, tidyCode } from "../core/codes.js";
import { stored } from "../core/storage.js";
import { t } from "../text/language.js";
import { drawing } from "../widgets/avatar.js";
import { button, codeInput, exactInput, field, form, title } from "../widgets/controls.js";
import { el, say } from "../widgets/dom.js";

/** @param {import("../core/session.js").Session} session @returns {import("./choose.js").View} */
export function welcomeView(session) {
  const { entrance } = session;
  // The browser must not offer what the last person typed.
  const name = exactInput({ dir: "auto", autocapitalize: "words", value: session.user?.name });
  const code = codeInput(entrance.invitation);
  const ownCode = codeInput();
  const ownCodeField = field(t.pupilCode, ownCode, t.pupilCodeHint);
  /** @type {LessonPeekOk | null} What the lesson asks for, once that is known. */
  let door = null;
  let hasNoCode = false;
  const noCode = button(
    t.noCode,
    () => {
      hasNoCode = true;
      refresh();
      name.focus();
    },
    "quiet",
  );
  const wantsCode = () => Boolean(door?.takes_codes) && !hasNoCode;
  const heading = title("");
  const go = el("button", "primary go");
  const cancel = button(t.cancel, () => entrance.cancel(), "quiet");
  const useAccount = button(t.useAccount, () => session.go("account"), "quiet");
  const isForRoom = () => tidyCode(code.value) === entrance.invitation && code.value !== "" && !entrance.asksWhoIsThere;

  /** As a name, the whole class would see it. */
  function moveCodeFromName() {
    const misplaced = pupilCodeIn(name.value);
    if (misplaced) {
      ownCode.value ||= misplaced;
      name.value = "";
      refresh();
    }
  }

  /** A class's pupil who gave a name would become a guest, and be marked absent. */
  async function knock() {
    const place = tidyCode(code.value);
    door = isLessonCode(place) ? await session.link.call("lesson.peek", { code: place }).catch(() => null) : null;
    panel.hidden = false;
    refresh();
  }

  async function enter() {
    moveCodeFromName();
    const [typedName, typedCode, place] = [name.value.trim(), ownCode.value.trim(), tidyCode(code.value)];
    if (!typedCode && !door) {
      await knock();
    }
    if (!typedCode && wantsCode()) {
      ownCode.focus();
      return t.codeFirst;
    }
    if (typedCode && !isForRoom()) {
      return entrance.asPupil(typedCode, place || undefined);
    }
    if (typedName) {
      return entrance.asGuest(typedName, place);
    }
    name.focus();
    return typedCode ? t.codeIsSecret : t.nameNeeded;
  }

  function refresh() {
    const place = tidyCode(code.value);
    const invited = isLessonCode(place) ? t.joinLesson : t.joinRoom;
    const greeting = place && place === entrance.invitation ? invited(place) : t.welcome;
    say(heading, door?.is_assignment ? t.yourAssignment : greeting);
    const [label, , hint] = ownCodeField.children;
    say(label, wantsCode() ? t.ownCode : t.pupilCode);
    say(hint, wantsCode() ? t.onYourSlip : t.pupilCodeHint);
    nameField.hidden = wantsCode();
    noCode.hidden = !wantsCode() || !door?.takes_names;
    say(go, place || ownCode.value ? t.join : t.start);
    ownCodeField.hidden = isForRoom();
    cancel.hidden = !stored("token", "");
    useAccount.hidden = Boolean(session.user) || wantsCode();
  }
  code.addEventListener("input", () => (door = null));
  [code, ownCode].forEach((input) => input.addEventListener("input", refresh));

  const codeField = field(t.gameCode, code, entrance.invitation ? "" : t.ifYouHaveOne);
  const nameField = field(t.yourName, name);
  const panel = el(
    "div",
    "panel",
    heading,
    form(enter, [nameField, ownCodeField, codeField], go),
    el("div", "buttons", noCode, useAccount, cancel),
  );
  if (isLessonCode(entrance.invitation)) {
    panel.hidden = true; // Or it would change under a finger.
    knock().then(() => heading.focus());
  }
  const node = el("div", "narrow", drawing("pair"), panel);
  return { node, refresh };
}
