// What surrounds every screen: the bar at the top, the switches, and dialogs.

import { button, h, icon } from "./dom.js";
import { recall, remember } from "./memory.js";
import { otherLanguage, t } from "./words.js";

/** @import { Child } from "./dom.js" */

const tab = { title: "", alert: "" };

/** @param {string} title */
export function setTabTitle(title) {
  tab.title = title;
  document.title = [tab.alert && `● ${tab.alert}`, title].filter(Boolean).join(" · ");
}

/** Shows in the browser's tab, for a player who is looking at another. @param {string} alert */
export function setTabAlert(alert) {
  if (alert === tab.alert) return;
  tab.alert = alert;
  setTabTitle(tab.title);
  const art = new URL(alert ? "../art/icon-lit.svg" : "../art/icon.svg", import.meta.url);
  document.querySelector("link[rel=icon]")?.setAttribute("href", art.href);
}

export function applyTheme() {
  document.documentElement.dataset.theme = recall("theme", "");
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (recall("theme", "") || system) === "dark" ? "light" : "dark";
  remember("theme", next === system ? "" : next);
  applyTheme();
}

function switchLanguage() {
  remember("language", otherLanguage());
  dispatchEvent(new Event("languagechange"));
}

export function switches() {
  return h(
    ".switches",
    {},
    button(".quiet", t("web.other_language"), switchLanguage, { lang: otherLanguage() }),
    button(".round", icon("theme"), switchTheme, { "aria-label": t("web.theme") }),
  );
}

/**
 * @param {Child | Child[]} title
 * @param {Child[]} [tools]
 * @param {string} [back] where the arrow leads
 */
export function topBar(title, tools = [], back = "#/") {
  return h(
    "header.top-bar",
    {},
    h("a.round", { href: back, "aria-label": t("web.back") }, icon("back")),
    h("h1", { tabindex: -1 }, title),
    h(".tools", {}, tools),
  );
}

/**
 * A screen that is read, and may scroll.
 * @param {{title: string, back?: string}} bar
 * @param {...(Child | Child[])} children
 */
export function page({ title, back }, ...children) {
  return h(".page", {}, topBar(title, [switches()], back), h("main", {}, ...children));
}

/**
 * A line that leads to another part of the game.
 * @param {string} href
 * @param {string} code
 */
export function signpost(href, code) {
  return h("a.signpost", { href }, t(code));
}

/**
 * Opens a dialog, in place of any other. Escape, the cross, or a tap outside closes it.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function openDialog(title, ...children) {
  closeDialog();
  const cross = button(".round", icon("close"), closeDialog, { "aria-label": t("web.close") });
  const dialog = /** @type {HTMLDialogElement} */ (
    h(
      "dialog",
      {
        "aria-labelledby": "dialog-title",
        close: () => dialog.remove(),
        // The second click of a double click would land outside a dialog that the first has opened.
        click: (/** @type {MouseEvent} */ event) => {
          if (event.target === dialog && event.detail < 2) dialog.close();
        },
      },
      h(".sheet", {}, h("h2", { id: "dialog-title" }, title), cross, ...children),
    )
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
  }
}
