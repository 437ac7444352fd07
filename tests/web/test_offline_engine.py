"""How the offline edition starts its engine, also when things go wrong."""

import io
import json
from zipfile import ZipFile

import pytest

from tests.offline.hosting import built, lightly_built, parts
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
LAUNCH = "js/offline/launch.js"
SNAPSHOT_BYTES = 5_000_000  # the stand-in's, which is more than its whole site takes
DAMAGE = {
    "a changed bit": "new Uint8Array(bytes)[bytes.byteLength >> 1] ^= 1",
    "cut short": "bytes = bytes.slice(0, 1001)",
    "another build's": 'headers.set("Seal", headers.get("Seal").replace("game-", "game-0"))',
}


def probed():
    """The site, with the probes in its engine."""
    old = ZipFile(io.BytesIO(parts()["game"]["python.zip"]))
    with ZipFile(packed := io.BytesIO(), "w") as new:
        for name in old.namelist():
            probes = PROBES if name == "binary_matchbox/offline/engine.py" else ""
            new.writestr(old.getinfo(name), old.read(name) + probes.encode())
    return built(game={"python.zip": packed.getvalue()})


def impatient_launch():
    return impatient({LAUNCH: parts()["game"][LAUNCH]}, LAUNCH)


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
    page = open_site(returning=True).page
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


def test_a_damaged_snapshot_is_dropped_for_an_ordinary_start_and_made_again(open_site, host):
    host.publish(hollow())
    page = open_site().page
    wait_for_snapshot(page)
    page.reload()
    assert (call(page, "is_restored"), tries(page)) == (True, 1)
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


@pytest.mark.parametrize(
    "resume", ["if (isRestored) throw Error();", "while (isRestored);"], ids=["fails", "hangs"]
)
def test_a_snapshot_that_will_not_load_is_not_made_for_ever(open_site, host, resume):
    python = STAND_IN.replace(b"runPython() {}", f"runPython() {{ {resume} }}".encode())
    host.publish(hollow(**impatient_launch() | {"js/offline/python.js": python}))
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
    player = open_site(returning=True)
    assert call(player.page, "is_restored")
    assert player.errors == []
    assert call(player.page, "crash") == "answered"
    assert in_module(player.page, "status", "status.engine") == "ready"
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


def test_an_engine_whose_download_stalls_says_so_and_recovers_by_itself(open_site, host):
    host.publish(impatient(lightly_built(game=impatient_launch()), "service-worker.js"))
    host.stalling = ("runtime.wasm",)
    first = open_site().page
    wait_for(first, "engine_failed")
    first.context.close()
    host.stalling = ("runtime.js",)
    page = open_site().page
    wait_for(page, "engine_failed")
    host.stalling = ()
    wait_for(page, "copy_whole")
    assert call(page, "teaching")["lessons"]
