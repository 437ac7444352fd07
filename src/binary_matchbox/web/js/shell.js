// Opens the screen that the address names, and draws it with its dialog and the notices.

import { Refusal } from "./api/refusal.js";
import { button, createElement, h, render } from "./lib/html.js";
import { t } from "./lib/words.js";
import { loadScreen } from "./routes.js";
import { fuse, icon, page, topBar } from "./ui/chrome.js";
import { Modal } from "./ui/modal.js";

/** @import { App, Dialog, Screen } from "./types.js" */

/** A screen has the network and the processor to itself for this long, to paint. */
const SETTLING_MS = 400;

export class Shell {
  /** @type {Screen | null} */
  #screen = null;
  /** One that the player has asked for. It comes before any that the screen has. @type {(() => Dialog | null) | null} */
  #dialog = null;
  #leaving = new AbortController();
  /** Keys the screen, so that no element of one is reused for the next. */
  #visits = 0;
  #isDue = false;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    history.scrollRestoration = "manual";
    const keepScroll = () => this.#screen && app.router.remember("scroll", scrollY);
    app.router.addEventListener("leave", keepScroll);
    app.router.addEventListener("arrive", () => this.#open());
    addEventListener("pagehide", keepScroll);
    addEventListener("keydown", (event) => this.#pressKey(event));
    addEventListener("pointerdown", () => document.body.classList.remove("keyboard"), true);
  }

  /** Many changes at once are drawn once. */
  changed() {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => this.#isDue && this.#draw());
  }

  /** @param {(() => Dialog | null) | null} dialog */
  setDialog(dialog) {
    this.#dialog = dialog;
    this.changed();
  }

  async #open() {
    const { app } = this;
    const { name, path, query } = app.router.route;
    this.#leaving.abort();
    this.#leaving = new AbortController();
    const { signal } = this.#leaving;
    [this.#screen, this.#dialog] = [null, null];
    this.#visits++;
    app.notices.moveOn();
    app.notices.forgetAnnouncements();
    const screen = await loadScreen(app, name)
      .catch(() => Promise.reject(Refusal.of("web.not_loaded")))
      .then((open) => (signal.aborted ? undefined : open(app, { path, query, signal })))
      .catch((error) => deadEnd(app, error));
    if (signal.aborted || !screen) return;
    this.#screen = screen;
    this.#draw();
    scrollTo(0, app.router.recall("scroll", 0));
    if (document.activeElement === document.body) {
      document.querySelector("h1")?.focus({ preventScroll: true });
    }
    await app.clock.sleep(SETTLING_MS);
    if (!signal.aborted) app.transport.warmUp();
  }

  #draw() {
    this.#isDue = false;
    const { app } = this;
    const screen = this.#screen;
    const askedFor = this.#dialog?.();
    if (!askedFor) this.#dialog = null;
    const dialog = askedFor ?? screen?.dialog?.();
    const onClose = () => {
      if (this.#dialog) this.setDialog(null);
      dialog?.onClose?.();
    };
    const notices = noticesOf(app);
    const waiting = h(".loading", {}, topBar(app, t("web.loading")));
    const log = app.notices.announcements.map(({ key, text }) => h("p", { key }, text));
    const view = [
      h(
        "aside.notices",
        { "aria-label": t("web.notices") },
        fuse(app),
        !dialog && notices,
        screen?.banner?.(),
      ),
      h(".screen", { key: `${this.#visits} ${!screen}` }, screen ? screen.view() : waiting),
      dialog && createElement(Modal, { key: dialog.name, dialog, notices, onClose }),
      h(".unseen", { role: "log", key: "log" }, log),
    ];
    render(view, /** @type {HTMLElement} */ (document.getElementById("app")));
    labelTab(screen?.title() ?? "", screen?.alert?.() ?? "");
  }

  /** Keys work wherever the focus is, unless it is in a field or a dialog. @param {KeyboardEvent} event */
  #pressKey(event) {
    // Focus is moved for everyone, but only those who use the keyboard need to see it.
    document.body.classList.add("keyboard");
    const target = /** @type {Element} */ (event.target);
    // A held Enter would press each button that the focus moves to, and play on by itself.
    if (event.repeat && event.key === "Enter" && !target.matches("textarea"))
      event.preventDefault();
    const isBusy =
      document.querySelector("dialog[open]") || target.matches("input, select, textarea");
    if (isBusy || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (this.#screen?.pressKey?.(event.key)) event.preventDefault();
  }
}

/** @param {App} app */
function noticesOf({ notices }) {
  const close = button(".round", icon("close"), () => notices.show(""), {
    "aria-label": t("web.dismiss"),
  });
  return h(
    "div",
    { id: "notice", role: "alert" },
    notices.trouble && h("p.notice", {}, h("span", {}, notices.trouble)),
    notices.message && h("p.notice", {}, h("span", {}, notices.message), close),
  );
}

/**
 * @param {App} app
 * @param {unknown} error why a screen did not open
 * @returns {Screen}
 */
function deadEnd(app, error) {
  if (!(error instanceof Refusal)) reportError(error);
  const message = error instanceof Refusal ? error.message : t("travel.fault");
  const title = () => t("web.cannot_open");
  const ways = () => [
    h(
      "a.button.primary",
      { href: app.router.from ?? "#/" },
      t(app.router.from ? "web.go_back" : "web.home"),
    ),
    button(".button", t("web.try_again"), () => location.reload()),
  ];
  return {
    title,
    view: () => page(app, { title: title() }, h("p.lead", {}, message), h(".buttons", {}, ways())),
  };
}

/**
 * @param {string} title
 * @param {string} alert
 */
function labelTab(title, alert) {
  const words = new Set([alert && `● ${alert}`, title, "Binary Matchbox"].filter(Boolean));
  document.title = [...words].join(" · ");
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  const { href } = new URL(alert ? "../art/icon-lit.svg" : "../art/icon.svg", import.meta.url);
  if (link.href !== href) link.href = href;
}
