// The journey's say in a match: a word before the first, and what follows a win or a loss.

import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { portrait, rowPicture } from "../../ui/pictures.js";
import { named, offerOfHelp, onwardTo, playButton, stateOf, tip } from "./parts.js";
import { LADDER, nextRival } from "./record.js";
import { JourneySession } from "./session.js";

/** @import { Level } from "protocol" */
/** @import { Dialog } from "../../types.js" */
/** @import { Attend, Sequel } from "../match/purposes.js" */

/** @type {Attend} */
export function attend(match, starter) {
  const { app, ticket } = match;
  const level = /** @type {Level} */ (match.report.level);
  const journey = new JourneySession(app, starter, match.signal);
  /** @returns {import("../../api/seats.js").Purpose} */
  const purpose = () => app.seats.at(ticket.id)?.purpose ?? { kind: "journey" };

  function closeBriefing() {
    app.seats.note(ticket.id, { purpose: { ...purpose(), needsBriefing: false } });
    app.changed();
  }
  return {
    dialog: () =>
      purpose().needsBriefing && !match.report.outcome ? briefing(level, closeBriefing) : null,
    sequel: () =>
      match.shown.outcome?.winner === "A"
        ? afterWin(journey, level, match.shown.helped.includes("A"))
        : afterLoss(journey, level),
  };
}

/**
 * @param {Level} level
 * @param {() => void} onClose
 * @returns {Dialog}
 */
function briefing(level, onClose) {
  return {
    name: "briefing.result",
    title: t("journey.briefing.title"),
    crest: h(".crest", { "data-side": "far" }, portrait(level)),
    onClose,
    body: [
      rowPicture("11111111"),
      h("p", {}, t("journey.briefing.full_row")),
      h("p", {}, t("journey.briefing.ones", named(level))),
      button(".button.primary", t("journey.briefing.go"), onClose, { autofocus: true }),
    ],
  };
}

/**
 * @param {JourneySession} journey
 * @param {Level} level
 * @param {boolean} wasHelped
 * @returns {Sequel}
 */
function afterWin({ record }, level, wasHelped) {
  const faces = LADDER.map((one) =>
    h("span", { "data-state": stateOf(record, one), "data-fresh": one === level }, portrait(one)),
  );
  const next = level === LADDER.at(-1) ? undefined : nextRival(record);
  return {
    title: t(wasHelped ? "journey.won.helped" : "journey.won", named(level)),
    part: h(".journey-part.roll", { "aria-hidden": true }, faces),
    actions: onwardTo(next, { autofocus: true }),
  };
}

/**
 * @param {JourneySession} journey
 * @param {Level} level
 * @returns {Sequel}
 */
function afterLoss(journey, level) {
  const title = t("journey.help.title");
  const offer = () =>
    journey.app.setDialog(() => ({ name: "offer", title, body: offerOfHelp(journey, level) }));
  const needsHelp = journey.needsHelp(level);
  return {
    part: h(".journey-part", {}, tip(level)),
    actions: h(
      ".buttons.wide",
      {},
      playButton(journey, level, ".button.primary", "web.rematch", { autofocus: true }),
      needsHelp && button(".button.hand-up", title, offer),
    ),
  };
}
