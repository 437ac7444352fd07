import { hasMessage, t } from "../lib/words.js";

/** The game said no. The message is in the player's language. */
export class Refusal extends Error {
  /** @param {import("protocol").Refusal} body */
  constructor({ code, message, line }) {
    // Some messages end in a shell command, and so have other words for a screen.
    super(hasMessage(`on_screen.${code}`) ? t(`on_screen.${code}`) : message);
    this.code = code;
    /** The line of a record that is at fault. */
    this.line = line ?? null;
  }

  /** Whether it says nothing about the request, which may well be granted in a moment. */
  get isPassing() {
    return /^(limit\.|server\.(stopping|not_stored|worker_died|too_slow)|travel\.no_engine)/.test(
      this.code,
    );
  }

  /** One of the client's own. @param {string} code */
  static of(code) {
    return new Refusal({ code, message: t(code) });
  }
}

/** For a promise's `catch`: a refusal becomes a value, and any other error goes on. @param {unknown} error */
export function refusalOf(error) {
  if (error instanceof Refusal) return error;
  throw error;
}
