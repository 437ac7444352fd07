// Steps through one of this browser's matches, or one that it is watching.

import { linkTo, ticketFrom } from "../../api/links.js";
import { viewer } from "../../board/viewer.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { returning } from "../../ui/chrome.js";
import { Players } from "../../ui/players.js";
import { downloadMatch } from "./downloads.js";

/** @type {import("../../types.js").Opener} */
export async function open(app, { path }) {
  const { transport } = app;
  const ticket = ticketFrom(path, app.seats);
  const [id, token] = [ticket.id, ticket.tokens.A ?? ""];
  const [report, record] = await Promise.all([
    transport.report(id, token),
    transport.record(id, token),
  ]);
  const replay = await transport.replay(new Blob([record]));
  const back = linkTo(ticket);
  const round = replay.rounds.length - 1;
  return viewer(app, replay, Players.at(report, ticket.seat), {
    back,
    start: report.outcome ? undefined : { round, step: replay.rounds[round].frames.length - 1 },
    buttons: () => [
      report.outcome
        ? h("a.button.primary.wide", { href: linkTo(ticket, "review") }, t("review.title"))
        : h("a.button.primary.wide", returning(app, back), t("web.back_to_match")),
      button(".button", t("web.download"), () => downloadMatch(app, ticket)),
    ],
  });
}
