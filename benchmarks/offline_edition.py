"""What the offline edition weighs, how soon it can be played, and whether thinking freezes it.

Chromium's own CPU throttle leaves web workers at full speed, and Python runs in one. So to slow the
CPU four times, the browser's processes are suspended for three quarters of every 20 ms.

An argument gives the number of later visits.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from time import sleep

import psutil
from playwright.sync_api import Page, sync_playwright

from binary_matchbox.players import LADDER
from scripts.web_tools import chromium

VISITS = 5
MOVES = 30
CYCLE_S = 0.02
TARGETS = {
    "First visit: first screen": 1000,
    "Later visits: first screen": 1000,
    "Later visits: playable": 1000,
    "Later visits: first reply": 1000,
    "Longest stall while thinking": 100,
    "Studying six turns": 2000,
    "Studying eight turns": 20_000,
}
SLOW_TARGETS = {"Later visits: playable": 3000, "Later visits: first reply": 3000}
WEIGHT_TARGET = 15_000_000

# Notes when the first screen and the first move appear, and presses the large button and moves as
# soon as it can. The first visit starts a match, and later ones go on with it. The reply has
# arrived when it is saved: the pause before it is shown is only for effect.
# With the journey done, that button plays the chosen rival.
DONE = {"beaten": dict.fromkeys(LADDER, "2031-05-04")}
WATCH = f"const journey = {json.dumps(DONE)};"
WATCH += """const chosen = { level: "perfect", leader: "A", journey };
for (const [key, value] of Object.entries(chosen))
    localStorage.setItem(`binary-matchbox/1/${key}`, JSON.stringify(value));
window.seen = {};
window.newTransport = async () => {
    const url = new URL("api/transport.js", document.querySelector("[src$='main.js']").src);
    const app = { storage: new EventTarget(), notices: { setTrouble() {} }, changed() {} };
    return (await import(url)).createTransport(app);
};
new MutationObserver(() => {
    const find = (selector) => document.querySelector(selector);
    if (find(".hero") && !seen.screen) {
        requestAnimationFrame(() => (seen.screen = performance.now()));
        seen.screen = performance.now();
        find(".hero").click();
    }
    const [card, end] = [".hand button:enabled", ".end:not(.barred), [data-key=pass]"].map(find);
    if ((card || end) && !seen.playable) {
        seen.playable = performance.now();
        requestAnimationFrame(() => (seen.playable = performance.now()));
        card?.click();
    }
    if (end && !seen.moved) {
        seen.moved = performance.now();
        end.click();
    }
}).observe(document, { childList: true, subtree: true, attributes: true });
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (match) {
    const note = () => (seen.reply ??= performance.now());
    if (seen.moved) this.transaction.addEventListener("complete", note);
    return put.call(this, match);
};"""

# Plays on through the page's own transport, while a timer notes its longest wait.
THINK = """async (moves) => {
    const transport = await newTransport();
    const [id, token] = location.hash.split("/").slice(2);
    let report = await transport.report(id, token), tick = performance.now(), stall = 0;
    const timer = setInterval(() => {
        stall = Math.max(stall, performance.now() - tick);
        tick = performance.now();
    }, 4);
    const replies = [];
    while (replies.length < moves && !report.outcome) {
        const start = performance.now();
        const command = report.choices.moves.at(-1)?.notation ?? "next_round";
        report = await transport.command(id, token, command, report.version);
        replies.push(performance.now() - start);
    }
    clearInterval(timer);
    return { stall, replies };
}"""

# The first hint under rules that are not solved.
STUDY = """async (turns) => {
    const transport = await newTransport();
    const record = `Rules: turns=${turns} placement=free\\nRound 1`, start = performance.now();
    await transport.ask("coach/hint", { record, hand: "01" });
    return performance.now() - start;
}"""

HAS_SNAPSHOT = """async () => {
    const kept = async () => (await caches.open((await caches.keys())[0])).keys();
    while (!(await kept()).some(({ url }) => /snapshots.*\\/$/.test(url))) {
        await new Promise((resolve) => setTimeout(resolve, 200));
    }
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


class FileHost(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Only this benchmark's own browser is touched."""
    done = Event()

    def throttle() -> None:
        while not done.is_set():
            browser = []
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    browser += [process] * ("chrom" in process.name().lower())
            for _ in range(10):  # and then look again, for processes that are new
                for act, share in (("suspend", 1 - 1 / times), ("resume", 1 / times)):
                    for process in browser:
                        with suppress(psutil.Error):
                            getattr(process, act)()
                    sleep(CYCLE_S * share)

    thread = Thread(target=throttle if times > 1 else None)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def open_and_play(page: Page, url: str) -> dict[str, float]:
    page.goto("about:blank")
    page.goto(url)
    page.wait_for_function("() => seen.reply", polling=200)
    seen: dict[str, float] = page.evaluate("seen")
    return seen


def measure(url: str, slowdown: int, later_visits: int) -> dict[str, float]:
    """Each later visit is by a browser that has been started afresh, on the same profile."""
    visits, options = [], ["--disable-background-networking", "--disable-component-update"]
    with TemporaryDirectory() as profile, sync_playwright() as playwright:
        launch = partial(playwright.chromium.launch_persistent_context, profile)
        for visit in range(1 + later_visits):
            with launch(executable_path=chromium(), args=options) as context:
                context.set_default_timeout(300_000)
                context.add_init_script(f"if (location.protocol === 'http:') {{ {WATCH} }}")
                page = context.pages[0]
                sleep(2)  # the browser's own start is not the site's
                with slowed(slowdown):
                    visits.append(open_and_play(page, url))
                    if visit == later_visits:
                        thinking = page.evaluate(THINK, MOVES)
                        six, eight = (page.evaluate(STUDY, turns) for turns in (6, 8))
                page.wait_for_selector("[data-state=copy_whole]", state="attached")
                page.evaluate(HAS_SNAPSHOT)
    first, *later = visits
    return {
        "First visit: first screen": first["screen"],
        "First visit: playable": first["playable"],
        "First visit: first reply": first["reply"],
        "Later visits: first screen": median(seen["screen"] for seen in later),
        "Later visits: playable": median(seen["playable"] for seen in later),
        "Later visits: first reply": median(seen["reply"] for seen in later),
        "A move and its reply: median": median(thinking["replies"]),
        "A move and its reply: longest": max(thinking["replies"]),
        "Studying six turns": six,
        "Studying eight turns": eight,
        "Longest stall while thinking": thinking["stall"],
    }


def main(visits: int = VISITS) -> int:
    with TemporaryDirectory() as root:
        build = [sys.executable, "-m", "binary_matchbox", "site", "--json", "--out"]
        built = json.loads(subprocess.check_output([*build, str(Path(root, "matchbox"))]))
        with FileHost(("127.0.0.1", 0), partial(QuietHandler, directory=root)) as host:
            Thread(target=host.serve_forever, daemon=True).start()
            url = f"http://127.0.0.1:{host.server_port}/matchbox/"
            plain, slow = measure(url, 1, visits), measure(url, 4, visits)
            host.shutdown()
    weight = built["compressed_bytes"]
    print(f"The whole site: {weight:,} bytes compressed (target: at most {WEIGHT_TARGET:,})")
    print(f"{'Milliseconds':32}{'Full speed':>12}{'CPU / 4':>10}{'Targets':>9}")
    for name, figure in plain.items():
        targets = f"{TARGETS.get(name, ''):>9}{SLOW_TARGETS.get(name, ''):>6}"
        print(f"{name:32}{figure:12.0f}{slow[name]:10.0f}{targets}".rstrip())
    missed = weight > WEIGHT_TARGET or any(plain[name] > most for name, most in TARGETS.items())
    return int(missed or any(slow[name] > most for name, most in SLOW_TARGETS.items()))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
