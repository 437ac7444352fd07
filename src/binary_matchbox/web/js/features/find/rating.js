// How a rating is written, and the switch that hides them all.

import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { tick } from "../../ui/forms.js";

/** @import { ShownRating } from "protocol" */
/** @import { Http } from "../../api/http.js" */

/** A provisional one has a question mark, which a screen reader is given in words. @param {ShownRating} rating */
export function ratingView({ points, provisional }) {
  const label = t(provisional ? "rating.said.provisional" : "rating.said", { points });
  return h("span.rating", { role: "img", "aria-label": label }, points, provisional && "?");
}

/** @param {{before: ShownRating, after: ShownRating}} result */
export function changeView({ before, after }) {
  const change = after.points - before.points;
  const text = `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
  return h("span.rating-change", { "data-lost": change < 0 }, text);
}

/**
 * @param {Http} server
 * @param {boolean} isHidden
 * @param {(own: import("protocol").OwnRating) => unknown} onChange
 */
export function hidingSwitch(server, isHidden, onChange) {
  const set = async (/** @type {boolean} */ hidden) =>
    onChange(await server.json("rating/hiding", { body: { hidden } }));
  const label = h("span", {}, h("b", {}, t("rating.hide")), " ", t("rating.hide.about"));
  return tick("hidden", label, isHidden, set);
}
