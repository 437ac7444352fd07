// How a rating is written, the table that lists them, and the switch that hides them all.

import { h } from "../../lib/html.js";
import { signed, t } from "../../lib/words.js";
import { tick } from "../../ui/forms.js";

/** @import { OwnRating, ShownRating } from "protocol" */
/** @import { App, View } from "../../types.js" */

/** A provisional one has a question mark, which a screen reader is given in words. @param {ShownRating} rating */
export function ratingView({ points, provisional }) {
  const label = t(provisional ? "rating.said.provisional" : "rating.said", { points });
  return h("span.rating", { role: "img", "aria-label": label }, points, provisional && "?");
}

/** @param {{before: ShownRating, after: ShownRating}} result */
export function changeView({ before, after }) {
  const change = after.points - before.points;
  return h("span.rating-change", { "data-lost": change < 0 }, signed(change));
}

/** @type {(heads: string[], lines: View[]) => View} */
export function ratingTable(heads, lines) {
  const head = h("tr", {}, ...heads.map((code) => h("th", { scope: "col" }, t(code))));
  return h("table.rating-list", {}, h("thead", {}, head), h("tbody", {}, lines));
}

/**
 * Nothing is drawn before the answer, since the box would spring back.
 * @param {App} app
 * @param {boolean} isHidden
 * @param {(own: OwnRating) => unknown} onChange
 */
export function hidingSwitch(app, isHidden, onChange) {
  const label = h("span", {}, h("b", {}, t("rating.hide")), " ", t("rating.hide.about"));
  return tick("hidden", label, isHidden, async (hidden) => {
    await onChange(await app.transport.server?.json("rating/hiding", { body: { hidden } }));
    app.changed();
  });
}
