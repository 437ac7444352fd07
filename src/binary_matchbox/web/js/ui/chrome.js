// What surrounds every screen: the bar at the top, its switches, and the icons on them.

import { button, h } from "../lib/html.js";
import { otherLanguage, t } from "../lib/words.js";
import { isOn, switchLanguage, switchTheme, toggle } from "./settings.js";

/** @import { App, View } from "../types.js" */

const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z";

/** Outlines on a grid of 24. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11`,
  silence: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  help: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM9.7 9.5a2.3 2.3 0 1 1 3.3 2.1c-.7.4-1 .9-1 1.6M12 16.4v.1",
  undo: "M9 5L4 10l5 5M4 10h10.5a4.5 4.5 0 0 1 0 9H11",
  redo: "M15 5l5 5-5 5M20 10H9.5a4.5 4.5 0 0 0 0 9H13",
  link: "M10 14a4 4 0 0 0 5.7 0l3.1-3.1a4 4 0 0 0-5.7-5.7l-1.1 1.1M14 10a4 4 0 0 0-5.7 0l-3.1 3.1a4 4 0 0 0 5.7 5.7l1.1-1.1",
  people:
    "M8.5 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM3 19a5.5 5.5 0 0 1 11 0M16.5 11.5a2.5 2.5 0 1 0 0-5M17 14.5a4.5 4.5 0 0 1 4 4.5",
  search: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.3 15.3L20 20",
  podium: "M9 20V6h6v14M9 11H3v9h18v-6h-6",
  book: "M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5c2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5zv13",
  flame:
    "M12.5 3c0 4.5 5.5 6.5 5.5 12a6 6 0 0 1-12 0c0-2.5 1.2-4 2.5-5.2c.3 1.2.9 2 1.7 2.2C9.8 8.5 10.5 5 12.5 3z",
  box: "M4 5h16v4H4zM5.5 9v10h13V9M10 13h4",
  speech: "M4 5h16v11h-9l-4 4v-4H4z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  pencil: "M4 20l1-4.5L16.5 4L20 7.5L8.5 19zM14 6.5l3.5 3.5",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: ICONS[name] }),
  );
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {Record<string, unknown>} [attributes]
 */
export function iconButton(name, label, onClick, attributes) {
  return button(".round", icon(name), onClick, {
    "aria-label": label,
    title: label,
    ...attributes,
  });
}

/** @param {App} app */
export function switches(app) {
  return h(
    ".switches",
    {},
    button(".quiet", t("web.other_language"), () => switchLanguage(app), { lang: otherLanguage() }),
    iconButton("theme", t("web.theme"), () => switchTheme(app)),
  );
}

/** @param {App} app */
export function soundSwitch(app) {
  const isSounding = isOn(app, "sound");
  return iconButton(isSounding ? "sound" : "silence", t("web.sound"), () => toggle(app, "sound"), {
    "aria-pressed": isSounding,
  });
}

/**
 * A line of a menu that turns something on or off.
 * @param {App} app
 * @param {Parameters<typeof toggle>[1]} name
 * @param {string} code
 */
export function settingItem(app, name, code) {
  const box = h("input", {
    type: "checkbox",
    checked: isOn(app, name),
    onChange: () => toggle(app, name),
  });
  return h("label", {}, t(code), box);
}

/**
 * A link to a screen that the player may have come from, which it then shows as they left it.
 * @param {App} app
 * @param {string} href
 */
export function returning({ router }, href) {
  const onClick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    router.returnTo(href);
  };
  return { href, onClick };
}

/**
 * @param {App} app
 * @param {View} title
 * @param {View} [tools]
 * @param {string} [back] where the arrow leads
 */
export function topBar(app, title, tools = null, back = "#/") {
  return h(
    "header.top-bar",
    {},
    h("a.round", { ...returning(app, back), "aria-label": t("web.back") }, icon("back")),
    h("h1", { tabindex: -1 }, title),
    h(".tools", {}, tools),
  );
}

/**
 * A screen that is read, and may scroll.
 * @param {App} app
 * @param {{title: string, back?: string}} bar
 * @param {...View} children
 */
export function page(app, { title, back }, ...children) {
  return h(".page", {}, topBar(app, title, switches(app), back), h("main", {}, ...children));
}

/** A part of a page, under a heading. @type {(code: string, ...children: View[]) => View} */
export const section = (code, ...children) =>
  h("section", { key: code }, h("h2", {}, t(code)), ...children);

/**
 * Something folded away. It is found as it was left, after Back or a reload.
 * @param {App} app
 * @param {string} name
 * @param {string} summary
 * @param {...View} children
 */
export function folded({ router }, name, summary, ...children) {
  /** @param {Event & {currentTarget: HTMLDetailsElement}} event */
  const onToggle = ({ currentTarget }) => router.remember(name, currentTarget.open);
  const attributes = { key: name, open: router.recall(name, false), onToggle };
  return h("details.folded", attributes, h("summary", {}, summary), ...children);
}

/**
 * A line that leads to another part of the game.
 * @param {string} href
 * @param {string} code
 */
export function signpost(href, code) {
  return h("a.signpost", { href }, t(code));
}

/** It burns along the top of the offline site while the engine loads. @param {App} app */
export function fuse({ transport }) {
  const status = transport.status();
  return (
    status &&
    h(
      ".offline-status",
      { "data-state": status.state },
      status.percent !== null &&
        h(".fuse", {
          role: "progressbar",
          "aria-label": t("offline.state.engine_loading"),
          "aria-valuenow": status.percent,
          style: { "--done": `${status.percent}%` },
        }),
    )
  );
}
