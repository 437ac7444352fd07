// The screens, by the first word of their addresses. Each is loaded when it is first opened.

import { loadOnlineWords } from "./ui/settings.js";

/** @import { App, Opener } from "./types.js" */

const TABLE = ["board", "stage", "dialogs", "reading"];

/** @type {Record<string, {load: () => Promise<{open: Opener}>, styles: string[], online?: true}>} */
const ROUTES = {
  "": { load: () => import("./features/home/screen.js"), styles: [] },
  new: { load: () => import("./features/setup/screen.js"), styles: ["forms"] },
  journey: { load: () => import("./features/journey/screen.js"), styles: [...TABLE, "journey"] },
  match: { load: () => import("./features/match/screen.js"), styles: [...TABLE, "coach"] },
  friend: {
    load: () => import("./features/friends/screen.js"),
    styles: ["forms", ...TABLE, "friends", "phrases"],
    online: true,
  },
  find: {
    load: () => import("./features/find/screen.js"),
    styles: ["forms", "dialogs", "find"],
    online: true,
  },
  leaderboard: {
    load: () => import("./features/find/leaderboard.js"),
    styles: ["forms", "find"],
    online: true,
  },
  profile: {
    load: () => import("./features/profile/screen.js"),
    styles: ["forms", "dialogs", "friends", "find", "profile"],
    online: true,
  },
  room: {
    load: () => import("./features/rooms/screen.js"),
    styles: ["forms", "dialogs", "friends", "rooms"],
    online: true,
  },
  moves: { load: () => import("./features/records/moves.js"), styles: TABLE },
  open: { load: () => import("./features/records/screen.js"), styles: ["forms", ...TABLE] },
  review: { load: () => import("./features/coach/review-screen.js"), styles: [...TABLE, "coach"] },
  puzzles: { load: () => import("./features/coach/puzzles.js"), styles: [...TABLE, "coach"] },
  daily: { load: () => import("./features/daily/screen.js"), styles: ["daily"] },
  challenge: { load: () => import("./features/daily/challenge-screen.js"), styles: ["daily"] },
  progress: {
    load: () => import("./features/progress/screen.js"),
    styles: ["forms", ...TABLE, "coach", "progress"],
  },
  learn: { load: () => import("./features/learn/lesson-screen.js"), styles: TABLE },
  example: { load: () => import("./features/learn/example.js"), styles: TABLE },
  rules: { load: () => import("./features/learn/rules.js"), styles: ["rules"] },
  print: { load: () => import("./features/print/screen.js"), styles: ["forms", "print"] },
  score: {
    load: () => import("./features/scorekeeper/screen.js"),
    styles: ["forms", ...TABLE, "scorekeeper"],
  },
};

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * @param {App} app
 * @param {string} name an unknown one gives Home
 */
export async function loadScreen(app, name) {
  const route = Object.hasOwn(ROUTES, name) ? ROUTES[name] : ROUTES[""];
  const words = route.online && loadOnlineWords(app);
  const [{ open }] = await Promise.all([route.load(), words, ...route.styles.map(loadStyle)]);
  return open;
}

/** @param {string} name */
export function loadStyle(name) {
  if (!styles.has(name)) {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = new URL(`../css/${name}.css`, import.meta.url).href;
    const loading = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
    styles.set(name, loading);
    document.head.append(link);
  }
  return styles.get(name);
}
