// The one list of what the player has done and the game has yet to answer. It survives a reload.

import { randomHex } from "../lib/random.js";

/** @import { Storage } from "../lib/storage.js" */
/** @import { Action } from "./actions.js" */

/** @typedef {Action & {key: string}} Pending */
/** Gets an action's answer, in a quicker way or by the ordinary one. @typedef {(deliver: () => Promise<unknown>) => Promise<unknown>} Route */

/** Every action is safe to deliver twice, as it may be after a reload or by two tabs. */
export class Outbox {
  /** Called for an action that another page left, and that was refused. @type {(error: unknown) => void} */
  onRefusal = () => {};
  /** The last delivery for each match. @type {Map<string, Promise<unknown>>} */
  #queues = new Map();
  /** What this page is delivering, by key. @type {Map<string, Pending>} */
  #own = new Map();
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

  /** Oldest first. @param {string} id of a match */
  pending(id) {
    return [...this.#own.values()].filter((action) => action.id === id);
  }

  /**
   * Whether something of this kind, or of any, is on its way for a match.
   * @param {string} id
   * @param {Action["kind"]} [kind]
   */
  has(id, kind) {
    return this.pending(id).some((action) => !kind || action.kind === kind);
  }

  /**
   * Stores an action, and delivers it after the earlier ones for its match.
   * @param {Action} action
   * @param {Route} [route]
   */
  send(action, route = (deliver) => deliver()) {
    this.resume();
    const pending = { ...action, key: randomHex(16) };
    this.#store([...this.#all(), pending]);
    return this.#enqueue(pending, () => route(() => this.#deliver(pending)));
  }

  /** Delivers what an earlier page, or a tab that has closed, may have left. */
  resume() {
    for (const action of this.#all().filter(({ key }) => !this.#own.has(key))) {
      const isStillDue = () => this.#all().some(({ key }) => key === action.key);
      this.#enqueue(action, async () => isStillDue() && this.#deliver(action)).catch(
        this.onRefusal,
      );
    }
  }

  /** Waits until all that is on its way for a match has been answered or refused. @param {string} id */
  async settled(id) {
    await this.#queues.get(id);
  }

  /**
   * @param {Pending} action
   * @param {() => Promise<unknown>} deliver
   */
  #enqueue(action, deliver) {
    this.#own.set(action.key, action);
    const answer = this.settled(action.id)
      .then(deliver)
      .finally(() => {
        this.#own.delete(action.key);
        this.#store(this.#all().filter(({ key }) => key !== action.key));
      });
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
