// Everything under #/friend. With an id it is an invitation, with a seat too it is that player's
// table, and with a token as well it is the private link that carries the seat to another device.

import { fill } from "../dom.js";
import { showNotice } from "../notices.js";
import { Refusal } from "../refusal.js";
import { transport } from "../transport.js";
import { t } from "../words.js";
import { Connection } from "./connection.js";
import { inviting, joining, waiting } from "./invitations.js";
import { OnlineScreen } from "./screen.js";
import { friendLink, heldAt, holdSeat } from "./seats.js";

/** @import { Screen } from "../types.js" */

const showAgain = () => dispatchEvent(new Event("hashchange"));

/** @type {Screen} */
export async function friend(root, signal, id, seat, linkToken) {
  if (transport.friendLink !== "#/friend") return location.replace("#/");
  if (!id) return fill(root, inviting(signal));

  // The page's own history keeps the token through a reload, where the browser stores nothing.
  const token = linkToken ?? (seat && (heldAt(id, seat)?.token ?? history.state?.token));
  const connection = await Connection.open(id, token ?? "", signal).catch((error) => {
    if (error.code !== "server.no_seat") throw error;
    throw new Refusal({ code: error.code, message: t("online.gone") });
  });
  if (signal.aborted) return;
  const { report } = connection;
  if (report.seat) {
    holdSeat({ id, seat: report.seat, token: connection.token });
    history.replaceState({ token }, "", friendLink(id, report.seat));
  }
  if (report.online?.waiting) return beforeTheStart(root, connection);

  const held = !report.seat && heldAt(id);
  if (held) return location.replace(friendLink(id, held.seat));
  const screen = new OnlineScreen(connection);
  fill(root, screen.element);
  screen.begin();
}

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 */
async function beforeTheStart(root, connection) {
  /** @type {Promise<unknown> | undefined} */
  let asking;
  connection.onNews(async () => {
    if (connection.report.online?.waiting && !connection.refusal) return;
    await asking?.catch(() => undefined); // the news can be quicker than the answer to joining
    if (connection.signal.aborted || (heldAt(connection.id, "B") && !connection.report.seat))
      return;
    if (!connection.report.seat && !connection.refusal)
      showNotice(t("invitation.taken"), { isLasting: true });
    showAgain();
  });
  fill(
    root,
    connection.report.seat
      ? await waiting(connection)
      : joining(connection, (asked) => (asking = asked)),
  );
}
