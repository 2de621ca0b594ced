// What surrounds every view: the bar, the notices and the choice of language.

import { LANGUAGES, language, t, useLanguage } from "../text/language.js";
import { avatar } from "./avatar.js";
import { button, offer } from "./controls.js";
import { el, fill, whenChanged } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Session } from "../core/session.js" */
/** @typedef {Pick<Session, "link" | "notice" | "changed"> & {tell: (notice: null) => void}} Framed A session, or the desk. */

const NOTICE_MS = 7000;

/**
 * @param {Session} session @param {() => boolean} isFree Whether the player may go from page to page.
 * @param {() => unknown} showHelp
 */
export function topBar(session, isFree, showHelp) {
  const node = el("header", "bar");
  /** @param {Session["page"]} page @param {import("./dom.js").Child[]} label */
  const tab = (page, ...label) =>
    el(
      "button",
      {
        type: "button",
        class: page === "account" ? "tab account" : "tab",
        "aria-current": session.page === page && "page",
        click: () => session.go(page),
      },
      ...label,
    );
  const refresh = whenChanged(
    () => [isFree(), session.page, session.user, language],
    () => {
      const name = session.user?.name ?? "";
      const teaches = ["teacher", "admin"].includes(session.user?.role ?? "");
      fill(
        node,
        el("span", "brand", "Pairlez"),
        isFree() &&
          el(
            "nav",
            "pages",
            tab("play", t.play),
            tab("study", t.study),
            session.user?.role !== "pupil" && tab("sets", t.sets),
            tab("progress", t.progress),
            tab("scores", t.highScores),
          ),
        el(
          "div",
          "personal",
          isFree() && teaches && el("a", { class: "tab", href: "desk" }, t.desk),
          button(t.help, showHelp, "tab"),
          isFree() &&
            tab(
              "account",
              el("span", "unseen", `${t.account} `),
              el("bdi", {}, name),
              session.user && avatar(session.user),
            ),
        ),
      );
    },
  );
  return { node, refresh };
}

/** @param {Framed} session */
export function notices(session) {
  const linkNews = el("div", { role: "status" });
  const message = el("div", { role: "alert" });
  let timer = 0;

  const showLink = whenChanged(
    () => [session.link.state, language],
    () => {
      const { state } = session.link;
      fill(
        linkNews,
        state === "lost" && el("div", "notice warning", el("p", {}, t.unreachable)),
        state === "dismissed" &&
          el(
            "div",
            "notice warning",
            el("p", {}, t.dismissed),
            button(t.reconnect, () => session.link.open()),
          ),
      );
    },
  );
  const showMessage = whenChanged(
    () => session.notice,
    () => {
      const { notice } = session;
      const dismiss = () => session.tell(null);
      clearTimeout(timer);
      timer = notice && !notice.stays ? setTimeout(dismiss, NOTICE_MS) : 0;
      fill(
        message,
        notice &&
          el(
            "div",
            "notice",
            el("p", { lang: notice.lang, dir: "auto" }, notice.text),
            el("button", { type: "button", class: "icon", "aria-label": t.close, click: dismiss }, icon("close")),
          ),
      );
    },
  );
  return {
    node: el("div", "notices", linkNews, message),
    refresh: () => [showLink, showMessage].forEach((show) => show()),
  };
}

/** @param {Framed} session */
export function languageSwitch(session) {
  const select = el("select", {
    change: async () => {
      await useLanguage(select.value).catch(() => (select.value = language));
      session.changed();
    },
  });
  offer(select, Object.entries(LANGUAGES), language);
  for (const option of select.options) {
    option.lang = option.value;
  }
  return { node: el("footer", {}, select), refresh: () => select.setAttribute("aria-label", t.language) };
}
