// A player who has left a finished match for its review still hears of a rematch.

import { setTabAlert } from "../chrome.js";
import { showNotice } from "../notices.js";
import { t } from "../words.js";
import { Connection } from "./connection.js";
import { heldAt, wantedOf } from "./seats.js";

/** @import { Players } from "../words.js" */

/**
 * @param {string} id
 * @param {Players} players
 * @param {AbortSignal} signal
 */
export async function listenForRematch(id, players, signal) {
  const held = heldAt(id);
  if (!held) return;
  const connection = await Connection.open(id, held.token, signal);
  if (signal.aborted) return;
  const news = () => {
    const { rematch, rematch_by: asker } = connection.report.online ?? {};
    if (rematch) return t("online.rematch.started");
    return asker && asker !== held.seat ? players.say("online.rematch.asked", asker) : "";
  };
  let known = news();
  const hear = () => {
    setTabAlert(wantedOf(held.seat, connection.report));
    const latest = news();
    if (latest !== known) showNotice(latest);
    known = latest;
  };
  connection.onNews(hear);
  hear();
}
