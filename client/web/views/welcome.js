// The way in: a name or a pupil's code, and the code of a room or a lesson.

import { isLessonCode, tidyCode } from "../core/codes.js";
import { store, stored } from "../core/storage.js";
import { t } from "../text/language.js";
import { button, codeInput, field, form, title } from "../widgets/controls.js";
import { el, say } from "../widgets/dom.js";
import { samples } from "./home.js";

/** @param {import("../core/session.js").Session} session @returns {import("./choose.js").View} */
export function welcomeView(session) {
  const name = el("input", { autocomplete: "nickname", dir: "auto", value: session.user?.name ?? stored("name", "") });
  const code = codeInput(session.invitation);
  const ownCode = codeInput();
  const ownCodeField = field(t.pupilCode, ownCode, t.pupilCodeHint);
  const heading = title("");
  const go = el("button", "primary");
  const cancel = button(t.cancel, () => session.finishEntering(), "quiet");
  const useAccount = button(t.useAccount, () => session.go("account"), "quiet");

  async function enter() {
    const [typedName, place] = [name.value.trim(), tidyCode(code.value)];
    const isPupil = isLessonCode(place) && ownCode.value.trim() !== "";
    if (!isPupil && !typedName) {
      name.focus();
      return t.nameNeeded;
    }
    session.isEntering = true;
    if (isPupil) {
      await session.admit(await session.link.call("auth.pupil", { lesson: place, code: ownCode.value }));
    } else {
      if (session.user?.name !== typedName || session.user.role === "pupil") {
        await session.admit(await session.link.call("auth.guest", { name: typedName }));
        store("name", typedName);
      }
      if (place) {
        await session.join(place);
      }
    }
    session.finishEntering();
  }

  function refresh() {
    const place = tidyCode(code.value);
    const invited = isLessonCode(place) ? t.joinLesson : t.joinRoom;
    say(heading, place && place === session.invitation ? invited(place) : t.welcome);
    say(go, place ? t.join : t.start);
    ownCodeField.hidden = !isLessonCode(place);
    cancel.hidden = !session.user;
    useAccount.hidden = !cancel.hidden;
  }
  code.addEventListener("input", refresh);

  const codeField = field(t.gameCode, code, session.invitation ? "" : t.ifYouHaveOne);
  const nameField = field(t.yourName, name);
  const node = el(
    "div",
    "narrow",
    samples("words"),
    el(
      "div",
      "panel",
      heading,
      form(enter, session.invitation ? [nameField, ownCodeField, codeField] : [nameField, codeField, ownCodeField], go),
      cancel,
      isSecureContext && useAccount,
    ),
  );
  return { node, refresh };
}
