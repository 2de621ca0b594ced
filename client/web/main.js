// Starts the page, and keeps it showing what the session says.

import { commentOn } from "./board/commentary.js";
import { catchBack } from "./core/address.js";
import { Session } from "./core/session.js";
import { device, stored } from "./core/storage.js";
import { wakeSounds } from "./sound/sounds.js";
import { findVoices, stopSpeaking, wakeSpeech } from "./sound/speech.js";
import { volume } from "./sound/volume.js";
import { language, useLanguage } from "./text/language.js";
import { viewFor } from "./views/choose.js";
import { openLater } from "./views/later.js";
import { announcer } from "./widgets/announcer.js";
import { el, fill, whenChanged } from "./widgets/dom.js";
import { languageSwitch, notices, topBar } from "./widgets/frame.js";
import { ignoreRepeatedPresses } from "./widgets/repeats.js";

const TICK_MS = 250;

await useLanguage();
const session = new Session(refreshSoon, (event) => commentOn(event, session.table));
const main = el("main");
const isFree = () => viewFor(session).name === session.page;
const stayOnBack = () => session.user && !session.entrance.isEntering && !isFree() && catchBack();
const checkLinks = () => [session, session.partner].forEach((each) => each?.link.check());
const bar = topBar(session, isFree, () => openLater(session, async () => (await import("./views/help.js")).showHelp));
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
    stayOnBack();
    if (!main.contains(document.activeElement) && !footer.node.contains(document.activeElement)) {
      main.querySelector("h1")?.focus(); // A screen reader then says where the player is.
    }
  },
);

/** What was being said is dropped when the teacher steps in, and when the page has missed something. */
const hush = whenChanged(
  () => [session.lesson?.muted, session.lesson?.paused, session.arrivals, session.user?.id],
  () => {
    volume.isMutedByTeacher = Boolean(session.lesson?.muted);
    stopSpeaking();
    announcer.replaceChildren();
  },
);

const findPartner = whenChanged(
  () => [session.arrivals, session.table.room?.players.length],
  () =>
    stored("partner", null) &&
    import("./core/partner.js").then(
      ({ restorePartner }) => restorePartner(session),
      () => {},
    ),
);

/** Once for all that one message changes. */
function refreshSoon() {
  if (!isRefreshDue) {
    isRefreshDue = true;
    queueMicrotask(() => {
      isRefreshDue = false;
      document.documentElement.dataset.back = stored("back", "stars");
      hush();
      findPartner();
      changeView();
      [bar, news, footer, view].forEach((part) => part?.refresh?.());
    });
  }
}

document.body.append(bar.node, news.node, main, footer.node, announcer);
ignoreRepeatedPresses();
addEventListener("click", wakeSpeech);
addEventListener("click", wakeSounds);
addEventListener("keydown", wakeSounds);
addEventListener("click", stayOnBack);
// Unlike "hashchange", this comes in Chrome for the same link again too.
addEventListener("popstate", () => session.entrance.noticeAddress());
// A page that Back brings out of the browser's cache may show someone who has left since.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("online", checkLinks);
// Another tab has signed out, perhaps as this tab's player.
addEventListener("storage", ({ key, newValue }) => key === "pairlez.token" && !newValue && checkLinks());
document.addEventListener("visibilitychange", () => !document.hidden && checkLinks());
setInterval(() => view?.tick?.(), TICK_MS);
device.set("name", undefined); // Version 0.1.0 kept the last guest's.
session.entrance.noticeAddress();
if (!session.entrance.asksWhoIsThere) {
  session.link.open();
}
findVoices(refreshSoon);
refreshSoon();
