// Steps through a match that has been played: one of this browser's, or the example.

import { Viewer } from "../board/viewer.js";
import { button, fill, h } from "../dom.js";
import { downloadRecord } from "../downloads.js";
import { linkTo, playersAt, ticketFrom, wayBack } from "../links.js";
import { transport } from "../transport.js";
import { Players, t } from "../words.js";

/** @import { Screen } from "../types.js" */

/** @type {Screen} */
export async function moves(root, _signal, ...path) {
  const ticket = ticketFrom(path);
  const [report, record] = await Promise.all([
    transport.report(ticket.id, ticket.tokens.A),
    transport.record(ticket.id, ticket.tokens.A),
  ]);
  const replay = await transport.replay(new Blob([record]));
  const download = button(".button", t("web.download"), () => downloadRecord(ticket));
  const back = report.outcome ? "#/" : linkTo(ticket);
  const onward = report.outcome
    ? h("a.button.primary.wide", { href: linkTo(ticket, "review") }, t("review.title"))
    : h("a.button.primary.wide", { href: back }, t("web.play_on"));
  const start = report.outcome ? undefined : { round: -1, step: -1 };
  const options = { back, start, extra: [onward, download] };
  fill(root, new Viewer(replay, playersAt(ticket.id, report), options).element);
}

/** @type {Screen} */
export async function example(root, _signal, ...cameFrom) {
  const { example: replay } = await transport.teaching();
  const { href: back, label } = wayBack(cameFrom);
  const extra = h("a.button.primary", { href: back }, label);
  const players = new Players(replay.names, false);
  const guide = (/** @type {number} */ step) => t(`example.${step}`);
  fill(root, new Viewer(replay, players, { back, guide, extra, title: t("web.example") }).element);
}
