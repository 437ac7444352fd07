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

  const witness = { isHurried: false, taps: [], hasSeenHand: false };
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

  // The pauses that let a person follow the game would only slow a test down.
  const later = setTimeout.bind(window);
  window.setTimeout = (task, ms, ...rest) =>
    later(task, witness.isHurried && ms < 900 ? 0 : ms, ...rest);
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...options) {
    const animation = animate.apply(this, options);
    if (witness.isHurried) animation.playbackRate = 10;
    return animation;
  };
}
