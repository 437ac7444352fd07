// The form that starts a match. Everything but the level is tucked under "options".

import { button, find, h } from "../dom.js";
import { choiceOf, field, isValid } from "../forms.js";
import { startMatch } from "../links.js";
import { houseRules, LONGEST_NAME, leaderChoice, rulesFrom } from "../match-options.js";
import { recall, remember } from "../memory.js";
import { Refusal, transport } from "../transport.js";
import { t } from "../words.js";

/** @import { Level } from "protocol" */
/** @import { Seat } from "../types.js" */

const LEVELS = ["random", "casual", "strong", "perfect"];

function options() {
  const names = recall("names", { A: "", B: "" });
  const name = (/** @type {Seat} */ seat) =>
    field(t(`web.option.name_${seat}`), {
      name: seat,
      value: names[seat],
      maxlength: LONGEST_NAME,
      autocomplete: "off",
    });
  return h(
    "details.options",
    {
      toggle: (/** @type {ToggleEvent} */ { target, newState }) => {
        if (newState === "open")
          /** @type {Element} */ (target).scrollIntoView({ block: "nearest" });
      },
    },
    h("summary", {}, t("web.options")),
    h(".pair", {}, name("A"), name("B")),
    leaderChoice(),
    houseRules(),
  );
}

/** What was in the form when the language was switched, which builds it anew. */
let carriedOver = /** @type {{isOpen: boolean, data: FormData} | null} */ (null);

/**
 * @param {HTMLFormElement} form
 * @param {AbortSignal} signal
 */
function carryOverLanguages(form, signal) {
  const details = /** @type {HTMLDetailsElement} */ (find(form, "details"));
  const { hash } = location;
  signal.addEventListener("abort", () => {
    if (location.hash === hash) carriedOver = { isOpen: details.open, data: new FormData(form) };
  });
  if (!carriedOver) return;
  for (const input of form.querySelectorAll("input")) {
    const value = carriedOver.data.get(input.name);
    if (["radio", "checkbox"].includes(input.type)) input.checked = value === input.value;
    else input.value = `${value}`;
  }
  details.open = carriedOver.isOpen;
  carriedOver = null;
  form.dispatchEvent(new Event("change"));
}

/**
 * @param {AbortSignal} signal
 * @param {boolean} isNewcomer who is pointed to the lessons first
 */
export function newMatchForm(signal, isNewcomer) {
  const learn = h(
    `a.button${isNewcomer ? ".start-here" : ""}`,
    { href: "#/learn" },
    t("web.learn"),
  );
  const about = h("p.about-level", { "aria-live": "polite" });
  const unsolved = h("p.problem", { role: "status" });
  const levels = LEVELS.map((level) => [level, t(`level.${level}`)]);

  /** @param {boolean} againstComputer */
  function start(againstComputer) {
    if (!isValid(form)) return;
    const data = new FormData(form);
    const names = { A: `${data.get("A")}`, B: `${data.get("B")}` };
    remember("names", names);
    startMatch({
      level: againstComputer ? /** @type {Level} */ (data.get("level")) : null,
      rules: rulesFrom(data),
      leader: /** @type {Seat | null} */ (data.get("leader") || null),
      names,
    });
  }

  function describeLevel() {
    about.textContent = t(`web.level.${new FormData(form).get("level")}`);
  }

  /** House rules that have not been solved leave fewer levels. */
  async function offerLevels() {
    const rules = rulesFrom(new FormData(form));
    const offer = await transport.levels(rules).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    if (!offer || rules !== rulesFrom(new FormData(form))) return;
    unsolved.textContent = offer.message;
    const inputs = [...form.querySelectorAll("input")].filter(({ name }) => name === "level");
    for (const input of inputs)
      input.disabled = !offer.levels.some((level) => level === input.value);
    const best = inputs.findLast((input) => !input.disabled);
    if (best && inputs.some((input) => input.checked && input.disabled)) best.checked = true;
    describeLevel();
  }

  const form = /** @type {HTMLFormElement} */ (
    h(
      "form.new-match",
      {
        novalidate: true,
        submit: (/** @type {Event} */ event) => {
          event.preventDefault();
          start(true);
        },
        change: (/** @type {Event} */ event) => {
          const { name, value } = /** @type {HTMLInputElement} */ (event.target);
          if (name === "level") remember("level", value);
          else if (form.checkValidity()) offerLevels();
          describeLevel();
        },
      },
      isNewcomer && learn,
      choiceOf("level", t("web.level"), levels, recall("level", "casual")),
      about,
      h("button.button.primary.large", {}, t("web.play")),
      h(
        ".pair.ways",
        {},
        transport.friendLink && h("a.button", { href: transport.friendLink }, t("online.title")),
        button(".button", t("web.two_players"), () => start(false)),
        !isNewcomer && learn,
      ),
      options(),
      unsolved,
    )
  );
  carryOverLanguages(form, signal);
  describeLevel();
  return form;
}
