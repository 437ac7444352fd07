// A match on this device: against the computer, or between two people who pass it.

import { linkTo, ticketFrom } from "../../api/links.js";
import { hasHints } from "../../api/single-round.js";
import { button } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { noteIfOver } from "../progress/note.js";
import { Starter } from "../setup/starter.js";
import { Counsel } from "./counsel.js";
import { counselDialog } from "./counsel-dialogs.js";
import { loadPurpose } from "./purposes.js";
import { MatchSession } from "./session.js";
import { table } from "./table.js";

/** @type {import("../../types.js").Opener} */
export async function open(app, { path, signal }) {
  const ticket = ticketFrom(path, app.seats);
  if (ticket.id && !ticket.tokens.A) return void app.router.replace(linkTo(ticket));
  const hadPending = app.outbox.has(ticket.id);
  const report = await app.transport.report(ticket.id, ticket.tokens.A ?? "");
  app.seats.keep(ticket);
  const single = report.single_round;
  // A single round's link may be opened where its ticket is unknown.
  const attend = await loadPurpose(
    app.seats.at(ticket.id)?.purpose ?? (single && { kind: "daily" }),
  );
  if (signal.aborted) return;

  const match = new MatchSession(app, ticket, report, signal);
  const counsel = report.level && hasHints(report) ? new Counsel(match) : null;
  const starter = new Starter(app, signal);
  const patron = await attend?.(match, starter);
  if (signal.aborted) return;
  match.onEnd = () => {
    noteIfOver(app, { ...match.report, id: ticket.id });
    patron?.onEnd?.();
  };
  match.begin(hadPending);
  match.poll();
  // A browser may keep the page as it is, for whoever presses Back.
  addEventListener("pagehide", () => match.cover(), { signal });

  const screen = table(match, {
    rematch: () =>
      button(".button.primary.wide", t("web.rematch"), () => starter.rematch(report), {
        autofocus: true,
        "data-busy": starter.isBusy,
      }),
    sequel: patron?.sequel,
    result: patron?.result,
    tool: () =>
      counsel &&
      button(".quiet.hint-button", t("hint.button"), () => counsel.askForHints(), {
        "aria-disabled": !match.board.choice,
        "data-busy": counsel.isThinking,
      }),
  });
  const dialog = () =>
    screen.dialog?.() ?? patron?.dialog?.() ?? (counsel && counselDialog(counsel));
  return { ...screen, dialog, banner: patron?.banner };
}
