// What time adds to a table between two devices: clocks, countdowns, a pause and a claim.

import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { clockFace, digitsOf } from "./clock-views.js";
import { Countdown } from "./countdown.js";

/** @import { Connection } from "../../api/connection.js" */
/** @import { MatchSession } from "../match/session.js" */
/** @import { Extras } from "../match/table.js" */
/** @import { ServerTime } from "./server-time.js" */

/**
 * @param {MatchSession} match
 * @param {Connection} connection
 * @param {ServerTime | null} time null if nothing in this match is counted down
 * @returns {Pick<Extras, "timer" | "news" | "onward" | "interlude">}
 */
export function timing(match, connection, time) {
  const { app, players, signal } = match;
  const { you } = players;
  // The table may still be playing moves out, but the time is already running.
  const latest = () =>
    match.report.version > connection.report.version ? match.report : connection.report;
  const countdown = time && new Countdown(app, time, latest);
  countdown?.run(you, signal);
  if (you && countdown?.wait?.kind === "first_move" && latest().to_move === you) {
    app.notices.announce(t("clocks.first_move.you", { time: digitsOf(countdown.secondsToWait) }));
  }

  function news() {
    const { wait, to_move } = latest();
    if (!countdown || wait?.kind !== "first_move" || !to_move) return null;
    const time = digitsOf(countdown.secondsToWait);
    return h("span", { role: "timer" }, players.say("clocks.first_move", to_move, { time }));
  }

  function onward() {
    const { wait, online } = latest();
    if (online?.paused) return h("p.aside.countdown", {}, t("clocks.paused"));
    if (!countdown || wait?.kind !== "next_round") return null;
    const count = countdown.secondsToWait;
    const isReady = !!you && (wait.ready.includes(you) || match.isSending);
    const label = isReady ? players.say("clocks.awaiting", players.far) : t("clocks.ready");
    const style = { "--left": (1000 * count) / (wait.until - wait.since) };
    return [
      h("p.aside.countdown", { role: "timer", style }, t("clocks.next_round", { count })),
      you &&
        button(".button.primary", label, () => isReady || match.send("next_round"), {
          key: "ready",
          autofocus: true,
          "aria-disabled": isReady,
        }),
    ];
  }

  function interlude() {
    const { online, to_move } = latest();
    if (online?.paused) return { prompt: t("clocks.paused") };
    if (!you || !to_move || to_move === you || connection.abandoned !== to_move) return null;
    return {
      prompt: players.say("clocks.abandoned", to_move),
      actions: button(".button", t("clocks.claim"), () => match.send("claim"), { key: "claim" }),
    };
  }

  return {
    timer: (seat) => countdown?.clock && clockFace(countdown, players, seat),
    news,
    onward,
    interlude,
  };
}
