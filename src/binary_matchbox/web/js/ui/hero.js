// The large yellow button, which says what comes next.

import { h } from "../lib/html.js";
import { icon } from "./chrome.js";

/** @import { View } from "../types.js" */

/** @type {(picture: View, title: string, about: View) => View} */
export const heroLabel = (picture, title, about) => [
  picture,
  h("span", {}, h("b", {}, title), h("small", {}, about)),
  icon("next"),
];
