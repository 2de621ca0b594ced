// Starts the page, and keeps it showing what the session says.

import { commentOn } from "./board/commentary.js";
import { Session } from "./core/session.js";
import { wakeSounds } from "./sound/sounds.js";
import { findVoices, stopSpeaking } from "./sound/speech.js";
import { volume } from "./sound/volume.js";
import { language, useLanguage } from "./text/language.js";
import { viewFor } from "./views/choose.js";
import { announcer } from "./widgets/announcer.js";
import { el, fill, whenChanged } from "./widgets/dom.js";
import { languageSwitch, notices, topBar } from "./widgets/frame.js";

const TICK_MS = 250;

useLanguage();
const session = new Session(refreshSoon, (event) => commentOn(event, session.table));
const main = el("main");
const bar = topBar(session, () => viewFor(session).name === session.page);
const news = notices(session);
const footer = languageSwitch(session);
/** @type {import("./views/choose.js").View | undefined} */
let view;
let isRefreshDue = false;

const changeView = whenChanged(
  () => [viewFor(session), language],
  () => {
    const { name, make } = viewFor(session);
    document.body.dataset.view = name;
    view = make();
    fill(main, view.node);
    view.refresh?.();
    scrollTo(0, 0);
    if (!main.contains(document.activeElement) && !footer.node.contains(document.activeElement)) {
      main.querySelector("h1")?.focus(); // A screen reader then says where the player is.
    }
  },
);

/** What was being said is dropped when the teacher steps in, and when the page has missed something. */
const hush = whenChanged(
  () => [session.lesson?.muted, session.lesson?.paused, session.arrivals],
  () => {
    volume.isMutedByTeacher = Boolean(session.lesson?.muted);
    stopSpeaking();
    announcer.replaceChildren();
  },
);

/** Once for all that one message changes. */
function refreshSoon() {
  if (!isRefreshDue) {
    isRefreshDue = true;
    queueMicrotask(() => {
      isRefreshDue = false;
      hush();
      changeView();
      [bar, news, footer, view].forEach((part) => part?.refresh?.());
    });
  }
}

document.body.append(bar.node, news.node, main, footer.node, announcer);
addEventListener("click", wakeSounds);
addEventListener("keydown", wakeSounds);
addEventListener("hashchange", () => session.isConnected && session.followInvitation());
addEventListener("online", () => session.link.check());
document.addEventListener("visibilitychange", () => !document.hidden && session.link.check());
setInterval(() => view?.tick?.(), TICK_MS);
session.link.open();
findVoices(refreshSoon);
refreshSoon();
