// One of the player's own mistakes, as a puzzle.

import { refusalOf } from "../../api/refusal.js";
import { nameOfMove } from "../../board/narration.js";
import { button } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { helperButton } from "../../ui/helper-card.js";
import { Players, rivalOf } from "../../ui/players.js";
import { Trial } from "../coach/trial.js";
import { trialScreen } from "../coach/trial-screen.js";
import { dueMistakes, noteTry, progressOf } from "./record.js";

/** @import { App } from "../../types.js" */

const BACK = "#/progress";

/** @param {{key: string}} mistake */
export const linkToMistake = ({ key }) => `#/progress/mistake/${key}`;

/**
 * @param {App} app
 * @param {string} key
 * @param {AbortSignal} signal
 */
export async function openMistake(app, key, signal) {
  const { storage, transport, clock, router } = app;
  const mistake = progressOf(storage).mistakes.find((one) => one.key === key);
  if (!mistake) return void router.replace(BACK);
  const { record, hand, played } = mistake;
  const [advice, standing] = await Promise.all([
    transport.ask("coach/hint", { record, hand }),
    transport.replay(new Blob([record])),
  ]).catch((error) => {
    // One that the game cannot set must not hold up the others.
    if (!refusalOf(error).isPassing) noteTry(storage, key, false, clock.today());
    throw error;
  });
  if (signal.aborted) return;

  const { seat } = advice.choices.moves[0];
  const players = new Players({ A: "", B: "" }, seat);
  const trial = new Trial(app, advice, players, () => noteTry(storage, key, true, clock.today()));
  trial.onMissed = () => noteTry(storage, key, false, clock.today());
  const chosen = advice.hints.find(({ moves }) => moves.includes(played));
  const { round, totals, target, geometry, rules } = standing;
  const stakes = {
    round,
    turn: advice.frame.turn,
    own: totals[seat],
    theirs: totals[rivalOf(seat)],
  };

  return trialScreen(trial, () => {
    const progress = progressOf(storage);
    const next = dueMistakes(progress, clock.today()).find((one) => one.key !== key);
    const goOn = () => (next ? router.replace(linkToMistake(next)) : router.returnTo(BACK));
    const end = geometry.rounds
      ? t("progress.mistake.rounds", { count: geometry.rounds })
      : t("progress.mistake.target", { target });
    const totalsMatter = round > 1 || advice.is_for_the_match;
    const moral = [
      chosen && players.say("web.trial.played", seat, { move: nameOfMove(chosen.line[0]) }),
      t(progress.mended.includes(key) ? "progress.mistake.mended" : "progress.mistake.returns"),
    ];
    return {
      title: t("progress.mistake"),
      subtitle: t("web.moment", stakes),
      back: BACK,
      intro: totalsMatter ? `${t("progress.mistake.intro", stakes)} ${end}` : "",
      moral: moral.filter(Boolean).join(" "),
      helper: rules && helperButton(app, rules),
      onward: button(".button.primary", t(next ? "trial.next" : "progress.title"), goOn, {
        key: "onward",
      }),
    };
  });
}
