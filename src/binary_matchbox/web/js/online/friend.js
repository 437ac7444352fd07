// Everything under #/friend. With an id it is an invitation, with a seat too it is that player's
// table, and with a token as well it is the private link that carries the seat to another device.

import { fill } from "../dom.js";
import { showNotice } from "../notices.js";
import { Refusal } from "../refusal.js";
import { table } from "../table.js";
import { t } from "../words.js";
import { Line } from "./line.js";
import { inviting, joining, waiting } from "./lobby.js";
import { OnlineScreen } from "./screen.js";
import { friendLink, heldAt, holdSeat } from "./seats.js";

/** @import { Screen } from "../types.js" */

const showAgain = () => dispatchEvent(new Event("hashchange"));

/** @type {Screen} */
export async function friend(root, signal, id, seat, linkToken) {
  if (table.friendLink !== "#/friend") return location.replace("#/");
  if (!id) return fill(root, inviting(signal));

  // The page's own history keeps the token through a reload, where the browser stores nothing.
  const token = linkToken ?? (seat && (heldAt(id, seat)?.token ?? history.state?.token));
  const line = await Line.open(id, token ?? "", signal).catch((error) => {
    if (error.code !== "server.no_seat") throw error;
    throw new Refusal({ code: error.code, message: t("online.gone") });
  });
  if (signal.aborted) return;
  const { report } = line;
  if (report.seat) {
    holdSeat({ id, seat: report.seat, token: line.token });
    history.replaceState({ token }, "", friendLink(id, report.seat));
  }
  if (report.online?.waiting) return beforeTheStart(root, line);

  const held = !report.seat && heldAt(id);
  if (held) return location.replace(friendLink(id, held.seat));
  const screen = new OnlineScreen(line);
  fill(root, screen.element);
  screen.begin();
}

/**
 * @param {HTMLElement} root
 * @param {Line} line
 */
async function beforeTheStart(root, line) {
  /** @type {Promise<unknown> | undefined} */
  let asking;
  line.onNews(async () => {
    if (line.report.online?.waiting && !line.refusal) return;
    await asking?.catch(() => undefined); // the news can be quicker than the answer to joining
    if (line.signal.aborted || (heldAt(line.id, "B") && !line.report.seat)) return;
    if (!line.report.seat && !line.refusal) showNotice(t("invitation.taken"), { isLasting: true });
    showAgain();
  });
  fill(root, line.report.seat ? await waiting(line) : joining(line, (asked) => (asking = asked)));
}
