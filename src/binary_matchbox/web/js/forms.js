// The controls that forms share.

import { find, h } from "./dom.js";

/**
 * @param {string} name
 * @param {string} legend
 * @param {string[][]} options each a value and its label
 * @param {string} chosen
 */
export function choiceOf(name, legend, options, chosen) {
  const labels = options.map(([value, label]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, value, checked: value === chosen }),
      h("span", {}, label),
    ),
  );
  return h(`fieldset.${name}`, {}, h("legend", {}, legend), h(".segments", {}, labels));
}

/** @type {(name: string, label: string, checked: boolean) => HTMLElement} */
export const tick = (name, label, checked) =>
  h("label.tick", {}, h("input", { type: "checkbox", name, checked }), label);

/** @type {(label: string, attributes: Record<string, unknown>) => HTMLElement} */
export const field = (label, attributes) => h("label.field", {}, label, h("input", attributes));

/** Points out what is wrong, even among options that are folded away. @param {HTMLFormElement} form */
export function isValid(form) {
  if (find(form, "details :invalid")) find(form, "details")?.setAttribute("open", "");
  return form.reportValidity();
}
