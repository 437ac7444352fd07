// The private link, and the questions before whatever cannot be taken back.

import { download } from "../../lib/download.js";
import { button, h } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { yesOrCancel } from "../../ui/asking.js";
import { Share } from "../friends/share.js";
import { gather } from "../progress/exporting.js";
import { writeFile } from "../progress/file.js";

/** @import { Device } from "protocol" */
/** @import { View } from "../../types.js" */
/** @import { ProfileSession } from "./session.js" */

/** @param {ProfileSession} session */
export async function showLink(session) {
  const { app, ask, signal } = session;
  const { server } = app.transport;
  if (!server) return;
  const share = await session.whileBusy(async () => {
    const { secret } = await ask("profile/link");
    return Share.open(app, server, `#/profile/${secret}`);
  });
  if (signal.aborted) return;
  app.setDialog(() => ({
    name: "private-link",
    title: t("profile.link.title"),
    body: [
      h("p", {}, t("profile.link.how")),
      share.view(),
      h("p.warning", {}, t("profile.link.keep")),
    ],
  }));
}

/** The file is an export with the server's data added, so it can be imported too. @param {ProfileSession} session */
export async function downloadData(session) {
  const { app, ask } = session;
  const contents = await session.whileBusy(async () => ({
    profile: await ask("profile/data"),
    ...(await gather(app)),
  }));
  const today = app.clock.today();
  download(writeFile(contents, today), `binary-matchbox-profile-${today}.json`);
}

/**
 * Said before this device leaves a profile that has no other.
 * @param {ProfileSession} session
 * @param {string} warning
 */
export function lastWayBack(session, warning) {
  return [
    h("p.warning", {}, warning),
    button(".button", t("profile.link.save_first"), () => showLink(session)),
  ];
}

/** @type {(session: ProfileSession, device: Device) => void} */
export function askToSignOut(session, device) {
  const isLast = device.is_this && session.isOnlyDevice;
  confirm(
    session,
    device.is_this ? "sign_out_this" : "sign_out_other",
    () => session.signOut(device),
    () => isLast && lastWayBack(session, t("profile.only_device")),
  );
}

/**
 * @param {ProfileSession} session
 * @param {"sign_out_this" | "sign_out_other" | "renew" | "delete"} question
 * @param {() => unknown} act
 * @param {() => View} [more]
 */
export function confirm({ app }, question, act, more) {
  app.setDialog(() => ({
    name: "profile-question",
    title: t(`profile.${question}.title`),
    body: [
      h("p", {}, t(`profile.${question}.does`)),
      h("p", {}, t(`profile.${question}.keeps`)),
      more?.(),
      yesOrCancel(app, `profile.${question}.yes`, act),
    ],
  }));
}
