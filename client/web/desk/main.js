// Starts the teacher's desk, and keeps it showing what its state says.

import { wakeSounds } from "../sound/sounds.js";
import { findVoices, wakeSpeech } from "../sound/speech.js";
import { language, t, useLanguage } from "../text/language.js";
import { announcer } from "../widgets/announcer.js";
import { el, fill, whenChanged } from "../widgets/dom.js";
import { languageSwitch, notices } from "../widgets/frame.js";
import { ignoreRepeatedPresses } from "../widgets/repeats.js";
import { deskBar } from "./bar.js";
import { viewFor } from "./choose.js";
import { Desk } from "./desk.js";

const TICK_MS = 250;

await useLanguage();
const desk = new Desk(refreshSoon);
const main = el("main");
const [bar, news, footer] = [deskBar(desk), notices(desk), languageSwitch(desk)];
/** @type {import("../views/choose.js").View | undefined} */
let view;
let isRefreshDue = false;

const changeView = whenChanged(
  () => [viewFor(desk), language],
  () => {
    const { name, make } = viewFor(desk);
    document.title = `Pairlez · ${t.desk}`;
    document.body.dataset.view = `desk-${name}`;
    desk.stopWatching();
    view = make();
    fill(main, view.node);
    scrollTo(0, 0);
  },
);

/** Once for all that one message changes. */
function refreshSoon() {
  if (!isRefreshDue) {
    isRefreshDue = true;
    queueMicrotask(() => {
      isRefreshDue = false;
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
addEventListener("popstate", () => desk.noticeAddress());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("online", () => desk.link.check());
addEventListener("storage", ({ key, newValue }) => key === "pairlez.token" && !newValue && desk.link.check());
document.addEventListener("visibilitychange", () => !document.hidden && desk.link.check());
setInterval(() => view?.tick?.(), TICK_MS);
findVoices(refreshSoon);
desk.noticeAddress();
desk.link.open();
