// The review of a match or a record: its page, its moves one by one, and a second try at one.

import { Connection } from "../../api/connection.js";
import { refusalOf } from "../../api/refusal.js";
import { nameOfMove } from "../../board/narration.js";
import { skippedNote, viewer } from "../../board/viewer.js";
import { button, h } from "../../lib/html.js";
import { capitalised, signed, t } from "../../lib/words.js";
import { page, returning } from "../../ui/chrome.js";
import { challengeFrom } from "../daily/offer.js";
import { Rematch } from "../friends/rematch.js";
import { linkToRival, MAP } from "../journey/links.js";
import { Starter } from "../setup/starter.js";
import { chancesOf, leadsOf, percent } from "./graph.js";
import { playOnButton } from "./play-on.js";
import { reviewSections } from "./report.js";
import { Reviewed } from "./reviewed.js";
import { Trial } from "./trial.js";
import { trialScreen } from "./trial-screen.js";
import { costInWords, hintFor } from "./wording.js";

/** @import { ReviewedRound } from "protocol" */
/** @import { Opener, Screen } from "../../types.js" */

/** The end of an address, after the match's own part: round-2, or step-2-11, or try-2-10. */
const MOMENT = /^(round|step|try)-(\d+)(?:-(\d+))?$/;

/** @type {Opener} */
export async function open(app, { path, signal }) {
  const [, kind, number, at] = path.at(-1)?.match(MOMENT) ?? [];
  const game = await Reviewed.open(app, kind ? path.slice(0, -1) : path);
  const round = game.review.rounds.find((one) => one.number === Number(number));
  const index = Number(at);
  const news = rematchNews(game, signal);
  if (round && kind === "try" && round.moves[index])
    return { ...(await secondTry(game, round, index)), ...news };
  if (round && kind === "step" && index <= round.moves.length)
    return { ...stepThrough(game, round, index), ...news };
  game.chosen = round;
  return { ...reviewPage(game, new Starter(app, signal)), ...news };
}

/**
 * A match of the journey leads back there, so that the next one counts too.
 * @param {Reviewed} game
 * @param {import("protocol").Report} report
 * @param {Starter} starter
 */
function playAgain({ app, source: [id] }, report, starter) {
  if (app.seats.at(id)?.purpose?.kind !== "journey" || !report.level)
    return button(".button.primary", t("web.play_again"), () => starter.rematch(report));
  return report.outcome?.winner === "A"
    ? h("a.button.primary", { href: MAP }, t("journey.title"))
    : h("a.button.primary", { href: linkToRival(report.level) }, t("web.play_again"));
}

/**
 * @param {Reviewed} game
 * @param {Starter} starter
 * @returns {Screen}
 */
function reviewPage(game, starter) {
  const { app, report, back } = game;
  const title = () => t("review.title");
  function view() {
    const backLabel =
      back === "#/score" ? "scorekeeper.back" : report ? "web.back_to_match" : "web.open.another";
    const isOver = report?.outcome && !report.online && !report.single_round;
    const goBack = h(`a.button${isOver ? "" : ".primary"}`, returning(app, back), t(backLabel));
    const again = isOver && playAgain(game, report, starter);
    const onward = h(
      ".buttons",
      {},
      again,
      goBack,
      challengeFrom(game),
      h("a.button", { href: "#/puzzles" }, t("puzzle.title")),
    );
    return page(
      app,
      { title: title(), back },
      skippedNote(game.review),
      reviewSections(game),
      onward,
    );
  }
  return { title, view };
}

/**
 * A player who has left a finished match for its review still hears of a rematch.
 * @param {Reviewed} game
 * @param {AbortSignal} signal
 * @returns {Pick<Screen, "banner" | "alert">}
 */
function rematchNews({ app, report, source: [id] }, signal) {
  const { seat, tokens } = app.seats.at(id) ?? {};
  const [token, { server }] = [seat && tokens?.[seat], app.transport];
  /** @type {Rematch | undefined} */
  let rematch;
  if (report?.online && token && server) {
    const listen = (/** @type {Connection} */ connection) => {
      rematch = new Rematch(app, connection);
      connection.onNews(app.changed);
      app.changed();
    };
    Connection.open(server, id, token, signal).then(listen, refusalOf);
  }
  return {
    banner: () => (rematch?.id || rematch?.asker) && h("p.notice.calm", {}, rematch.view()),
    alert: () => rematch?.alert ?? "",
  };
}

/** The page that the player left for this screen. @type {(game: Reviewed, round: ReviewedRound) => string} */
function pageLeft(game, round) {
  const { from } = game.app.router;
  const isPage = from === game.link() || from?.startsWith(game.link("round"));
  return (isPage && from) || game.link("round", round.number);
}

/**
 * @param {Reviewed} game
 * @param {ReviewedRound} round
 * @param {number} index
 */
async function secondTry(game, round, index) {
  const { app, players } = game;
  const { seat, turn, is_certain, better, merit } = round.moves[index];
  const back = pageLeft(game, round);
  const next = game
    .marked(seat)
    .find((one) => one.round.number > round.number || (one.round === round && one.index > index));
  const advice = await game.advice(round, index);
  // Where the hand is a guess, the review's better move need not be the best for it.
  const answer = better && hintFor(advice, better);
  if (answer && !answer.is_best) {
    advice.hints.unshift({
      ...answer,
      is_best: true,
      reason: merit,
    });
  }
  // The next try takes this one's place in the history, so that Back still leads to the review.
  const goOn = () =>
    next
      ? app.router.replace(game.link("try", next.round.number, next.index))
      : app.router.returnTo(back);
  return trialScreen(new Trial(app, advice, players), () => {
    const played = players.say("web.trial.played", seat, {
      move: nameOfMove(game.frames(round)[index + 1]),
    });
    return {
      title: t("trial.again"),
      subtitle: t("web.moment", { round: round.number, turn }),
      back,
      intro: is_certain ? played : `${played} ${t("trial.guessed_hand")}`,
      onward: button(".button.primary", t(next ? "trial.next" : "review.title"), goOn, {
        key: "onward",
      }),
    };
  });
}

/**
 * @param {Reviewed} game
 * @param {ReviewedRound} from
 * @param {number} step
 */
function stepThrough(game, from, step) {
  const { app, review, players } = game;
  /** @type {(round: number, step: number) => string} */
  const note = (index, step) => {
    const round = review.rounds[index];
    const move = round.moves[step - 1];
    const outlook = players.say(
      game.isSingleRound ? "single.outlook" : "review.chance_now",
      players.near,
      {
        chance: percent(chancesOf(round, players)[step].drawn),
        points: signed(leadsOf(round, players)[step].drawn),
      },
    );
    return [
      move?.grade && `${capitalised(t(`grade.${move.grade}`, { count: 1 }))}.`,
      round.deal ? outlook : move?.grade && costInWords(move),
    ]
      .filter(Boolean)
      .join(" ");
  };
  /** @type {(round: number, step: number) => import("../../types.js").View} */
  const offer = (index, step) => {
    const round = review.rounds[index];
    const { to_move } = game.frames(round)[step];
    return (
      to_move &&
      playOnButton(app, {
        record: game.record,
        round: round.number,
        move: step,
        seat: players.you ?? to_move,
        hand: round.moves[step]?.hand,
        level: players.level,
      })
    );
  };
  const start = { round: review.rounds.indexOf(from), step };
  return viewer(app, review.replay, players, { back: pageLeft(game, from), start, note, offer });
}
