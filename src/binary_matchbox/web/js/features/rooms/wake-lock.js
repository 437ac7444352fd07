// A phone that sleeps while it waits misses its match, and a projector goes dark.

/**
 * Browsers allow it only over HTTPS, and let go whenever the page is hidden.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  async function hold() {
    // compat: without it, the lobby asks for the screen to be kept on
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    // compat: as above
    const release = () => lock?.release();
    if (signal.aborted) release();
    else signal.addEventListener("abort", release);
  }
  document.addEventListener("visibilitychange", () => document.hidden || hold(), { signal });
  hold();
}
