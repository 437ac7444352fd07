// The button that starts a new match against the computer, from a moment of a record.

import { refusalOf } from "../../api/refusal.js";
import { button, Component, createElement } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { chosenLevel, chosenNames } from "../setup/choices.js";
import { Starter } from "../setup/starter.js";

/** @import { Level, MomentRequest } from "protocol" */
/** @import { App } from "../../types.js" */

/** How `perfect` is refused under house rules that it has no strategy for. */
const UNSOLVED = /^strategy\.(unsolved|not_shipped|solve_again)$/;

/**
 * `move` counts the round's moves that have been played, and `seat` is the one that the person
 * takes. `hand` is the mover's as the review shows it, for a round without a deal. `level` is the
 * reviewed match's, if it has one.
 * @typedef {MomentRequest & {level?: Level | null}} From
 * @typedef {{app: App, from: From}} Props
 */

/**
 * @param {App} app
 * @param {From} from
 */
export function playOnButton(app, from) {
  return createElement(PlayOn, { app, from, key: "play-on" });
}

/**
 * A component, so that nothing starts once the button has gone.
 * @extends {Component<Props>}
 */
class PlayOn extends Component {
  #gone = new AbortController();
  #starter = new Starter(this.props.app, this.#gone.signal);

  componentWillUnmount() {
    this.#gone.abort();
  }

  async #start() {
    const { app, from } = this.props;
    const { level: played, ...moment } = from;
    /** @param {Level} level */
    const start = (level) =>
      this.#starter.start({ level, names: { A: chosenNames(app).A }, moment });
    if (this.#starter.isBusy) return;
    try {
      await start(played ?? chosenLevel(app));
    } catch (error) {
      if (!UNSOLVED.test(refusalOf(error).code)) throw error;
      await start("strong");
    }
  }

  render() {
    return button(".button", t("play_on.button"), () => this.#start(), {
      "data-key": "play-on",
      "data-once": true,
      "data-busy": this.#starter.isBusy,
    });
  }
}
