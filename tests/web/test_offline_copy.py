"""How the offline edition keeps its copy and moves on to a new build, also when things go wrong."""

import pytest

from tests.offline.hosting import SUB_PATH
from tests.web.offline import (
    STORE,
    hollow,
    impatient,
    in_module,
    kept,
    snapshots,
    until,
    wait_for,
    wait_for_snapshot,
    wait_for_text,
    with_tagline,
)


@pytest.fixture
def published():
    return hollow()


def edition(tagline):
    return hollow(**with_tagline(tagline))


def game_folder(files):
    return next(name for name in files if name.startswith("game-")).partition("/")[0]


def spoil(host, name, fault):
    if fault == "stalls":
        host.stalling = (name,)
    else:
        (host.root / SUB_PATH / name).unlink()


@pytest.mark.parametrize("fault", ["stalls", "is missing"])
def test_a_copy_that_fails_says_so_and_goes_on_by_itself(open_site, host, fault):
    files = impatient(hollow(), "service-worker.js")
    host.publish(files)
    name = f"{game_folder(files)}/locale/es.json"
    spoil(host, name, fault)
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
    name = f"{game_folder(hollow())}/locale/es.json"
    (host.root / SUB_PATH / name).unlink()
    page.evaluate(f"async (name) => ({STORE}).delete(name)", name)
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_for(page, "copy_failed")
    host.publish(hollow())
    wait_for(page, "copy_whole")

    second = edition("Second edition")
    name = f"{game_folder(second)}/python.zip"
    host.publish(second | {name: b"half"})
    page.evaluate("dispatchEvent(new Event('online'))")
    until(page, lambda: sum(path.endswith(name) for path, *_ in host.requests) > 1)
    host.publish({name: second[name]})
    wait_for(page, "outdated")
    assert name in kept(page)


@pytest.mark.parametrize("fault", ["stalls", "is missing"])
def test_a_print_kit_does_not_hold_up_the_copy_and_is_fetched_later(open_site, host, fault):
    files = impatient(hollow(), "service-worker.js")
    host.publish(files)
    name, *others = (name for name in files if name.endswith(".pdf"))
    spoil(host, name, fault)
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
    first = game_folder(hollow())
    own_files = {name for name in hollow() if name.startswith(first)}

    def update(page, tagline):
        host.publish(files := edition(tagline))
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
    wait_for(page, "copy_whole")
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


def test_opening_the_site_fetches_a_new_build_and_drops_those_before_the_last(open_site, host):
    host.caching = "max-age=600"
    page = open_site().page
    for tagline in ("Second edition", "Third edition"):
        wait_for(page, "copy_whole")
        host.publish(edition(tagline))
        page.reload()
        wait_for_text(page, ".label p", tagline)
    kept = page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        return (await cache.keys()).map(({ url }) => url).filter((url) => /python.zip$/.test(url));
    }""")
    builds = (edition("Second edition"), edition("Third edition"))
    assert kept == [host.url + name for b in builds for name in b if name.endswith("python.zip")]
