"""How the offline edition starts its engine and keeps its copy, when things go wrong."""

# ruff: noqa: F811  (the fixtures are imported)

import io
import json
from zipfile import ZipFile

import pytest

from tests.offline.hosting import SUB_PATH, built, parts
from tests.web.test_offline import edited, host, open_site, wait_for  # noqa: F401

EDITION = 'JSON.parse(document.querySelector("[name=edition]").content)'
STORE = 'await caches.open(`binary-matchbox ${new URL("./", location)}`)'

# Only a snapshot has frozen objects, so they tell which kind of start this was.
PROBES = """
import gc, os, random
def _probe(_):
    gc.unfreeze()
    generators = [one for one in gc.get_objects() if isinstance(one, random.Random)]
    luck = [*(one.random() for one in generators), os.urandom(8).hex()]
    return {"luck": luck, "offset": _now().strftime("%z")}
_MATCH_FUNCTIONS["probe"] = _probe
_MATCH_FUNCTIONS["is_restored"] = lambda _: gc.get_freeze_count() > 0
_MATCH_FUNCTIONS["crash"] = lambda _: os.abort() if gc.get_freeze_count() else "answered"
"""
DAMAGE = {
    "a changed bit": "new Uint8Array(bytes)[bytes.byteLength >> 1] ^= 1",
    "cut short": "bytes = bytes.slice(0, 1001)",
    "another build's": 'headers.set("Seal", headers.get("Seal").replace("game-", "game-0"))',
}


def probed(resume=""):
    """The site, with the probes in its engine, and this in place of the body of `resume`."""
    added = {"engine.py": PROBES, "snapshot.py": resume and f"def resume(): {resume}"}
    old = ZipFile(io.BytesIO(parts()["game"]["python.zip"]))
    with ZipFile(packed := io.BytesIO(), "w") as new:
        for name in old.namelist():
            more = added.get(name.removeprefix("binary_matchbox/offline/"), "")
            new.writestr(name, old.read(name) + more.encode())
    return built(game={"python.zip": packed.getvalue()})


def impatient(files, name):
    """The same files, but this one gives up on a silence sooner."""
    path = next(path for path in files if path.endswith(name))
    assert b"20_000" in files[path]
    return files | {path: files[path].replace(b"20_000", b"3000")}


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


def spend_tries(page):
    page.evaluate(f"""async () => {{
        const tries = JSON.stringify(Array(3).fill(Date.now()));
        await ({STORE}).put({EDITION}.snapshot + "tries", new Response(tries));
    }}""")


def tries(page):
    return page.evaluate(
        f'async () => (await (await ({STORE}).match({EDITION}.snapshot + "tries")).json()).length'
    )


def game_folder(files):
    return next(name for name in files if name.startswith("game-")).partition("/")[0]


def test_starts_from_one_snapshot_share_no_luck_and_follow_the_time_zone(open_site, host):
    host.publish(probed())
    page = open_site().page
    assert not call(page, "is_restored")
    wait_for_snapshot(page)
    host.close()
    session, seen = page.context.new_cdp_session(page), []
    for zone in ("Asia/Tokyo", "America/Bogota"):
        session.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        page.reload()
        assert call(page, "is_restored")
        seen.append(call(page, "probe"))
    first, second = seen
    assert len(first["luck"]) > 1
    assert not set(first["luck"]) & set(second["luck"])
    assert (first["offset"], second["offset"]) == ("+0900", "-0500")
    assert tries(page) == 1


def test_a_damaged_snapshot_is_dropped_for_an_ordinary_start_and_made_again(open_site, host):
    host.publish(probed())
    page = open_site().page
    wait_for_snapshot(page)
    places = json.dumps(in_module(page, "edition", f"placesOf({EDITION})"))
    read = f"readSnapshot({places}).then(() => 'read', () => 'refused')"
    page.evaluate(f"async () => {{ window.good = await ({STORE}).match({EDITION}.snapshot); }}")
    for name, damage in ({"none": ""} | DAMAGE).items():
        page.evaluate(f"""async () => {{
            const headers = new Headers(good.headers);
            let bytes = await good.clone().arrayBuffer();
            {damage};
            await ({STORE}).put({EDITION}.snapshot, new Response(bytes, {{ headers }}));
        }}""")
        assert in_module(page, "snapshots", read) == ("refused" if damage else "read"), name
    page.reload()
    assert not call(page, "is_restored")
    wait_for_snapshot(page)
    assert (in_module(page, "snapshots", read), tries(page)) == ("read", 2)


@pytest.mark.parametrize("resume", ["raise OSError", "any(iter(int, 1))"], ids=["fails", "hangs"])
def test_a_snapshot_that_will_not_load_is_not_made_for_ever(open_site, host, resume):
    host.publish(probed(resume))
    page = open_site().page
    wait_for_snapshot(page)
    spend_tries(page)
    page.reload()
    assert not call(page, "is_restored")
    wait_for(page, "copy_whole")
    places = in_module(page, "edition", f"placesOf({EDITION})")
    assert not in_module(page, "snapshots", f"claimTry({json.dumps(places)})")
    assert snapshots(page) == []


def test_a_restored_engine_that_breaks_down_is_replaced_and_asked_again(open_site, host):
    host.publish(probed())
    player = open_site()
    page = player.page
    wait_for_snapshot(page)
    page.reload()
    assert call(page, "is_restored")
    assert player.errors == []
    assert call(page, "crash") == "answered"
    wait_for(page, "copy_whole")
    player.errors.clear()  # Pyodide logs the crash


def test_with_no_room_for_a_snapshot_the_game_is_still_ready_offline(open_site, host):
    host.publish(probed())
    page = open_site(route="../../").page
    quota = {"origin": host.origin, "quotaSize": 35_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    with page.expect_console_message(lambda message: "Quota" in message.text):
        page.goto(host.url)
    host.close()
    page.reload()
    assert not call(page, "is_restored")
    wait_for(page, "copy_whole")


@pytest.mark.parametrize("name", ["runtime.wasm", "runtime.js"])
def test_an_engine_whose_download_stalls_says_so_and_recovers_by_itself(open_site, host, name):
    host.publish(
        impatient(built(game=impatient(parts()["game"], "launch.js")), "service-worker.js")
    )
    host.stalling = (name,)
    page = open_site().page
    wait_for(page, "engine_failed")
    host.stalling = ()
    wait_for(page, "copy_whole")
    assert call(page, "teaching")["lessons"]


@pytest.mark.parametrize("fault", ["stalls", "is missing"])
def test_a_copy_that_fails_says_so_and_goes_on_by_itself(open_site, host, fault):
    files = impatient(built(), "service-worker.js")
    host.publish(files)
    name = f"{game_folder(files)}/locale/es.json"
    if fault == "stalls":
        host.stalling = (name,)
    else:
        (host.root / SUB_PATH / name).unlink()
    page = open_site().page
    wait_for(page, "copy_failed")
    so_far = kept(page)
    host.stalling = ()
    host.requests.clear()
    host.publish({name: files[name]})
    wait_for(page, "copy_whole")
    assert name in kept(page)
    assert not {f"/{SUB_PATH}/{path}" for path in so_far} & {path for path, *_ in host.requests}


def test_a_cleared_copy_and_a_failed_update_are_both_fetched_again(open_site, host):
    player = open_site(route="#/rules")
    page = player.page
    wait_for(page, "copy_whole")
    wait_for_snapshot(page)
    name = f"{game_folder(built())}/locale/es.json"
    (host.root / SUB_PATH / name).unlink()
    page.evaluate(f"async (name) => ({STORE}).delete(name)", name)
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_for(page, "copy_failed")
    host.publish(built())
    wait_for(page, "copy_whole")

    second = edited("Second edition")
    name = f"{game_folder(second)}/python.zip"
    host.publish(second | {name: b"half"})
    page.evaluate("dispatchEvent(new Event('online'))")
    until(page, lambda: sum(path.endswith(name) for path, *_ in host.requests) > 1)
    host.publish({name: second[name]})
    wait_for(page, "outdated")
    assert name in kept(page)


@pytest.mark.parametrize("fault", ["stalls", "is missing"])
def test_a_print_kit_does_not_hold_up_the_copy_and_is_fetched_later(open_site, host, fault):
    files = impatient(built(), "service-worker.js")
    host.publish(files)
    name, *others = (name for name in files if name.endswith(".pdf"))
    if fault == "stalls":
        host.stalling = (name,)
    else:
        (host.root / SUB_PATH / name).unlink()
    page = open_site().page
    wait_for(page, "copy_whole")
    until(page, lambda: set(others) <= set(kept(page)))
    assert not in_module(page, "status", "status.hasExtras")
    host.stalling = ()
    host.publish({name: files[name]})
    until(page, lambda: in_module(page, "status", "status.hasExtras"))
    assert name in kept(page)


def test_a_builds_files_are_kept_while_a_page_uses_them_and_its_snapshot_is_not(open_site, host):
    page = open_site(route="#/rules").page
    first = game_folder(built())
    own_files = {name for name in built() if name.startswith(first)}

    def update(page, tagline):
        host.publish(files := edited(tagline))
        page.evaluate("dispatchEvent(new Event('online'))")
        until(page, lambda: [game_folder(files) in path for path in snapshots(page)] == [True])

    wait_for_snapshot(page)
    update(page, "Second edition")
    update(page, "Third edition")
    for name in own_files:
        (host.root / SUB_PATH / name).unlink()
    assert own_files <= set(kept(page))
    page.click("[lang=es]")
    page.wait_for_selector("html[lang=es]")
    page.click("[href='#/learn']")  # whose modules are loaded only now
    page.wait_for_selector(".teacher")

    page.reload()
    wait_for(page, "copy_whole")
    update(page, "Fourth edition")
    assert not own_files & set(kept(page))


@pytest.mark.parametrize("slash", ["adds", "ignores", "strips"])
def test_the_address_without_its_slash_leads_to_one_that_works_offline(open_site, host, slash):
    host.slash = slash
    player = open_site(route="../../", hurried=False)  # a fake clock hides redirects
    page = player.page
    page.goto(host.url.rstrip("/") + "?from=friend#/rules", wait_until="commit")
    wait_for(page, "copy_whole")
    assert page.url == f"{host.url}?from=friend#/rules"
    host.close()
    page.reload()
    assert call(page, "teaching")["lessons"]
    player.forgive("404")  # the browser looks ahead, before the address is put right


@pytest.mark.parametrize(
    ("phone", "is_asked"),
    [
        ("navigator.standalone = true", True),
        ("mode = 'fullscreen'", True),
        ("mode = 'standalone'", True),
        ("mode = 'browser'", False),
    ],
)
def test_only_an_installed_app_asks_for_lasting_storage(open_site, phone, is_asked):
    page = open_site(f"""{{
        let mode = "browser";
        {phone};
        const real = matchMedia;
        window.matchMedia = (query) => real(query.replace(`(display-mode: ${{mode}})`, "all"));
        window.isAsked = false;
        navigator.storage.persist = async () => (window.isAsked = true);
    }}""").page
    wait_for(page, "copy_whole")
    assert page.evaluate("isAsked") is is_asked
