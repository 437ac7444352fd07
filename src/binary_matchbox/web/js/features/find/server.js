import { Refusal } from "../../api/refusal.js";
import { offersRatings } from "./offered.js";

/**
 * The offline site has none, and goes Home. A server without ratings says so.
 * @param {import("../../types.js").App} app
 */
export function serverForRatings(app) {
  if (!app.transport.server) app.router.replace("#/");
  else if (!offersRatings(app)) throw Refusal.of("rating.off");
  return app.transport.server;
}
