/**
 * Whether there is a queue and a leaderboard. A host who turns them off says so in the page's head.
 * @param {Pick<import("../../types.js").App, "transport">} app
 */
export const offersRatings = ({ transport }) =>
  !!transport.server && !document.querySelector("meta[name=ratings][content=off]");
