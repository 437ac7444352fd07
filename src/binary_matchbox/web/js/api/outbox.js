// The one list of what the player has done and the game has yet to answer. It survives a reload.

import { randomHex } from "../lib/random.js";

/** @import { Storage } from "../lib/storage.js" */
/** @import { Action } from "./actions.js" */

/** @typedef {Action & {key: string}} Pending */

/** Every action is safe to deliver twice, as it may be after a reload or by two tabs. */
export class Outbox {
  /** The last delivery for each match. @type {Map<string, Promise<unknown>>} */
  #queues = new Map();
  #storage;
  #deliver;
  #changed;

  /**
   * @param {Storage} storage
   * @param {(action: Pending) => Promise<unknown>} deliver
   * @param {() => void} changed
   */
  constructor(storage, deliver, changed) {
    this.#storage = storage;
    this.#deliver = deliver;
    this.#changed = changed;
  }

  /** Oldest first. @param {string} id of a match @returns {Pending[]} */
  pending(id) {
    return this.#all().filter((action) => action.id === id);
  }

  /**
   * Stores an action, and delivers it after the earlier ones for its match.
   * @param {Action} action
   * @param {() => Promise<unknown>} [shortCut] tried first; it gives null if it fails
   */
  send(action, shortCut) {
    const pending = { ...action, key: randomHex(16) };
    this.#store([...this.#all(), pending]);
    return this.#enqueue(pending, shortCut);
  }

  /** Delivers what an earlier page left, and gives a promise for each. */
  resume() {
    return this.#all().map((action) => this.#enqueue(action));
  }

  /** Waits until all that is on its way for a match has been answered or refused. @param {string} id */
  async settled(id) {
    await this.#queues.get(id);
  }

  /**
   * @param {Pending} action
   * @param {() => Promise<unknown>} [shortCut]
   */
  #enqueue(action, shortCut) {
    const answer = this.settled(action.id)
      .then(async () => (await shortCut?.()) ?? this.#deliver(action))
      .finally(() => this.#store(this.#all().filter(({ key }) => key !== action.key)));
    this.#queues.set(
      action.id,
      answer.catch(() => {}),
    );
    return answer;
  }

  /** @returns {Pending[]} */
  #all() {
    return this.#storage.recall("outbox", []);
  }

  /** @param {Pending[]} actions */
  #store(actions) {
    this.#storage.remember("outbox", actions);
    this.#changed();
  }
}
