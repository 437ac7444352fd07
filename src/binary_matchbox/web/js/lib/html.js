// Describes elements, for Preact to draw. Strings only ever become text, so a name is never markup.

import { createElement } from "../../vendor/preact.js";

export { Component, createElement, createRef, render } from "../../vendor/preact.js";

/** @import { View } from "../types.js" */

/**
 * `h("p.note", {id: "x"}, "text")`. A `data-` attribute that is true or false is there or is not.
 * @param {string} selector a tag and its classes
 * @param {Record<string, unknown>} [attributes] as Preact takes them
 * @param {...View} children
 * @returns {import("preact").VNode<{}>}
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  /** @type {Record<string, unknown>} */
  const props = { class: classes.join(" ") || undefined, ...attributes };
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("data-") && typeof value === "boolean") props[name] = value ? "" : null;
  }
  return createElement(tag || "div", props, ...children);
}

/**
 * @param {string} classes
 * @param {View} label
 * @param {() => unknown} onClick
 * @param {Record<string, unknown>} [attributes]
 */
export function button(classes, label, onClick, attributes = {}) {
  return h(`button${classes}`, { type: "button", onClick: () => onClick(), ...attributes }, label);
}

export function prefersCalm() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
