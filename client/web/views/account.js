// Logging in, signing up and signing out.

import { pupilCodeIn } from "../core/codes.js";
import { isAnything } from "../core/former_guest.js";
import { inWords, t } from "../text/language.js";
import { p } from "../text/parts.js";
import { button, confirm, field, form, title } from "../widgets/controls.js";
import { el, say } from "../widgets/dom.js";
import { secureAddress } from "../widgets/secure_address.js";
import { lookButton } from "./look_button.js";

/** @import { Session } from "../core/session.js" */

/** It does one thing at a time, so that Enter does what its button says. @param {Session} session */
function passwordForm(session) {
  const name = el("input", { autocomplete: "username", dir: "auto", required: true, value: session.user?.name });
  const password = el("input", { type: "password", required: true });
  const passwordField = field(t.password, password, t.signUpHint);
  const go = el("button", "primary");
  const [old, fresh] = [button(p.haveAccount, () => choose(false)), button(p.newHere, () => choose(true))];
  let isNew = false;

  /** @param {boolean} signsUp */
  function choose(signsUp) {
    isNew = signsUp;
    old.setAttribute("aria-pressed", String(!isNew));
    fresh.setAttribute("aria-pressed", String(isNew));
    password.autocomplete = isNew ? "new-password" : "current-password";
    passwordField.querySelector("p")?.toggleAttribute("hidden", !isNew);
    say(go, isNew ? t.signUp : t.logIn);
  }

  async function submit() {
    if (isNew && pupilCodeIn(name.value)) {
      return t.codeIsSecret;
    }
    await session.entrance.withPassword(isNew ? "auth.signup" : "auth.login", name.value, password.value);
  }
  choose(session.user !== null); // A guest's name is filled in, and no account can have it.
  return form(submit, [el("div", "switch", old, fresh), field(t.yourName, name), passwordField], go);
}

/** A secure context is HTTPS or loopback. Anywhere else the network could read a password. @param {Session} session */
const wayIn = (session) =>
  isSecureContext
    ? passwordForm(session)
    : secureAddress(`#${session.entrance.invitation || "/account"}`, session.user && el("p", "muted", p.guestStays));

/** A guest has no way back in, so they are told what they would lose. @param {Session} session */
async function signOutGuest(session) {
  const belongings = await session.ask("account.belongings");
  if (belongings && isAnything(belongings)) {
    confirm(t.signOut, t.guestLoses(inWords(belongings)), t.signOut, () => session.signOut());
  } else if (belongings) {
    await session.signOut();
  }
}

/** @param {Session} session @returns {import("./choose.js").View} */
export function accountView(session) {
  const { user } = session;
  if (!user) {
    const back = button(t.back, () => session.go("play"), "quiet");
    return { node: el("div", "narrow", el("div", "panel", title(t.useAccount), wayIn(session), back)) };
  }
  const isGuest = user.role === "guest";
  const look = lookButton(session);
  return {
    refresh: look.refresh,
    node: el(
      "div",
      "narrow",
      el(
        "div",
        "panel",
        title(user.name),
        el("p", "muted", isGuest ? t.asGuest : user.role === "pupil" ? t.asPupil : t.asMember),
        look.node,
        button(t.signOut, () => (isGuest ? signOutGuest(session) : session.signOut())),
      ),
      isGuest && el("div", "panel", el("h2", {}, t.useAccount), wayIn(session)),
    ),
  };
}
