// How the server is doing, whether people may sign up, and what its admins have done lately.

import { publicAddresses } from "../../core/public_address.js";
import { duration, number } from "../../text/language.js";
import { a } from "../../text/parts.js";
import { button, tickBox } from "../../widgets/controls.js";
import { askForText } from "../../widgets/dialogs.js";
import { el, fill } from "../../widgets/dom.js";
import { moment, named, scroller, table } from "../../widgets/records.js";

const ENTRIES_SHOWN = 20;

/** @param {import("../desk.js").Desk} desk @returns {import("./view.js").Part} */
export function statusPart(desk) {
  const [figures, log] = [el("dl", "figures"), scroller(a.lately)];
  /** @type {HTMLInputElement} */
  const signUps = el("input", { change: () => desk.ask("admin.signups", { open: signUps.checked }).then(load) });
  const say = (/** @type {string} */ text) => desk.link.call("admin.say", { text }).then(load);

  async function load() {
    const [status, addresses, audit] = await Promise.all([
      desk.ask("admin.status"),
      publicAddresses(desk),
      desk.ask("admin.audit", { limit: ENTRIES_SHOWN }),
    ]);
    if (!status || !audit) {
      return;
    }
    const rows = [
      [a.server, status.name],
      [a.version, status.version],
      [a.playersOpen, addresses.join(" ") || a.onlyThisComputer],
      [a.upFor, duration(1000 * status.uptime_s)],
      [a.usersOnline, number(status.online)],
      [a.gamesInProgress, number(status.games)],
    ];
    fill(figures, ...rows.map(([name, value]) => el("div", {}, el("dt", "caption", name), el("dd", {}, value))));
    signUps.checked = status.signups_open;
    const entries = audit.entries.map((each) => [
      moment(each.at),
      named(each.admin_name),
      el("code", {}, each.action),
      each.detail,
    ]);
    fill(log, table([[a.when], [a.roles.admin], [a.action], [a.detail]], entries));
  }
  const commands = el(
    "div",
    "heading",
    tickBox(a.signUpsOpen, signUps),
    el(
      "div",
      "buttons",
      button(`${a.tellEveryone}…`, () => askForText(a.tellEveryone, a.notice, "", a.send, say)),
      button(a.refresh, load),
    ),
  );
  return { node: el("div", "stack", figures, commands, el("h2", {}, a.lately), log), load };
}
