"""Builds of the offline site, and what a test can see of its copy and its engine in a page."""

import json
import re
from pathlib import Path

from binary_matchbox.offline.imports import static_imports
from binary_matchbox.offline.site import assemble
from tests.offline.hosting import SUB_PATH, parts

EDITION = 'JSON.parse(document.querySelector("[name=edition]").content)'
STORE = 'await caches.open(`binary-matchbox ${new URL("./", location)}`)'
SCREENS = ("home/screen", "match/screen", "learn/rules", "learn/lesson-screen")
STAND_IN = Path(__file__).with_name("stand_in_python.js").read_bytes()


def hollow(**changed):
    """A small site, with a stand-in for Python, which would take most of a test's time to start.

    The stand-in's one answer is whether it was restored. These files replace the game's own.
    """
    stand_ins = {"js/offline/python.js": STAND_IN, "js/features/match/screen.js": b""}
    game = parts()["game"] | stand_ins | changed
    entries = ["js/main.js", *(f"js/features/{screen}.js" for screen in SCREENS)]
    needed = {name for entry in entries for name in static_imports(entry, game)}
    few = {
        "pyodide": {"runtime.wasm": b"runtime", "library.zip": b"library"},
        "game": {n: f for n, f in game.items() if n in needed or not n.startswith("js/features/")},
        "families": {},
        "kits": {name: pdf for name, pdf in parts()["kits"].items() if name.startswith("en-a4/")},
    }
    return assemble(parts() | few)


def with_tagline(tagline):
    """A change to the game's files, which can be told from Home."""
    words = json.loads(parts()["game"]["locale/en.json"]) | {"web.tagline": tagline}
    return {"locale/en.json": json.dumps(words).encode()}


def impatient(files, name):
    """The same files, but this one gives up on a silence sooner."""
    path = next(path for path in files if path.endswith(name))
    assert b"20_000" in files[path]
    return files | {path: files[path].replace(b"20_000", b"3000")}


def wait_for_text(page, selector, text):
    """Unlike `expect`, this has the patience that `open_site` sets."""
    page.locator(selector, has_text=text).wait_for()


def wait_for(page, state):
    page.wait_for_selector(f".offline-status[data-state={state}]", state="attached")


def in_module(page, module, expression):
    path = f"`./${{{EDITION}.folders.game}}js/offline/{module}.js`"
    return page.evaluate(f"async () => (await import(new URL({path}, location))).{expression}")


def call(page, name):
    page.wait_for_selector(".offline-status", state="attached")
    return in_module(page, "engine", f"call({json.dumps(name)})")


def until(page, condition):
    """Unlike `wait_for_function`, this can wait on a condition that is itself awaited."""
    for _ in range(900):
        if condition():
            return
        page.wait_for_timeout(200)
    raise TimeoutError


def kept(page):
    """The paths in the copy."""
    urls = page.evaluate(f"async () => (await ({STORE}).keys()).map(({{ url }}) => url)")
    return [url.partition(f"{SUB_PATH}/")[2] for url in urls]


def snapshots(page):
    return [path for path in kept(page) if path.startswith("snapshots/") and path.endswith("/")]


def wait_for_snapshot(page):
    until(page, lambda: snapshots(page))


_snapshots = {}  # by their addresses, which name the build


def give_snapshot(page, host):
    """Leaves a snapshot in the page's browser. Only the first for each build has to be made."""
    published = (host.root / SUB_PATH / "index.html").read_text("utf-8")
    edition = re.search(r'<meta name="edition".*', published)[0]
    (host.root / SUB_PATH / "blank.html").write_text(f'<link rel="icon" href="data:,">{edition}')
    page.goto(f"{host.url}blank.html")
    places = json.dumps(in_module(page, "edition", f"placesOf({EDITION})"))
    if (build := page.evaluate(f"{EDITION}.snapshot")) in _snapshots:
        (host.root / "snapshot").write_bytes(_snapshots[build])
        memory = 'new Uint8Array(await (await fetch("/snapshot")).arrayBuffer())'
        in_module(page, "snapshots", f"writeSnapshot({places}, {memory})")
    else:
        in_module(page, "launch", f"launch({{ job: 'snapshot', places: {places} }}).then(() => 0)")
        with page.expect_download() as download:
            page.evaluate(f"""async () => {{
                const blob = await (await caches.match({places}.snapshot)).blob();
                const href = URL.createObjectURL(blob);
                Object.assign(document.createElement("a"), {{ href, download: "" }}).click();
            }}""")
        _snapshots[build] = download.value.path().read_bytes()
