"""How the offline edition starts its engine, also when things go wrong."""

import io
import json
from zipfile import ZipFile

import pytest

from tests.offline.hosting import built, parts
from tests.web.offline import (
    EDITION,
    STAND_IN,
    STORE,
    call,
    hollow,
    impatient,
    in_module,
    snapshots,
    wait_for,
    wait_for_snapshot,
)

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
SNAPSHOT_BYTES = 5_000_000  # the stand-in's, which is more than its whole site takes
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


def spend_tries(page):
    page.evaluate(f"""async () => {{
        const tries = JSON.stringify(Array(3).fill(Date.now()));
        await ({STORE}).put({EDITION}.snapshot + "tries", new Response(tries));
    }}""")


def tries(page):
    return page.evaluate(
        f'async () => (await (await ({STORE}).match({EDITION}.snapshot + "tries")).json()).length'
    )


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
    host.publish(hollow())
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


def failing():
    return probed("raise OSError")


def hanging():
    python = STAND_IN.replace(b"runPython() {}", b"runPython() { while (isRestored); }")
    return hollow(**impatient(parts()["game"], "launch.js") | {"js/offline/python.js": python})


@pytest.mark.parametrize("build", [failing, hanging])
def test_a_snapshot_that_will_not_load_is_not_made_for_ever(open_site, host, build):
    host.publish(build())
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
    host.publish(hollow())
    page = open_site(route="../../").page
    quota = {"origin": host.origin, "quotaSize": SNAPSHOT_BYTES}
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
