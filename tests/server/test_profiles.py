"""Profiles through the API, as their devices use them."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest

from binary_matchbox.server.infra.database.backup import copy_database
from binary_matchbox.server.infra.database.engine import database_url
from binary_matchbox.server.infra.database.schema import devices, vaults
from binary_matchbox.server.infra.limits import Limits
from binary_matchbox.server.profiles.attachments import Attachment
from tests.server.clients import Browser, client, from_address, new_key, rows_of, start, wait_until
from tests.serving import served

on_each_database = pytest.mark.usefixtures("on_each_database")
TABLES = ("profiles", "vaults", "devices")


def refused(answer):
    return answer.status_code, answer.json()["code"]


def rows(site):
    return rows_of(site.app.state.services.engine)


@pytest.fixture
def browser_at():
    with ExitStack() as stack:
        yield lambda site, **options: Browser(stack.enter_context(client(site.url, **options)))


@pytest.fixture
def new_browser(site, browser_at):
    return lambda **options: browser_at(site, **options)


@pytest.fixture
def ana(new_browser):
    (ana := new_browser()).make()
    return ana


def test_a_visit_makes_no_profile_and_sets_no_cookie(site, new_browser):
    visitor = new_browser()
    assert visitor.ask(key=new_key(), name="Ana") == {"profile": None, "key_is_spent": False}
    assert refused(visitor.post("/seats")) == (401, "profile.none")
    assert not visitor.http.cookies
    assert not any(rows(site).values())


@pytest.mark.parametrize(
    ("headers", "is_secure"),
    [({}, False), ({"X-Forwarded-Proto": "https"}, True), ({"Origin": "https://localhost"}, True)],
)
def test_the_cookie_is_closed_to_scripts_and_other_sites_and_names_no_path(
    new_browser, headers, is_secure
):
    answer = new_browser(headers={"Host": "localhost"} | headers).post(make=True)
    attributes = set(answer.headers["Set-Cookie"].split("; ")[1:])
    assert attributes - {"Secure"} == {"HttpOnly", "SameSite=strict", "Max-Age=34560000"}
    assert ("Secure" in attributes) is is_secure


@on_each_database
def test_lost_answers_and_tabs_at_once_make_one_profile(site, new_browser):
    key, tabs = new_key(), [new_browser() for _ in range(6)]
    with ThreadPoolExecutor(len(tabs)) as pool:
        answers = list(pool.map(lambda tab: tab.ask(key=key, make=True), tabs))
    assert len({answer["profile"]["id"] for answer in answers}) == 1
    assert [len(rows(site)[table]) for table in TABLES] == [1, 1, 1]
    assert tabs[0].ask(key=key)["key_is_spent"]
    assert new_browser().ask(key=key) == answers[0] | {"key_is_spent": False}


@on_each_database
def test_seats_from_many_devices_at_once_are_all_held(ana, new_browser):
    others = [new_browser().join(ana) for _ in range(5)]
    with ThreadPoolExecutor(len(others)) as pool:
        list(pool.map(Browser.hold, others, "abcde"))
    assert sorted(ana.hold()) == list("abcde")


def test_seats_come_back_only_when_another_device_has_changed_them(ana, new_browser):
    stamp = ana.profile()["seats_stamp"]
    answer = ana.ask("/seats", known=stamp, seats=[{"id": "a", "tokens": {"A": "x"}, "notes": "1"}])
    assert answer["seats"] is None
    new_browser().join(ana).ask("/seats", seats=[{"id": "a", "tokens": {"B": "y"}, "notes": "2"}])
    held = ana.ask("/seats", known=answer["stamp"])["seats"]
    assert held == [{"id": "a", "tokens": {"A": "x", "B": "y"}, "notes": "2"}]


def test_a_profile_holds_the_latest_500_seats_and_20_devices(ana, new_browser):
    for batch in range(6):
        held = ana.hold(*(f"{batch}-{number}" for number in range(100)))
    assert (len(held), held[0], held[-1]) == (500, "5-0", "1-99")
    last = ana
    for _ in range(20):
        last = new_browser().join(last)
    assert len(last.get("devices")["devices"]) == 20
    assert ana.profile() is None


def test_progress_is_replaced_only_by_a_device_that_has_seen_it(ana):
    first = ana.get("progress")["stamp"]
    stamp = ana.ask("/progress", progress="é" * 1000, replaces=first)["stamp"]
    assert refused(ana.post("/progress", progress="", replaces=first)) == (409, "profile.stale")
    too_long = ana.post("/progress", progress="x" * 600_001, replaces=stamp)
    assert refused(too_long) == (422, "server.too_long")
    assert ana.get("progress") == {"progress": "é" * 1000, "stamp": stamp}


@on_each_database
def test_the_database_has_no_secret_and_no_token(site, new_browser):
    ana, key = new_browser(), new_key()
    stamp = ana.ask(make=True, key=key)["profile"]["progress_stamp"]
    [seat] = start(ana.http)
    ana.ask("/seats", seats=[{"id": seat.id, "tokens": {"A": seat.token}}])
    ana.ask("/progress", progress="my journey", replaces=stamp)
    stored = str(rows(site))
    hidden = key, *ana.http.cookies.values(), ana.get("link")["secret"], seat.token, "my journey"
    assert [secret for secret in hidden if secret in stored] == []
    assert seat.through(new_browser().http).get().is_success


def test_another_site_cannot_act_with_the_cookie(ana, site):
    for origin in "http://other.test", "http://127.0.0.1:1", "null":
        answer = ana.http.post("/api/v1/profile-deletion", headers={"Origin": origin})
        assert refused(answer) == (403, "server.bad_origin")
    assert ana.http.get("/api/v1/profile-deletion").status_code == 405
    assert ana.profile()["name"] == "Ana"


def test_two_servers_on_one_host_keep_their_own_cookies(ana, browser_at, tmp_path):
    with served(tmp_path / "other.sqlite") as other:
        there = browser_at(other, cookies=ana.http.cookies.jar)
        assert there.profile() is None
        there.make("Bea")
        assert (ana.profile()["name"], there.profile()["name"]) == ("Ana", "Bea")
        there.ask("-deletion")
    assert ana.profile()["name"] == "Ana"


def test_signing_in_leaves_the_old_profile_whole_and_may_be_repeated(ana, new_browser):
    (bea := new_browser()).make("Bea")
    bea.hold("b")
    own, link, key = bea.get("link")["secret"], ana.get("link")["secret"], new_key()
    assert bea.ask("/owner", secret=link)["name"] == "Ana"
    assert refused(bea.post("-sign-in", secret="wrong", key=key)) == (404, "profile.bad_link")
    assert bea.profile()["name"] == "Bea"
    for device in bea, bea, new_browser():  # the last has lost the answer
        assert device.ask("-sign-in", secret=link, key=key)["name"] == "Ana"
    assert len(ana.get("devices")["devices"]) == 2
    assert refused(bea.post("-sign-in", secret=own, key=key)) == (409, "profile.spent_key")
    bea.ask("-sign-in", secret=own, key=new_key())
    assert (bea.hold(), len(ana.get("devices")["devices"])) == (["b"], 1)


def test_a_device_is_signed_out_only_by_its_own_profile(ana, new_browser):
    phone = new_browser(headers={"User-Agent": "(iPhone; like Mac OS X) Safari/604.1"}).join(ana)
    [listed] = [one for one in ana.get("devices")["devices"] if not one["is_this"]]
    assert listed["label"] == "Safari · iPhone"
    (stranger := new_browser()).make("Bea")
    stranger.ask("-sign-out", device=listed["id"])
    assert phone.profile()
    ana.ask("-sign-out", device=listed["id"])
    assert (phone.profile(), ana.profile()["name"]) == (None, "Ana")
    copy = new_browser(cookies=ana.http.cookies)
    for _ in range(2):
        ana.ask("-sign-out")
    assert (copy.profile(), dict(ana.http.cookies)) == (None, {})


@on_each_database
def test_renewing_ends_every_old_secret_and_survives_a_lost_answer(ana, new_browser):
    ana.hold("a")
    ana.ask("/progress", progress="far", replaces=ana.profile()["progress_stamp"])
    phone, old, key = new_browser().join(ana), ana.get("link")["secret"], new_key()
    unanswered = new_browser(cookies=ana.http.cookies)
    ana.ask("-renewal", key=key)
    assert (phone.profile(), unanswered.profile()) == (None, None)
    assert refused(phone.post("-sign-in", secret=old, key=new_key())) == (404, "profile.bad_link")
    link = ana.get("link")
    unanswered.ask("-renewal", key=key)
    assert unanswered.get("link") == link
    assert (phone.join(ana).hold(), phone.get("progress")["progress"]) == (["a"], "far")


@on_each_database
def test_other_features_are_downloaded_and_deleted_too(database, browser_at, monkeypatch):
    erased = []
    attachment = Attachment("extra", lambda _, id: [id], lambda _, id: erased.append(id))
    monkeypatch.setattr("binary_matchbox.server.app.ATTACHMENTS", (attachment,))
    with served(database) as site:
        id = (ana := browser_at(site)).make()["id"]
        ana.hold("a")
        data = ana.get("data")
        assert (data["name"], data["features"]) == ("Ana", {"extra": [id]})
        assert data["seats"] == [{"id": "a", "tokens": {"A": "token-a"}}]
        for _ in range(2):
            ana.ask("-deletion")
        assert ([rows(site)[table] for table in TABLES], erased) == ([[], [], []], [id])


@on_each_database
def test_names_are_cleaned_and_only_a_first_one_comes_unasked(new_browser):
    ana = new_browser()
    assert ana.make("\u200b ")["name"] == ""
    assert ana.make(" <b>A\n na\0")["name"] == "<b>A na?"
    assert ana.make("Another")["name"] == "<b>A na?"
    assert refused(ana.post("/name", name="\u200b")) == (422, "profile.bad_name")
    assert refused(ana.post("/name", name="a" * 25)) == (422, "server.too_long")
    for route, key in ("", "key"), ("/name", "name"), ("/owner", "secret"):
        body = json.dumps({key: "a\ud800" * (16 if key == "key" else 1)})
        headers = {"Content-Type": "application/json"}
        answer = ana.http.post(f"/api/v1/profile{route}", content=body, headers=headers)
        assert answer.status_code in (200, 422)


@on_each_database
def test_use_renews_the_cookie_and_a_year_without_it_deletes_the_profile(database, browser_at):
    now = datetime(2030, 1, 1, tzinfo=UTC)
    with served(database, clock=lambda: now) as site:
        (ana := browser_at(site)).make("Ana")
        browser_at(site).make("Bea")
        assert "Set-Cookie" not in ana.post().headers
        now += timedelta(days=2)
        assert "Max-Age=34560000" in ana.post().headers["Set-Cookie"]
    now += timedelta(days=364)
    with served(database, clock=lambda: now) as site:
        wait_until(lambda: len(rows(site)["profiles"]) == 1)
        assert browser_at(site, cookies=ana.http.cookies).profile()["name"] == "Ana"
        assert [len(rows(site)[table]) for table in TABLES] == [1, 1, 1]


def test_a_class_of_200_behind_one_address_is_within_the_limits(http):
    for pupil in range(200):
        http.cookies.clear()
        stamp = (device := Browser(http)).make(f"Pupil {pupil}")["progress_stamp"]
        device.hold("a")
        device.ask("/progress", progress="x" * 20_000, replaces=stamp)


def test_each_limit_refuses_only_the_address_that_reaches_it(database, browser_at):
    limits = Limits(
        new_profiles_at_once=1,
        new_profiles_a_minute=0.001,
        profile_changes_at_once=4,
        profile_changes_a_minute=0.001,
        profile_megabytes_at_once=0.5,
        profile_megabytes_a_minute=0.000001,
    )
    with served(database, limits=limits) as site:
        stamp = (ana := browser_at(site)).make()["progress_stamp"]
        too_much = (429, "limit.profiles")
        assert refused(browser_at(site).post(make=True)) == too_much
        stamp = ana.ask("/progress", progress="x" * 300_000, replaces=stamp)["stamp"]
        assert refused(ana.post("/progress", progress="x" * 600_000, replaces=stamp)) == too_much
        assert [ana.post("/seats").status_code for _ in range(3)] == [200, 200, 429]
        assert start(ana.http)[0].play_on()
        (far := browser_at(site, headers=from_address("10.0.0.2"))).make()
        assert far.hold("a") == ["a"]


def test_a_damaged_vault_is_filled_again(site, ana):
    ana.hold("a")
    with site.app.state.services.engine.begin() as connection:
        connection.execute(vaults.update(), {"seats": b"?", "progress": b"?" * 99})
    assert (ana.hold("b"), ana.get("progress")["progress"]) == (["b"], "")


def test_a_damaged_device_is_signed_out_and_its_link_still_works(site, ana):
    link = ana.get("link")["secret"]
    with site.app.state.services.engine.begin() as connection:
        connection.execute(devices.update(), {"link": b"?"})
    assert ana.profile() is None
    assert ana.ask("-sign-in", secret=link, key=new_key())["name"] == "Ana"


@on_each_database
def test_a_restored_backup_knows_the_same_cookie(database, ana, browser_at, tmp_path, request):
    ana.hold("a")
    copy_database(database_url(database), backup := database_url(tmp_path / "backup.sqlite"))
    target = tmp_path / "restored.sqlite"
    if isinstance(database, str):
        target = request.getfixturevalue("cluster").new_database()
        with served(target) as unused:  # a server that was only visited leaves it empty
            assert browser_at(unused, cookies=ana.http.cookies).profile() is None
    copy_database(backup, database_url(target))
    with served(target) as restored:
        again = browser_at(restored, cookies=ana.http.cookies)
        assert again.hold() == ["a"]
        again.ask("-renewal", key=new_key())
        assert list(again.http.cookies) == list(ana.http.cookies)
