// What the profile's screen knows, and what the player can do there.

import { Refusal, refusalOf } from "../../api/refusal.js";
import { isBlank, t } from "../../lib/words.js";
import { chooseName, chosenNames } from "../setup/choices.js";
import { findProfile, newKey, patiently } from "./identity.js";
import { keeperOf } from "./keeper.js";

/** @import { Device, HeldSeats, OwnRating, Profile, ProfileName } from "protocol" */
/** @import { App } from "../../types.js" */

/** Progress that this device cannot take in is no reason to keep it in a profile. @param {unknown} error */
function unlessOfProgress(error) {
  if (!/^(backup|progress)\./.test(refusalOf(error).code)) throw error;
}

export class ProfileSession {
  /** @type {Profile | null} */
  profile = null;
  /** @type {Device[]} */
  devices = [];
  /** @type {OwnRating | null} */
  rating = null;
  /** A private link that has been opened, until the player accepts or declines it. @type {{secret: string, owner: ProfileName} | null} */
  offer = null;
  /** The name in the field. */
  name = "";
  /** Whether the profile has all that is on this device, and the other way round. */
  isInStep = true;
  /** The code of what came of the last action. */
  news = "";
  #tasks = 0;
  #isChanging = false;

  /**
   * @param {App} app
   * @param {AbortSignal} signal
   */
  constructor(app, signal) {
    this.app = app;
    this.signal = signal;
    this.ask = patiently(app, signal);
  }

  /** The secret leaves the address bar at once, and the tab keeps it for a reload. @param {string} [secret] */
  async open(secret) {
    const { router } = this.app;
    if (secret) {
      router.rename("#/profile");
      router.remember("link", secret);
    }
    await keeperOf(this.app).alone((sync) => this.#refresh(sync));
    const link = router.recall("link", "");
    if (!link) return;
    const owner = await this.ask("profile/owner", { secret: link }).catch(refusalOf);
    if (owner instanceof Refusal && owner.isPassing) throw owner;
    if (owner instanceof Refusal) {
      this.decline();
      this.app.notices.show(t("profile.bad_link"));
    } else if (owner.id === this.profile?.id) this.decline("profile.signed_in");
    else this.offer = { secret: link, owner };
  }

  get isBusy() {
    return this.#tasks > 0;
  }

  /** Shows that an answer is on its way. @template T @param {() => Promise<T>} task */
  async whileBusy(task) {
    this.#tasks++;
    this.app.changed();
    try {
      return await task();
    } finally {
      this.#tasks--;
      this.app.changed();
    }
  }

  /** Whether only the private link would lead back to the profile, once this device has left it. */
  get isOnlyDevice() {
    return this.devices.length === 1;
  }

  /** @param {string} [news] */
  decline(news = "") {
    [this.offer, this.news] = [null, news];
    this.app.router.remember("link", "");
    this.app.changed();
  }

  accept() {
    return this.#run(async (sync) => {
      const { app, offer } = this;
      if (this.profile) await sync().catch(unlessOfProgress); // so that all of the old profile's seats come along
      await this.ask("profile-sign-in", { secret: offer?.secret, key: newKey(app) });
      if (offer?.owner.name) chooseName(app, "A", offer.owner.name);
      this.decline("profile.signed_in");
    });
  }

  /** It makes the profile, if there is none. */
  saveName() {
    return this.#run(async () => {
      const { app, ask, name } = this;
      if (isBlank(name)) throw Refusal.of("profile.needs_name");
      await findProfile(app, ask, { make: true, name });
      chooseName(app, "A", (await ask("profile/name", { name })).name);
      this.news = "profile.saved";
    });
  }

  /** @param {Device} device */
  signOut(device) {
    return this.#run(async (sync) => {
      if (device.is_this) return this.#leave(sync);
      await this.ask("profile-sign-out", { device: device.id });
      this.news = "profile.signed_out_other";
    });
  }

  renew() {
    return this.#run(async () => {
      await this.ask("profile-renewal", { key: newKey(this.app) });
      this.news = "profile.renewed";
    });
  }

  delete() {
    return this.#run(async () => {
      await this.ask("profile-deletion", {});
      this.#forgetProfile();
      this.news = "profile.deleted";
    });
  }

  /** A seat leaves this device only if the profile is known to hold it. @param {() => Promise<void>} sync */
  async #leave(sync) {
    const { app, ask } = this;
    await sync().catch(unlessOfProgress);
    /** @type {HeldSeats} */
    const held = await ask("profile/seats", {});
    await ask("profile-sign-out", {});
    const ids = new Set(held.seats?.map(({ id }) => id));
    app.seats.replace(app.seats.all().filter(({ id }) => !ids.has(id)));
    chooseName(app, "A", "");
    this.#forgetProfile();
    this.news = "profile.signed_out";
  }

  /** The seats that are still here must not make a new profile at once. */
  #forgetProfile() {
    const { seats, storage } = this.app;
    storage.remember("profile", {
      sent: Object.fromEntries(seats.all().map(({ id }) => [id, ""])),
    });
    newKey(this.app);
  }

  /** @param {(sync: () => Promise<void>) => Promise<void>} action */
  async #run(action) {
    if (this.#isChanging) return;
    const { app } = this;
    [this.#isChanging, this.news] = [true, ""];
    app.notices.show("");
    const change = async (/** @type {() => Promise<void>} */ sync) => {
      await action(sync).catch((error) => app.notices.show(refusalOf(error).message));
      await this.#refresh(sync);
    };
    await this.whileBusy(() => keeperOf(app).alone(change)).finally(() => {
      this.#isChanging = false;
    });
  }

  /** @param {() => Promise<void>} sync */
  async #refresh(sync) {
    const { app, ask } = this;
    this.isInStep = !(await sync().catch(refusalOf));
    const profile = this.isInStep ? keeperOf(app).profile : await findProfile(app, ask);
    const [held, rating] = profile
      ? await Promise.all([ask("profile/devices"), ask("rating")])
      : [];
    [this.profile, this.devices, this.rating] = [profile, held?.devices ?? [], rating ?? null];
    this.name = profile?.name || chosenNames(app).A;
  }
}
