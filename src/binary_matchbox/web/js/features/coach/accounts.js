// Each player's marked moves, and where their margin came from.

import { h } from "../../lib/html.js";
import { capitalised, signed, t } from "../../lib/words.js";
import { SEATS } from "../../ui/players.js";
import { SYMBOLS } from "./wording.js";

/** @import { Account, Grade, Performance } from "protocol" */
/** @import { BySeat, Seat, View } from "../../types.js" */
/** @import { Players } from "../../ui/players.js" */

/** @type {(keyof Account)[]} */
const PARTS = ["errors", "rival_errors", "luck", "swing", "start"];

/**
 * @param {BySeat<Performance>} accounts
 * @param {Players} players
 */
export function accountsTable(accounts, players) {
  const seats = [players.near, players.far];
  /** @type {(heading: View, cell: (seat: Seat) => string | number) => View} */
  const line = (heading, cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, heading),
      seats.map((seat) => h("td", {}, cell(seat))),
    );
  /** @param {keyof Account} part */
  const points = (part) =>
    line(t(`account.${part}`), (seat) =>
      signed((part === "errors" ? -1 : 1) * (accounts[seat].account?.[part] ?? 0)),
    );
  const marks = /** @type {[Grade, string][]} */ (Object.entries(SYMBOLS)).map(([grade, symbol]) =>
    line(
      [
        h("span.mark", { "aria-hidden": true }, symbol),
        capitalised(t(`grade.${grade}`, { count: 2 })),
      ],
      (seat) => accounts[seat].marks[grade],
    ),
  );
  const { account } = accounts.A;
  const least = line(t("account.least_errors"), (seat) => signed(-accounts[seat].errors));
  // In the standard game, leading is worth too little to show.
  const parts = PARTS.filter((part) => part !== "start" || Math.abs(account?.start ?? 0) >= 0.5);
  /** @param {string} code */
  const heading = (code) =>
    h(
      "tr.heading",
      {},
      h("th", { scope: "col" }, t(code)),
      seats.map((seat) => h("th", { scope: "col", ...players.marks(seat) }, players.name(seat))),
    );
  return h(
    "table.account-sheet",
    {},
    h("tbody", {}, heading("account.moves"), marks),
    h("tbody", {}, heading("account.points"), account ? parts.map(points) : least),
    account && h("tfoot", {}, points("result")),
  );
}

/**
 * What errors cost and what the cards did: for "you" alone, if there is one.
 * @param {BySeat<Performance>} accounts
 * @param {Players} players
 */
export function verdictOn(accounts, players) {
  const { you } = players;
  const errors = (you ? [you] : SEATS).map((seat) => {
    const { account, errors } = accounts[seat];
    const count = Math.round(account?.errors ?? errors);
    const withoutHands = count ? "review.lost_at_least" : "review.no_sure_error";
    return players.say(account ? "review.lost" : withoutHands, seat, { count });
  });
  const luck = Math.round(accounts.A.account?.luck ?? 0);
  if (!luck) return errors.join(" ");
  const lucky = luck > 0 ? "A" : "B";
  const code = you && you !== lucky ? "review.unlucky" : "review.lucky";
  return [...errors, players.say(code, lucky, { points: Math.abs(luck) })].join(" ");
}
