// One WebSocket to a match. A phone that has slept is not told that its socket is dead, so it asks.

/** @import { ClientMessage, Frame, News, ServerMessage } from "protocol" */

const PULSE_MS = 15_000;
const SILENCE_MS = 4000;

export class Socket {
  #done = new AbortController();
  #socket;
  /** The server sends each frame of a round once. @type {Frame[]} */
  #frames = [];
  #deadline = 0;
  #onFailure = () => {};

  /**
   * @param {string} id
   * @param {string} token
   * @param {AbortSignal} leaving
   * @param {(news: News) => void} onNews
   */
  constructor(id, token, leaving, onNews) {
    const { signal } = this.#done;
    const url = new URL(`api/v1/matches/${id}/news`, location.href);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    const pulse = setInterval(() => this.#checkPulse(), PULSE_MS);
    const close = () => this.#done.abort();
    this.#socket = socket;
    /** @type {Promise<void>} */
    this.closed = new Promise((resolve) => {
      signal.addEventListener("abort", () => {
        clearInterval(pulse);
        // Closing one that has yet to open would put an error in the console.
        if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
        else socket.close();
        this.#onFailure();
        resolve();
      });
    });
    const greet = () => this.send({ token: token || null });
    socket.addEventListener("open", greet, { signal });
    socket.addEventListener("message", ({ data }) => this.#hear(data, onNews), { signal });
    socket.addEventListener("close", close, { signal });
    leaving.addEventListener("abort", close, { signal });
    addEventListener("offline", close, { signal });
    addEventListener("pagehide", close, { signal });
    document.addEventListener("visibilitychange", () => this.#checkPulse(), { signal });
    this.#expectAnswer();
  }

  /**
   * @param {ClientMessage} message
   * @param {() => void} [onFailure] if it is refused, or the socket is lost
   */
  send(message, onFailure = this.#onFailure) {
    this.#onFailure = onFailure;
    this.#socket.send(JSON.stringify(message));
    this.#expectAnswer();
  }

  #checkPulse() {
    if (this.#socket.readyState === WebSocket.OPEN) this.send({});
  }

  #expectAnswer() {
    this.#deadline ||= window.setTimeout(() => this.#done.abort(), SILENCE_MS);
  }

  /**
   * @param {string} text
   * @param {(news: News) => void} onNews
   */
  #hear(text, onNews) {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    /** @type {ServerMessage} */
    const message = JSON.parse(text);
    if (message.type === "refusal") this.#onFailure();
    if (message.type !== "news") return;
    if (message.report) {
      this.#frames = [...this.#frames.slice(0, message.skipped), ...message.report.frames];
      message.report.frames = this.#frames;
    }
    onNews(message);
  }
}
