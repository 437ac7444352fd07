// A friend's challenge, as its link opens it.

import { detourTo, linkTo, linkToRules } from "../../api/links.js";
import { Refusal } from "../../api/refusal.js";
import { button, h } from "../../lib/html.js";
import { dateInWords, isolated, signed, t } from "../../lib/words.js";
import { page, signpost } from "../../ui/chrome.js";
import { nameOfRules } from "../../ui/rules-in-words.js";
import { chosenNames } from "../setup/choices.js";
import { Starter } from "../setup/starter.js";
import { figures, rivalLine } from "./figures.js";
import { DailySession } from "./session.js";
import { againstChallenge } from "./words.js";

const LONGEST_CODE = 512;

/** @type {import("../../types.js").Opener} */
export async function open(app, { path: [written = ""], signal }) {
  if (written.length > LONGEST_CODE) throw Refusal.of("challenge.damaged");
  const challenge = await app.transport.ask("challenges/terms", { code: written });
  const { code, name, level, day, rules } = challenge;
  const book = rules ? await app.transport.rules(rules) : null;
  const starter = new Starter(app, signal);
  // A daily deal's cards are that daily deal, so a challenge gives no try at it that does not count.
  const daily = day ? new DailySession(app, { date: day, level }, starter) : null;
  if (daily?.isInTheFuture) throw Refusal.of("daily.not_yet");
  await daily?.catchUp();
  const earlier = () => app.seats.all().find(({ purpose }) => purpose?.code === code);

  function take() {
    if (daily) return daily.play(code);
    const ticket = earlier();
    if (ticket && !ticket.isOver) return app.router.go(linkTo(ticket));
    const setup = { challenge: code, level, names: { A: chosenNames(app).A } };
    return starter.start({ ...setup, is_practice: !!ticket }, { kind: "challenge", code });
  }

  function view() {
    const isUnfinished = daily ? daily.state === "unfinished" : earlier() && !earlier()?.isOver;
    const isTried = daily ? daily.state !== "new" : earlier();
    const label = isUnfinished ? "daily.go_on" : isTried ? "daily.practise" : "challenge.take";
    const heading = name
      ? t("challenge.from", { name: isolated(name) })
      : t("challenge.from_friend");
    const ofDay = `challenge.is_daily${isTried && !isUnfinished ? "_played" : ""}`;
    const notes = [
      day && t(ofDay, { date: dateInWords(day) }),
      challenge.is_stand_in && t("challenge.stand_in", { rival: t(`rival.${level}`) }),
      challenge.is_helped && t("challenge.helped"),
    ].filter(Boolean);
    const { score, par = 0 } = daily?.attempt ?? {};
    const margin = typeof score === "number" ? score + par : null;
    const here = `#/challenge/${code}`;
    return page(
      app,
      { title: t("challenge.title") },
      h(
        "section.deal",
        {},
        h("header", {}, h("h2", {}, heading)),
        margin !== null && h("p.verdict", {}, againstChallenge(margin, challenge.to_beat)),
        figures(margin !== null && ["daily.margin", signed(margin)], [
          "challenge.to_beat",
          signed(challenge.to_beat),
        ]),
        h("p", {}, t("challenge.goal")),
        rivalLine(challenge),
        button(".button.primary.large", t(label), take, {
          "data-once": true,
          "data-busy": starter.isBusy,
        }),
        notes.length > 0 && h("p.aside", {}, notes.join(" ")),
      ),
      book
        ? h("a.signpost", { href: linkToRules(rules, here) }, nameOfRules(book))
        : signpost(detourTo("learn", ["challenge", code]), "web.learn"),
    );
  }
  return { title: () => t("challenge.title"), view };
}
