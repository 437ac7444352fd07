// Everything under #/friend. With an id it is an invitation, with a seat too it is that player's
// table, and with a token as well it is the private link that carries the seat to another device.

import { Connection } from "../../api/connection.js";
import { friendLink } from "../../api/links.js";
import { Refusal, refusalOf } from "../../api/refusal.js";
import { Invitation } from "./invitation.js";
import { inviting, joining, waiting } from "./invitation-views.js";
import { friendsTable } from "./table.js";

/** @type {import("../../types.js").Opener} */
export async function open(app, { path: [id, wanted, linkToken], signal }) {
  const { transport, seats, outbox, router } = app;
  const { server } = transport;
  if (!server) return void router.replace("#/");
  if (!id) return inviting(app, server, signal);

  // A guest who reloads before the answer to Join gets the same seat when it is sent again.
  if (outbox.has(id, "join")) await outbox.settled(id);
  const hadCommand = outbox.has(id, "command");
  const held = seats.at(id);
  const seat = wanted === "A" || wanted === "B" ? wanted : null;
  // The page's own history keeps the token through a reload, even if storage is cleared.
  const token = linkToken ?? (seat && (held?.tokens[seat] ?? history.state?.token)) ?? "";
  const connection = await Connection.open(server, id, token, signal).catch(refusalOf);
  if (signal.aborted) return;
  if (connection instanceof Refusal) {
    await outbox.settled(id);
    if (seats.at(id)?.isWithdrawn) return void router.replace("#/");
    throw connection.code === "server.no_seat" ? Refusal.of("online.gone") : connection;
  }

  const { report } = connection;
  if (report.seat) {
    const knowsPrivateLink = !!linkToken || held?.knowsPrivateLink;
    seats.keep({ id, tokens: { [report.seat]: token }, seat: report.seat, knowsPrivateLink });
    router.rename(friendLink(id, report.seat));
    router.carry({ token });
  }
  if (report.online?.waiting) {
    const invitation = new Invitation(app, connection);
    return report.seat ? waiting(invitation, server) : joining(invitation);
  }
  if (!report.seat && held?.seat) return void router.replace(friendLink(id, held.seat));
  return friendsTable(app, server, connection, hadCommand);
}
