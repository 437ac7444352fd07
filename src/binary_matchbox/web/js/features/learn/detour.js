// The rules, the lessons and the example lead back to wherever they were opened from.

import { t } from "../../lib/words.js";

/** @param {string[]} cameFrom the parts of that address */
export function wayBack(cameFrom) {
  const href = `#/${cameFrom.join("/")}`;
  if (!cameFrom.length) return { href, label: t("web.to_play") };
  if (cameFrom[0] === "journey") return { href, label: t("journey.back") };
  if (cameFrom[0] === "challenge") return { href, label: t("challenge.back") };
  if (cameFrom[0] === "daily") return { href, label: t("daily.back") };
  const isInvitation = cameFrom[0] === "friend" && cameFrom.length === 2;
  return { href, label: t(isInvitation ? "online.back_to_invitation" : "web.back_to_match") };
}
