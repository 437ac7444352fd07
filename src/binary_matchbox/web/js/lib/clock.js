// Time, as sessions get it. Unit tests pass a clock that they move themselves.

/** Greenwich's date. @param {number} time */
export const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** @type {(value: unknown) => boolean} */
export const isDay = (value) =>
  typeof value === "string" &&
  /^\d{4}-\d\d-\d\d$/.test(value) &&
  !!new Date(value).toJSON()?.startsWith(value);

export class Clock {
  now() {
    return Date.now();
  }

  /** For lengths of time: nobody can set it, but it may stop while the device sleeps. */
  steady() {
    return performance.now();
  }

  /** By the local calendar. */
  today() {
    const now = new Date(this.now());
    return dateAt(+now - now.getTimezoneOffset() * 60_000);
  }

  /**
   * @param {number} milliseconds
   * @param {AbortSignal} [signal] ends the wait early
   * @returns {Promise<void>}
   */
  sleep(milliseconds, signal) {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", wake);
        resolve();
      };
      const timer = setTimeout(wake, milliseconds);
      if (signal?.aborted) wake();
      else signal?.addEventListener("abort", wake);
    });
  }

  /**
   * Repeats a task while the page is in sight, and at once when it comes back into sight.
   * @param {number} milliseconds between the end of one run and the next
   * @param {() => unknown} task
   * @param {AbortSignal} signal
   */
  async every(milliseconds, task, signal) {
    let nap = new AbortController();
    document.addEventListener("visibilitychange", () => nap.abort(), { signal });
    while (!signal.aborted) {
      nap = new AbortController();
      await this.sleep(milliseconds, nap.signal);
      if (!document.hidden && !signal.aborted) await task();
    }
  }
}
