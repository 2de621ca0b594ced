// Logging in, signing up and signing out.

import { explain, t } from "../text/language.js";
import { button, confirm, field, form, title } from "../widgets/controls.js";
import { el } from "../widgets/dom.js";

/** @import { Session } from "../core/session.js" */

/** @param {Session} session */
function passwordForm(session) {
  const name = el("input", { autocomplete: "username", dir: "auto", required: true, value: session.user?.name });
  const password = el("input", { type: "password", autocomplete: "current-password", required: true });
  const signUp = el("button", {}, t.signUp);

  /** @param {SubmitEvent} event */
  async function submit({ submitter }) {
    const request = submitter === signUp ? "auth.signup" : "auth.login";
    await session.admit(await session.link.call(request, { name: name.value, password: password.value }));
    const { invitation } = session;
    session.finishEntering();
    if (invitation) {
      await session.join(invitation).catch((error) => session.tell({ text: explain(error), stays: true }));
      session.changed();
    }
  }
  return form(
    submit,
    [field(t.yourName, name), field(t.password, password, t.signUpHint)],
    el("button", "primary", t.logIn),
    signUp,
  );
}

/** @param {Session} session @returns {import("./choose.js").View} */
export function accountView(session) {
  const { user } = session;
  if (!user) {
    return {
      node: el(
        "div",
        "narrow",
        el(
          "div",
          "panel",
          title(t.useAccount),
          passwordForm(session),
          button(t.back, () => session.go("play"), "quiet"),
        ),
      ),
    };
  }
  const isGuest = user.role === "guest";
  const signOut = () => session.signOut();
  return {
    node: el(
      "div",
      "narrow",
      el(
        "div",
        "panel",
        title(user.name),
        el("p", "muted", isGuest ? t.asGuest : t.asMember),
        button(t.signOut, isGuest ? () => confirm(t.signOut, t.guestIsLost, t.signOut, signOut) : signOut),
      ),
      // A secure context is HTTPS or loopback. Anywhere else the network could read a password.
      isGuest && isSecureContext && el("div", "panel", el("h2", {}, t.useAccount), passwordForm(session)),
    ),
  };
}
