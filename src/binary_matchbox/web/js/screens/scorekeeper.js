import { page } from "../chrome.js";
import { fill } from "../dom.js";
import { t } from "../words.js";

/** @import { Screen } from "../types.js" */

/** @type {Screen} */
export function scorekeeper(root) {
  fill(root, page(t("scorekeeper.title")));
}
