// The designer's example round, with a commentary.

import { viewer } from "../../board/viewer.js";
import { h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { Players } from "../../ui/players.js";
import { wayBack } from "./detour.js";

/** @type {import("../../types.js").Opener} */
export async function open(app, { path: cameFrom }) {
  const { example } = await app.transport.teaching("");
  const back = wayBack(cameFrom).href;
  return viewer(app, example, new Players(example.names), {
    back,
    title: "web.example",
    guide: (step) => t(`example.${step}`),
    buttons: () => h("a.button.primary", { href: back }, wayBack(cameFrom).label),
  });
}
