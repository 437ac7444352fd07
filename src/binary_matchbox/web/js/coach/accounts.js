// Each player's marked moves, and where their margin came from.

import { h } from "../dom.js";
import { t } from "../words.js";
import { capitalised, SYMBOLS, signed } from "./wording.js";

/** @import { Child } from "../dom.js" */
/** @import { Seat } from "../types.js" */
/** @import { Players } from "../words.js" */
/** @import { Accounts, Grade } from "./questions.js" */

const PARTS = ["errors", "rival_errors", "luck", "swing", "start"];

/**
 * @param {Accounts} accounts
 * @param {Players} players
 */
export function accountsTable(accounts, players) {
  const seats = players.farAndNear.toReversed();
  /** @type {(heading: Child | Child[], cell: (seat: Seat) => string | number) => HTMLElement} */
  const line = (heading, cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, heading),
      seats.map((seat) => h("td", {}, cell(seat))),
    );
  /** @param {string} part */
  const points = (part) =>
    line(t(`account.${part}`), (seat) =>
      signed((part === "errors" ? -1 : 1) * (accounts[seat].account?.[part] ?? 0), 1),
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
  const least = line(t("account.least_errors"), (seat) => signed(-accounts[seat].errors, 1));
  // In the standard game, leading is worth too little to show.
  const parts = PARTS.filter((part) => part !== "start" || Math.abs(account?.start ?? 0) >= 0.05);
  return h(
    "table.account-sheet",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        seats.map((seat) => h("th.name", { scope: "col", "data-seat": seat }, players.names[seat])),
      ),
    ),
    h("tbody", {}, marks),
    h("tbody", {}, account ? parts.map(points) : least),
    account && h("tfoot", {}, points("result")),
  );
}
