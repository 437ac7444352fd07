// Before the first move: inviting, waiting for the friend, and taking the seat.

import { today } from "../calendar.js";
import { page } from "../chrome.js";
import { button, h } from "../dom.js";
import { field, isValid } from "../forms.js";
import { api } from "../http.js";
import { houseRules, LONGEST_NAME, leaderChoice, rulesFrom } from "../match-options.js";
import { recall, remember } from "../memory.js";
import { fanOf } from "../pictures.js";
import { t } from "../words.js";
import { friendLink, heldAt, holdSeat } from "./seats.js";
import { sharePanel } from "./share.js";

/** @import { Child } from "../dom.js" */
/** @import { Connection } from "./connection.js" */

/**
 * Asks for a name. A double tap sends it once.
 * @param {string} action the button's label
 * @param {(name: string, data: FormData) => Promise<void>} send
 * @param {Child} [more]
 */
function nameForm(action, send, more) {
  const names = recall("names", { A: "", B: "" });
  let isSending = false;
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (isSending || !isValid(form)) return;
    const data = new FormData(form);
    const name = `${data.get("player")}`.trim();
    remember("names", { ...names, A: name });
    isSending = true;
    await send(name, data).finally(() => (isSending = false));
  };
  const input = { name: "player", value: names.A, maxlength: LONGEST_NAME, required: true };
  const form = /** @type {HTMLFormElement} */ (
    h(
      "form.name-form",
      { novalidate: true, submit },
      field(t("web.option.name_A"), { ...input, autocomplete: "nickname", enterkeyhint: "go" }),
      h("button.button.primary.large", {}, action),
      more,
    )
  );
  return form;
}

/** @param {...(Child | Child[])} children */
function invitationPage(...children) {
  return page({ title: t("online.title") }, h(".invitation-page", {}, ...children));
}

/** @param {...Child} words */
function matchbox(...words) {
  return h(".matchbox", {}, h(".label", {}, fanOf("?1?0?"), words), h(".striker"));
}

/** @param {AbortSignal} signal */
export function inviting(signal) {
  const options = h(
    "details.options",
    {},
    h("summary", {}, t("web.options")),
    leaderChoice(),
    houseRules(),
  );
  /** @type {Parameters<typeof nameForm>[1]} */
  const invite = async (name, data) => {
    const body = { name, rules: rulesFrom(data), leader: data.get("leader") || null };
    const { id, tokens } = await api("invitations", {
      body: { ...body, date: today() },
      kind: "creation",
    });
    holdSeat({ id, seat: "A", token: tokens.A });
    if (!signal.aborted) location.replace(friendLink(id, "A"));
  };
  return invitationPage(
    matchbox(h("p", {}, t("online.about"))),
    nameForm(t("online.invite"), invite, options),
  );
}

/** @param {Connection} connection */
export async function waiting({ id, token }) {
  const withdraw = async () => {
    location.replace("#/");
    await api(`matches/${id}/withdraw`, { token, body: {} });
    dispatchEvent(new Event("hashchange")); // the first page may have listed it meanwhile
  };
  return invitationPage(
    h("p.lead", {}, t("online.send_this")),
    await sharePanel(friendLink(id)),
    h("p.awaited", { role: "status" }, t("online.awaited")),
    h("p.aside", {}, t("online.can_leave")),
    button(".quiet.danger", t("online.withdraw"), withdraw),
  );
}

/**
 * Only the button takes the seat, so a chat's preview of the link takes nothing.
 * @param {Connection} connection
 * @param {(joining: Promise<unknown>) => void} onAsking
 */
export function joining({ id, report, signal }, onAsking) {
  const join = async (/** @type {string} */ name) => {
    const { tokens } = await api(`matches/${id}/join`, { body: { name, key: joiningKey() } });
    holdSeat({ id, seat: "B", token: tokens.B });
    if (!signal.aborted) location.replace(friendLink(id, "B"));
  };
  const ask = (/** @type {string} */ name) => {
    const asking = join(name);
    onAsking(asking);
    return asking;
  };
  const seat = report.names.A || t("game.player", { letter: "A" });
  const rules = report.rules.replace(/target=\d+ ?/, "").replace(/[a-z]+/g, (w) => t(`rule.${w}`));
  const own = h("a", { href: friendLink(id, "A") }, t("online.back_to_own"));
  return invitationPage(
    matchbox(h("h2", {}, t("online.invites", { seat })), h("p", {}, t("web.tagline"))),
    heldAt(id, "A") && h("p.warning", {}, t("online.own"), " ", own),
    nameForm(t("online.join"), ask),
    h(
      "p.aside",
      {},
      t("online.terms", { target: report.target }),
      rules && ` ${t("game.house_rules", { rules })}`,
    ),
    h("a", { href: `#/rules/${friendLink(id).slice(2)}` }, t("online.new_to_it")),
  );
}

/** If an answer is lost, asking again with the same key gets the same seat. */
function joiningKey() {
  const words = crypto.getRandomValues(new Uint32Array(5)); // randomUUID needs HTTPS
  const key = recall("joining", words.join("-"));
  remember("joining", key);
  return key;
}
