import { page } from "../chrome.js";
import { fill } from "../dom.js";
import { t } from "../words.js";

/** @import { Screen } from "../types.js" */

/** @type {Screen} */
export function printKit(root) {
  fill(root, page(t("print.title")));
}
