// What other features show on the profile's screen.

/** @import { Profile } from "protocol" */
/** @import { App, View } from "../../types.js" */

/**
 * It gives the view of a `section`, or nothing. One that is refused is left out.
 * @typedef {(app: App, profile: Profile, signal: AbortSignal) => Promise<(() => View) | undefined>} Section
 */

/** They come under the name, in this order. @type {(() => Promise<{profileSection: Section}>)[]} */
export const SECTIONS = [() => import("../find/history.js")];
