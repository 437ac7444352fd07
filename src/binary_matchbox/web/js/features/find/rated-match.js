// A match from the queue: the ratings beside the names, and their change at the end.

import { refusalOf } from "../../api/refusal.js";
import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { changeView, ratingView } from "./rating.js";

/** @import { MatchRatings } from "protocol" */

const FIRST_PAUSE_MS = 250;

/** @type {import("../match/purposes.js").Attend} */
export function attend(match) {
  const { app, ticket, players, signal } = match;
  /** @type {MatchRatings["seats"]} */
  let seats = { A: null, B: null };
  let isCounting = false;

  // The table does not wait for these, and does without them if they are refused.
  async function read() {
    const path = `matches/${ticket.id}/ratings`;
    seats = (await app.transport.server?.json(path, { signal }).catch(refusalOf))?.seats ?? seats;
    app.changed();
  }
  const first = read();

  /** The result is counted a moment after the match ends. */
  async function onEnd() {
    if (isCounting) return;
    isCounting = true;
    await first;
    const isDue = () => Object.values(seats).some((seat) => seat && !seat.after);
    for (let pause = FIRST_PAUSE_MS; isDue() && !signal.aborted; pause *= 2) {
      await read();
      if (isDue()) await app.clock.sleep(pause, signal);
    }
  }

  function change() {
    const own = players.you && seats[players.you];
    if (match.shown.status === "called_off") return h("p.aside", {}, t("rating.unchanged"));
    if (!own) return null;
    const { before, after } = own;
    const figures = after && [
      h("a", { href: "#/profile" }, t("rating.yours")),
      ratingView(after),
      changeView({ before, after }),
    ];
    return h("p.rating-line", { role: "status" }, figures ?? t("rating.counting"));
  }

  let isUnseen = document.hidden && match.report.status === "playing";
  const see = () => {
    isUnseen = false;
    app.changed();
  };
  document.addEventListener("visibilitychange", see, { signal });

  return {
    onEnd,
    alert: () => (isUnseen && match.report.status === "playing" ? t("find.found") : ""),
    badge: (seat) => seats[seat] && ratingView(seats[seat].after ?? seats[seat].before),
    sequel: () => ({
      part: change(),
      actions:
        app.transport.offersRatings &&
        h(
          "a.button.primary.wide",
          { href: "#/find" },
          t(players.you ? "find.again" : "find.title"),
        ),
    }),
  };
}
