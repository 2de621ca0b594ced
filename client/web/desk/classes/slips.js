// Slips to print: "slips/CLASS" has one for each pupil, and "slips/CLASS/ID,ID" only for those.

import { publicAddresses, shortAddress } from "../../core/public_address.js";
import { facts, isolated, t } from "../../text/language.js";
import { d, r } from "../../text/parts.js";
import { button, title } from "../../widgets/controls.js";
import { el, fill, say, whenChanged } from "../../widgets/dom.js";
import { qrImage } from "../../widgets/qr.js";
import { named } from "../../widgets/records.js";
import { shownCode } from "./register.js";

/** @param {SchoolClass} own @param {Pupil} pupil @param {string} [address] @param {QrSquare} [square] */
const slip = (own, { name, code }, address, square) =>
  el(
    "li",
    {},
    square && qrImage(square.rows, d.slipQr(isolated(name))),
    el(
      "div",
      {},
      el("p", "caption", facts("Pairlez", own.name)),
      el("p", "pupil", named(name)),
      el("code", {}, shownCode(code)),
      address && el("p", {}, shortAddress(address)),
      el("p", "caption", d.keepItSecret),
    ),
  );

/** @param {import("../desk.js").Desk} desk @returns {import("../../views/choose.js").View} */
export function slipsView(desk) {
  const [, ofClass, only] = desk.path.split("/");
  const slips = el("ul", "sheet slips");
  const advice = el("p");

  async function load() {
    const [list, [address]] = await Promise.all([desk.ask("class.list"), publicAddresses(desk)]);
    const own = list?.classes.find(({ id }) => id === ofClass);
    if (!own) {
      return list && desk.go("classes", { replace: true });
    }
    const pupils = own.pupils.filter(({ id }) => !only || only.split(",").includes(id));
    const texts = pupils.map(({ code }) => `${address}#pupil=${code}`);
    const squares = address ? (await desk.ask("server.qr", { texts }))?.codes : undefined;
    say(advice, address ? d.slipsMean : d.slipsLackAddress);
    advice.className = address ? "muted" : "news";
    fill(slips, ...pupils.map((pupil, index) => slip(own, pupil, address, squares?.[index])));
  }
  const commands = el(
    "div",
    "buttons",
    button(r.print, () => print(), "primary"),
    button(t.back, () => desk.go(`classes/${ofClass}`)),
  );
  const controls = el("div", "stack unprinted", el("div", "heading", title(d.slips), commands), advice);
  return { node: el("div", "stack roomy preview", controls, slips), refresh: whenChanged(() => desk.arrivals, load) };
}
