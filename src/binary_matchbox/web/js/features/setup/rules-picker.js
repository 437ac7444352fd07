// Choosing the rules: a preset, or any house rules behind "Custom".

import { chosenRules, rulesText } from "./choices.js";

/** @import { RuleBook } from "protocol" */
/** @import { App } from "../../types.js" */
/** @import { Custom } from "./choices.js" */

const USUAL_ROUNDS = 3;

export class RulesPicker {
  /** Called after each change. */
  onChange = () => {};

  /**
   * @param {App} app
   * @param {string} [key] under which the choice is stored
   */
  static async open(app, key = "rules") {
    const { preset, custom } = chosenRules(app, key);
    const book = await app.transport.rules(preset === "custom" ? `turns=${custom?.turns}` : "");
    return new RulesPicker(app, key, book);
  }

  /**
   * @param {App} app
   * @param {string} key
   * @param {RuleBook} book for the chosen number of turns, on which the limits depend
   */
  constructor(app, key, book) {
    this.app = app;
    this.key = key;
    this.book = book;
  }

  get chosen() {
    return chosenRules(this.app, this.key);
  }

  get text() {
    return rulesText(this.chosen);
  }

  /** Custom rules begin as the preset that was chosen before them. @param {string} preset */
  async choose(preset) {
    if (preset !== "custom") return this.#store({ preset });
    const custom = this.chosen.custom ?? customFrom(await this.app.transport.rules(this.text));
    this.book = await this.app.transport.rules(`turns=${custom.turns}`);
    this.#store({ preset, custom });
  }

  /** @param {Partial<Custom>} changes */
  customise(changes) {
    const { custom } = this.chosen;
    if (custom) this.#store({ custom: { ...custom, ...changes } });
  }

  /** Longer rows need more 1s and a higher target, so those follow. @param {string} turns */
  async setTurns(turns) {
    this.book = await this.app.transport.rules(`turns=${turns}`);
    const { ones, target } = customFrom(this.book);
    this.customise({ turns, ones, target });
  }

  /** @param {Partial<import("./choices.js").ChosenRules>} changes */
  #store(changes) {
    this.app.storage.remember(this.key, { ...this.chosen, ...changes });
    this.app.changed();
    this.onChange();
  }
}

/** @param {RuleBook} book @returns {Custom} */
function customFrom({ numbers, words, sets }) {
  return {
    turns: `${numbers.turns.value}`,
    ones: `${numbers.ones.value}`,
    length: numbers.rounds.value ? "rounds" : "target",
    target: `${numbers.target.value}`,
    rounds: `${numbers.rounds.value ?? USUAL_ROUNDS}`,
    placement: words.placement.value,
    scoring: words.scoring.value,
    burns: words.burns.value,
    specials: sets.specials.value,
  };
}
