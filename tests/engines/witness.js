// Runs at the top of the client's main.js, since WebKit's driver shows nothing of the console.
{
  // In storage, so that errors outlast the page.
  sessionStorage.errors ??= "[]";
  const note = (error) => {
    sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors), `${error}`]);
  };
  addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
  // The client's own listener comes later, and may deal with it.
  addEventListener("unhandledrejection", (event) =>
    later(() => event.defaultPrevented || note(event.reason)),
  );
  console.error = (...parts) => note(parts.join(" "));

  const witness = { taps: [], hasSeenHand: false };
  window.witness = witness;
  addEventListener("pointerdown", () => witness.taps.push(performance.now()), true);
  // Here, because Firefox hides from the page what fails in a driver's own script.
  witness.misbehave = () =>
    later(() => {
      console.error("logged");
      Promise.reject(new Error("rejected"));
      throw new Error("thrown");
    });

  // Set when a hand appears, and not by one that is there already.
  let hasHand = false;
  new MutationObserver(() => {
    const hadHand = hasHand;
    hasHand = !!document.querySelector(".hand button");
    witness.hasSeenHand ||= hasHand && !hadHand;
  }).observe(document, { childList: true, subtree: true });

  // A clock that runs as usual, and that a test can also move on.
  const [later, cancel, now] = [setTimeout.bind(window), clearTimeout.bind(window), Date.now];
  const timers = new Map();
  let skipped = 0;
  Date.now = () => now() + skipped;
  window.clearTimeout = (id) => timers.delete(id) && cancel(id);
  window.setTimeout = (task, ms = 0) => {
    const run = () => {
      clearTimeout(id);
      task();
    };
    const id = later(run, ms);
    timers.set(id, { run, due: Date.now() + ms });
    return id;
  };
  witness.skip = (ms) => {
    skipped += ms;
    for (const { run, due } of [...timers.values()]) if (due <= Date.now()) run();
  };
}
