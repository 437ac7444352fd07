// Shows the screen that the address names.

import { applyTheme, closeDialog, page, setTabAlert, setTabTitle, topBar } from "./chrome.js";
import { fill, find, h } from "./dom.js";
import { dismissNotice, forgetAnnouncements, showNotice } from "./notices.js";
import { friend } from "./online/friend.js";
import { home } from "./screens/home.js";
import { lesson } from "./screens/lesson.js";
import { match } from "./screens/match.js";
import { openRecord } from "./screens/open-record.js";
import { printKit } from "./screens/print.js";
import { puzzles } from "./screens/puzzles.js";
import { example, moves } from "./screens/replay.js";
import { review } from "./screens/review.js";
import { rules } from "./screens/rules.js";
import { scorekeeper } from "./screens/scorekeeper.js";
import { Refusal, transport } from "./transport.js";
import { language, setCatalogue, t } from "./words.js";

/** @import { Screen } from "./types.js" */

/** @type {Map<string, Screen>} */
const SCREENS = new Map(
  Object.entries({
    match,
    friend,
    moves,
    review,
    puzzles,
    learn: lesson,
    example,
    rules,
    open: openRecord,
    print: printKit,
    score: scorekeeper,
  }),
);

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
let leaving = new AbortController();
let catalogueLanguage = "";

async function show() {
  leaving.abort();
  dismissNotice();
  leaving = new AbortController();
  const { signal } = leaving;
  if (catalogueLanguage !== language()) {
    setCatalogue(await transport.catalogue());
    catalogueLanguage = language();
  }
  if (signal.aborted) return;
  closeDialog();
  forgetAnnouncements();
  setTabAlert("");
  const [name, ...path] = location.hash.match(/[\w-]+/g) ?? [];
  // A screen that is slow to load fills an element that nobody sees any more.
  const screen = h("div", {}, h(".loading", {}, topBar(t("web.loading"))));
  fill(root, screen);
  try {
    await (SCREENS.get(name ?? "") ?? home)(screen, signal, ...path);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const back = h("a.button.primary", { href: "#/" }, t("web.home"));
    fill(screen, page({ title: t("web.cannot_open") }, h("p", {}, error.message), back));
  }
  if (signal.aborted) return;
  const heading = find(screen, "h1");
  const title = find(screen, "[data-title]")?.dataset.title ?? heading?.textContent;
  setTabTitle([...new Set([title, "Binary Matchbox"])].join(" · "));
  scrollTo(0, 0);
  if (document.activeElement === document.body) heading?.focus({ preventScroll: true });
}

addEventListener("hashchange", show);
addEventListener("languagechange", show);
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) {
    event.preventDefault();
    showNotice(event.reason.message);
  }
});
// Focus is moved for everyone, but only those who use the keyboard need to see it.
addEventListener("keydown", () => document.body.classList.add("keyboard"), true);
// A held Enter would press each button that the focus moves to, and play on by itself.
addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof HTMLTextAreaElement;
  if (event.repeat && event.key === "Enter" && !isTyping) event.preventDefault();
});
addEventListener("pointerdown", () => document.body.classList.remove("keyboard"), true);

applyTheme();
show();
