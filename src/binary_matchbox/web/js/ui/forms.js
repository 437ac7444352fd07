// The controls that forms share. Each shows a value, and reports a new one.

import { h } from "../lib/html.js";
import { LONGEST_NAME, t } from "../lib/words.js";

/** @import { View } from "../types.js" */

/** @typedef {Event & {currentTarget: HTMLInputElement}} InputEvent */

/**
 * One of a few options. `.segments` lays them in a strip, and `.tiles` gives each a card.
 * @template {string} T
 * @param {{name: string, legend: string, look?: ".segments" | ".tiles"}} group
 * @param {[T, View][]} options each a value and its label
 * @param {string} chosen
 * @param {(value: T) => unknown} choose
 */
export function choiceOf({ name, legend, look = ".segments" }, options, chosen, choose) {
  const labels = options.map(([value, label]) => {
    const checked = value === chosen;
    const input = h("input", {
      type: "radio",
      name,
      value,
      checked,
      onChange: () => choose(value),
    });
    return h("label", { key: value }, input, label);
  });
  return h(`fieldset.${name}-choice`, {}, h("legend", {}, legend), h(look, {}, labels));
}

/** @type {(name: string, label: View, checked: boolean, set: (checked: boolean) => unknown) => View} */
export function tick(name, label, checked, set) {
  const onChange = (/** @type {InputEvent} */ { currentTarget }) => set(currentTarget.checked);
  return h("label.tick", {}, h("input", { type: "checkbox", name, checked, onChange }), label);
}

/** @type {(label: string, attributes: Record<string, unknown>, set: (text: string) => unknown) => View} */
export function field(label, attributes, set) {
  const onInput = (/** @type {InputEvent} */ { currentTarget }) => set(currentTarget.value);
  return h("label.field", {}, label, h("input", { ...attributes, onInput }));
}

/** @type {(label: string, name: string, value: string, set: (text: string) => unknown) => View} */
export function nameField(label, name, value, set) {
  return field(label, { name, value, maxlength: LONGEST_NAME, autocomplete: "off" }, set);
}

/**
 * The button that sends a form. It says so while the answer is on its way.
 * @param {View} label
 * @param {boolean} [isBusy]
 */
export function submitButton(label, isBusy = false) {
  const attributes = { "aria-disabled": isBusy, "data-busy": isBusy };
  return h("button.button.primary.large", attributes, isBusy ? t("web.one_moment") : label);
}

/**
 * @param {string} classes
 * @param {() => unknown} submit is called only if the browser finds every field valid
 * @param {...View} children
 */
export function form(classes, submit, ...children) {
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return h(`form${classes}`, { onSubmit }, ...children);
}
