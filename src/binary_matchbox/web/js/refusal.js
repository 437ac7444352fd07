/** The table said no. The message is already in the player's language. */
export class Refusal extends Error {
  /** @param {import("protocol").Refusal} body */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}
