// How a rating is written, and the switch that hides them all.

import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { tick } from "../../ui/forms.js";

/** @import { ShownRating } from "protocol" */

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
 * @param {boolean} isHidden
 * @param {(hidden: boolean) => unknown} set
 */
export function hidingSwitch(isHidden, set) {
  const label = h("span", {}, h("b", {}, t("rating.hide")), " ", t("rating.hide.about"));
  return tick("hidden", label, isHidden, set);
}
