// The language, the theme and the other choices that hold on every screen.

import { otherLanguage, preferredLanguage, setCatalogue } from "../lib/words.js";

/** @import { App } from "../types.js" */

/** The folders of `locale/` whose words are needed so far. */
const folders = new Set([""]);
/** @type {Map<string, Record<string, string | string[]>>} */
const catalogues = new Map();

/** The one chosen with the switch, or else the browser's. @param {App} app */
export async function loadLanguage({ storage, transport, changed }) {
  const language = preferredLanguage([storage.recall("language", ""), ...navigator.languages]);
  const words = {};
  for (const folder of folders) {
    const name = folder + language;
    if (!catalogues.has(name)) catalogues.set(name, await transport.catalogue(name));
    Object.assign(words, catalogues.get(name));
  }
  setCatalogue(language, words);
  document.documentElement.lang = language;
  changed();
}

/** Home does not wait for the words of screens that need a server. @param {App} app */
export async function loadOnlineWords(app) {
  if (!app.transport.server) return;
  folders.add("online/");
  await loadLanguage(app);
}

/** @param {App} app */
export function switchLanguage(app) {
  app.storage.remember("language", otherLanguage());
  return loadLanguage(app);
}

const systemTheme = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

/** @param {App} app */
export function applyTheme({ storage }) {
  document.documentElement.dataset.theme = storage.recall("theme", "") || systemTheme();
}

/** @param {App} app */
export function switchTheme(app) {
  const next = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  app.storage.remember("theme", next === systemTheme() ? "" : next);
  applyTheme(app);
}

const SWITCHES = { sound: true, sums: true, warnings: false, reading: false, muted: false };

/** @type {(app: Pick<App, "storage">, name: keyof typeof SWITCHES) => boolean} */
export const isOn = ({ storage }, name) => storage.recall(name, SWITCHES[name]);

/**
 * @param {App} app
 * @param {keyof typeof SWITCHES} name
 */
export function toggle(app, name) {
  app.storage.remember(name, !isOn(app, name));
  app.changed();
}
