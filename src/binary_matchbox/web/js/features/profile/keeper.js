// Keeps this device and its profile in step, in the background. Nothing in play waits for it.

import { refusalOf } from "../../api/refusal.js";
import { LONGEST_NAME } from "../../lib/words.js";
import { chosenNames } from "../setup/choices.js";
import { findProfile, marksOf, quietly, wasSignedOut } from "./identity.js";

/** @import { Profile } from "protocol" */
/** @import { App } from "../../types.js" */

export const CHECK_MS = 20_000;
/** After these, it waits until the player opens a match or comes back to the page. */
const MOST_TRIES = 5;

/** @type {WeakMap<App, Keeper>} */
const keepers = new WeakMap();

/** @param {App} app */
export function keeperOf(app) {
  const keeper = keepers.get(app) ?? new Keeper(app);
  keepers.set(app, keeper);
  return keeper;
}

class Keeper {
  /** As the server last said. @type {Profile | null} */
  profile = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #failures = 0;
  #mustAsk = true;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    const check = () => !app.notices.trouble && this.#failures < MOST_TRIES && this.#try();
    app.clock.every(CHECK_MS, check, new AbortController().signal);
  }

  /** @param {boolean} [mustAsk] even if nothing has changed here, since another device may have played */
  nudge(mustAsk = false) {
    this.#mustAsk ||= mustAsk;
    this.#failures = 0;
    return this.#try();
  }

  /**
   * For a change of profile, which must not cross with keeping in step.
   * @template T
   * @param {(sync: () => Promise<void>) => Promise<T>} task whose `sync` throws if it fails
   */
  alone(task) {
    const result = this.#queue.then(() => task(() => this.#sync()));
    this.#queue = result.catch(() => {});
    return result;
  }

  #try() {
    return this.alone(async (sync) => {
      try {
        if (this.#mustAsk || this.#hasNewSeat() || (await this.#hasChanges())) await sync();
        this.#failures = 0;
      } catch (error) {
        this.#failures++;
        if (!(error instanceof TypeError)) refusalOf(error); // that is a module that did not load
      }
    });
  }

  #hasNewSeat() {
    if (wasSignedOut(this.app, this.profile)) return false;
    const [latest] = this.app.seats.all();
    return !!latest && !Object.hasOwn(marksOf(this.app).sent, latest.id);
  }

  async #hasChanges() {
    return !!this.profile && (await import("./holding.js")).hasChanges(this.app);
  }

  async #sync() {
    const { app } = this;
    const ask = quietly(app);
    this.#mustAsk = true;
    // With a new seat the name has been submitted, and is not still being typed.
    const name = `${chosenNames(app).A ?? ""}`.slice(0, LONGEST_NAME);
    // A device that was signed out from elsewhere gets no other profile unless its player agrees.
    const wish = { make: !marksOf(app).id, name };
    this.profile = await findProfile(app, ask, this.#hasNewSeat() ? wish : {});
    if (this.profile) {
      const isNew = this.profile.id !== marksOf(app).id;
      if (isNew) await findProfile(app, ask); // which confirms the cookie, and drops its key
      const { exchange } = await import("./holding.js");
      if (await exchange(app, ask, this.profile)) app.storage.dispatchEvent(new Event("settings"));
    }
    this.#mustAsk = false;
  }
}
