// What is said outside any screen: to a screen reader, or in a strip above the screen.

const ANNOUNCEMENTS_KEPT = 12;

export class Notices {
  /** Why the game cannot answer just now. It goes away by itself. */
  trouble = "";
  /** It stays until the player closes it, or moves on from what it was about. */
  message = "";
  /** @type {{key: number, text: string}[]} */
  announcements = [];
  #isLasting = false;
  #count = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {string} text or "" once the trouble is over */
  setTrouble(text) {
    if (text === this.trouble) return;
    this.trouble = text;
    this.#changed();
  }

  /**
   * @param {string} text
   * @param {{isLasting?: boolean}} [options] whether it is still true when the player moves on
   */
  show(text, { isLasting = false } = {}) {
    [this.message, this.#isLasting] = [text, isLasting];
    this.#changed();
  }

  moveOn() {
    if (!this.#isLasting) this.show("");
  }

  /** @param {string} text */
  announce(text) {
    const latest = { key: this.#count++, text };
    this.announcements = [...this.announcements, latest].slice(-ANNOUNCEMENTS_KEPT);
    this.#changed();
  }

  forgetAnnouncements() {
    this.announcements = [];
    this.#changed();
  }
}
