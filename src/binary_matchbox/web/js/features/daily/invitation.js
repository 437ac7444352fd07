// A challenge as its sender sees it: what it offers, their name, and the button that sends it.

import { h } from "../../lib/html.js";
import { LONGEST_NAME, signed, t } from "../../lib/words.js";
import { loadStyle } from "../../routes.js";
import { nameField } from "../../ui/forms.js";
import { shareButton } from "../../ui/sharing.js";

/** @import { Challenge, ChallengeRequest } from "protocol" */
/** @import { App, Dialog } from "../../types.js" */

const THIS_DEVICE = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

export class Invitation {
  /**
   * @param {App} app
   * @param {ChallengeRequest} round
   */
  static async open(app, round) {
    const name = (round.name ?? "").slice(0, LONGEST_NAME);
    const asked = app.transport.ask("challenges", { ...round, name });
    const [challenge] = await Promise.all([asked, loadStyle("forms")]);
    return new Invitation(app, round, challenge);
  }

  /**
   * @param {App} app
   * @param {ChallengeRequest} round
   * @param {Challenge} challenge
   */
  constructor(app, round, challenge) {
    this.app = app;
    this.round = round;
    this.challenge = challenge;
    this.name = challenge.name;
  }

  get #terms() {
    const { level, to_beat } = this.challenge;
    return { rival: t(`rival.${level}`), margin: signed(to_beat) };
  }

  /** The name is part of the code. */
  async #message() {
    const { app, round, name } = this;
    if (name !== this.challenge.name)
      this.challenge = await app.transport.ask("challenges", { ...round, name });
    return {
      text: t("challenge.message", this.#terms),
      route: `#/challenge/${this.challenge.code}`,
    };
  }

  /** @returns {Dialog} */
  dialog() {
    const { app, challenge } = this;
    const rename = (/** @type {string} */ name) => {
      this.name = name;
    };
    const content = () => this.#message();
    return {
      name: "sending-challenge",
      title: t("challenge.button"),
      body: [
        h("p", {}, t("challenge.explained", this.#terms)),
        challenge.is_stand_in && h("p.aside", {}, t("challenge.stand_in", this.#terms)),
        nameField(t("challenge.name"), "challenger", this.name, rename),
        THIS_DEVICE.test(location.hostname) && h("p.warning", {}, t("challenge.only_here")),
        shareButton({ app, content, classes: ".button.primary", label: t("challenge.send") }),
      ],
    };
  }
}
