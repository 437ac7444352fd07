// A new match on this device, as it is being chosen.

import { refusalOf } from "../../api/refusal.js";
import { LADDER } from "../journey/record.js";
import { chosenLevel, chosenMatch } from "./choices.js";
import { Starter } from "./starter.js";

/** @import { Level } from "protocol" */
/** @import { App } from "../../types.js" */
/** @import { RulesPicker } from "./rules-picker.js" */

/** @type {Level[]} */
export const LEVELS = ["random", ...LADDER];

export class SetupSession {
  /** Those that can play under the chosen rules. */
  levels = LEVELS;

  /**
   * @param {App} app
   * @param {RulesPicker} picker
   * @param {boolean} isAgainstComputer
   * @param {AbortSignal} signal
   */
  constructor(app, picker, isAgainstComputer, signal) {
    this.app = app;
    this.picker = picker;
    this.isAgainstComputer = isAgainstComputer;
    this.starter = new Starter(app, signal);
    picker.onChange = () => this.#findLevels();
    this.#findLevels();
  }

  get level() {
    return this.isAgainstComputer ? chosenLevel(this.app) : null;
  }

  /** The rival stays chosen, and the player is told, so that nothing else starts in its place. */
  get isRivalUnable() {
    return !!this.level && !this.levels.includes(this.level);
  }

  /** @param {Level} level */
  chooseLevel(level) {
    this.app.storage.remember("level", level);
    this.app.changed();
  }

  start() {
    if (!this.isRivalUnable) return this.starter.start(chosenMatch(this.app, this.level));
  }

  /** Every level plays the presets. */
  async #findLevels() {
    const { text, chosen } = this.picker;
    const mayLack = this.isAgainstComputer && chosen.preset === "custom";
    const offer = mayLack
      ? await this.app.transport.levels(text).catch(refusalOf)
      : { levels: LEVELS };
    // Rules that are still being typed are refused, and change nothing.
    if (offer instanceof Error || text !== this.picker.text) return;
    this.levels = offer.levels;
    this.app.changed();
  }
}
