// #/profile. With a secret after it, it is the private link that carries a profile to this device.

import { button, h } from "../../lib/html.js";
import { isolated, t, timeInWords } from "../../lib/words.js";
import { page, section } from "../../ui/chrome.js";
import { form, nameField } from "../../ui/forms.js";
import { ratingSection } from "../find/history.js";
import { askToSignOut, confirm, downloadData, lastWayBack, showLink } from "./dialogs.js";
import { partsLeftOut } from "./holding.js";
import { wasSignedOut } from "./identity.js";
import { ProfileSession } from "./session.js";

/** @import { Device, ProfileName } from "protocol" */
/** @import { View } from "../../types.js" */

/** @type {import("../../types.js").Opener} */
export async function open(app, { path: [secret], signal }) {
  if (!app.transport.server) return void app.router.replace("#/");
  const session = new ProfileSession(app, signal);
  await session.open(secret);
  const title = () => t("profile.title");
  const contents = () => {
    if (session.offer) return offerView(session, session.offer.owner);
    return session.profile ? profileView(session) : welcomeView(session);
  };
  const news = () => {
    const words = session.news && h("span", { key: session.news, ref: reveal }, t(session.news));
    return h("p.outcome", { role: "status" }, words);
  };
  return {
    title,
    view: () =>
      page(
        app,
        { title: title() },
        h(
          ".column.profile",
          { "aria-busy": session.isBusy, "data-busy": session.isBusy },
          news(),
          contents(),
        ),
      ),
  };
}

/** The button that was pressed may be far down the page. @param {Element | null} news */
function reveal(news) {
  news?.scrollIntoView({ block: "center" });
}

/** @param {ProfileSession} session */
function welcomeView(session) {
  return [
    wasSignedOut(session.app, session.profile) && h("p.warning", {}, t("profile.was_signed_out")),
    h("p.lead", {}, t("profile.about")),
    nameForm(session, "profile.make"),
    h("p.aside", {}, t("profile.have_one")),
  ];
}

/** @type {(session: ProfileSession, owner: ProfileName) => View} */
function offerView(session, owner) {
  const { profile } = session;
  const left = profile?.name && { name: isolated(profile.name) };
  return h(
    "section",
    {},
    h(
      "h2",
      {},
      t(owner.name ? "profile.offer.title" : "profile.offer.nameless", {
        name: isolated(owner.name),
      }),
    ),
    h("p", {}, t("profile.offer.does")),
    h("p.warning", {}, t("profile.offer.only_yours")),
    left && h("p", {}, t("profile.offer.leaves", left)),
    left && session.isOnlyDevice && lastWayBack(session, t("profile.only_device")),
    h(
      ".buttons",
      {},
      button(".button.primary", t("profile.offer.yes"), () => session.accept()),
      button(".button", t("profile.offer.no"), () => session.decline()),
    ),
  );
}

/** @param {ProfileSession} session */
function profileView(session) {
  const { app, devices, rating } = session;
  return [
    !session.isInStep && h("p.warning", {}, t("profile.not_in_step")),
    nameForm(session, "profile.save"),
    rating &&
      ratingSection(app, rating, (own) => {
        session.rating = own;
      }),
    section(
      "profile.carry",
      h("p", {}, t("profile.carry.about")),
      partsLeftOut(app).length > 0 && h("p.warning", {}, t("profile.too_large")),
      button(".button.primary", t("profile.link.show"), () => showLink(session)),
    ),
    section(
      "profile.devices",
      h(
        "ul.devices",
        {},
        devices.map((device) => deviceItem(session, device)),
      ),
      button(".button", t("profile.renew.yes"), () =>
        confirm(session, "renew", () => session.renew()),
      ),
    ),
    section(
      "profile.data",
      h("p", {}, t("profile.data.about")),
      h(
        ".buttons",
        {},
        button(".button", t("profile.download"), () => downloadData(session)),
        button(".button.danger", t("profile.delete.yes"), () =>
          confirm(session, "delete", () => session.delete()),
        ),
      ),
      h("p.aside", {}, t("profile.data.private")),
    ),
  ];
}

/** @type {(session: ProfileSession, code: string) => View} */
function nameForm(session, code) {
  const setName = (/** @type {string} */ text) => {
    session.name = text;
  };
  const look = session.profile ? "" : ".primary";
  return form(
    ".own-name",
    () => session.saveName(),
    nameField(t("web.option.name"), "player", session.name, setName),
    h(`button.button${look}`, {}, t(code)),
    h("p.aside", {}, t("profile.name_is_seen")),
  );
}

/** @type {(session: ProfileSession, device: Device) => View} */
function deviceItem(session, device) {
  const label = device.label || t("profile.device.unknown");
  const date = timeInWords(device.seen_at, { dateStyle: "medium" });
  const about = device.is_this ? t("profile.device.this") : t("profile.device.seen", { date });
  return h(
    "li",
    { key: device.id },
    h("span", {}, h("b", {}, label), h("small", {}, about)),
    button(".quiet.danger", t("profile.sign_out_this.yes"), () => askToSignOut(session, device), {
      "aria-label": `${t("profile.sign_out_this.yes")}: ${label}. ${about}`,
    }),
  );
}
