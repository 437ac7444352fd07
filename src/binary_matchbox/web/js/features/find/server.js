import { Refusal } from "../../api/refusal.js";

/**
 * The offline site has none, and goes Home. A server without ratings says so.
 * @param {import("../../types.js").App} app
 */
export function serverForRatings(app) {
  if (!app.transport.server) app.router.replace("#/");
  else if (!app.transport.offersRatings) throw Refusal.of("rating.off");
  return app.transport.server;
}
