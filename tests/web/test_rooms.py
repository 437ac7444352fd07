"""A class in a room: the organiser, the players and the projector, each in a browser."""

import csv
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest
from playwright.sync_api import expect

from binary_matchbox.server.infra.http.security import Allowed
from tests.server.rooms.clients import Member, SetClock, open_room, play
from tests.serving import PLAIN_HOST, served
from tests.web.friends import ASKED
from tests.web.inspection import in_every_way, problems_on

SHORT = "turns=4 rounds=1 specials=none"
NAMES = ["Ana", "Bea", "Caro", "<b>Dani</b>", "=Eva"]
STORED = "(key) => JSON.parse(localStorage.getItem(`binary-matchbox/1/${key}`))"
IN_THE_ROOM = ".room-lobby:not([data-waiting=match])"


@pytest.fixture
def clock():
    return SetClock()


@pytest.fixture
def site(tmp_path, clock):
    """Its time stands still, so nobody misses a first move on a slow machine."""
    with served(tmp_path / "rooms.sqlite", Allowed((PLAIN_HOST,)), clock=clock) as site:
        site.plain_url = site.url.replace("127.0.0.1", PLAIN_HOST)
        yield site


@pytest.fixture
def http(site):
    with httpx.Client(base_url=site.url, timeout=30) as http:
        yield http


@pytest.fixture
def visit(visit):
    """Up to seven browsers and their server share the processor, so each is given longer."""

    def patiently(*route, **options):
        visitor = visit(*route, **options)
        visitor.page.context.set_default_timeout(60_000)
        return visitor

    expect.set_options(timeout=60_000)
    yield patiently
    expect.set_options(timeout=15_000)


def join(visitor, name):
    visitor.page.fill("[name=nickname]", name)
    visitor.page.click(".room-form .primary")
    visitor.page.wait_for_selector(".room-lobby")
    return visitor


def show(organiser, tab):
    organiser.page.check(f"[name=room-tab][value={tab}]")


def step(pupil, misreads):
    """Does what is asked of them, if anything is."""
    page = pupil.page
    pupil.press_on("dialog.ending, [name=reading]", ASKED)
    if pupil.sees("[name=reading]"):
        row = "".join(c.get_attribute("data-face") for c in page.locator("dialog .card").all())
        page.fill("[name=reading]", "999" if misreads else str(int(row, 2)))
        page.keyboard.press("Enter")
        page.wait_for_selector("[name=reading]", state="detached")


def downloaded(organiser, label):
    with organiser.page.expect_download() as download:
        organiser.press(label)
    return Path(download.value.path())


def test_five_players_reach_the_podium_over_plain_http(site, visit):
    teacher = visit("#/room", url=site.plain_url, size=(1280, 800))
    teacher.page.click("[href='#/room/new']")
    teacher.choose(turns=4, length="rounds", rounds=1)
    teacher.page.check("[name=room-rounds][value='1']")
    teacher.page.click("summary")
    teacher.page.check("[name=reads_rows]")
    teacher.page.check("[name=asks_opinions]")
    teacher.press("Open the room")
    code = teacher.page.inner_text(".room-code")
    route = f"#/room/{code.replace(' ', '')}"
    wall = visit(f"{route}/projector", url=site.plain_url, size=(1280, 720)).page

    assert wall.inner_text(".room-address") == f"{site.plain_url.removeprefix('http://')}/room"
    first = visit("room", url=site.plain_url)
    first.page.fill("[name=code]", f" {code.lower()} ")
    first.press("Join")
    visitors = [first, *(visit(route, url=site.plain_url) for _ in NAMES[1:])]
    pupils = [join(visitor, name) for visitor, name in zip(visitors, NAMES, strict=True)]
    expect(wall.locator(".projector-names .name")).to_have_text(NAMES[::-1])
    teacher.press("Start")
    for pupil in pupils:
        pupil.page.wait_for_selector(".stage")
    expect(wall.locator(".projector-tables li")).to_have_count(3)
    expect(wall.locator(".projector-tables")).to_contain_text("Wick (computer)")
    assert wall.locator(".card").count() <= 1  # every hand is dealt, and only Wick can have played
    expect(wall.locator(".projector-tables .room-side > b")).to_have_count(0)  # it is the answer

    while playing := [one for one in pupils if not one.sees(f"dialog.ending, {IN_THE_ROOM}")]:
        for pupil in playing:
            step(pupil, misreads=pupil is first)
    wall.wait_for_selector(".room-podium")
    for pupil in pupils:
        pupil.page.clock.run_for(11_000)
        expect(pupil.page.locator(".room-heading")).to_have_text("Well played!")
        assert not pupil.page.evaluate(STORED, "matches")
        assert pupil.page.context.cookies() == []
    first.page.check("[name=fun][value=yes]")
    expect(teacher.page.locator(".room-card .room-bars b").first).to_have_text("1")

    text = downloaded(teacher, "Standings (CSV)").read_text("utf-8")
    assert text.startswith("\ufeff")
    lines = list(csv.DictReader(text[1:].splitlines()))
    winners = {line["Name"].lstrip("'") for line in lines if line["Points"] == "1"}
    assert set(wall.locator(".room-podium .name").all_inner_texts()) == winners != set()
    records = ZipFile(downloaded(teacher, "Match records (ZIP)")).namelist()
    assert [Path(name).stem for name in records] == ["0001", "0002", "0003", "opinions"]
    show(teacher, "reading")
    readers = teacher.page.locator(".room-bars li:has(.room-person)")
    expect(readers).to_have_count(5)
    expect(readers.last).to_contain_text("Ana")
    expect(readers.last.locator("b")).to_contain_text("0 of")


@pytest.mark.unbundled
def test_a_pupil_keeps_their_place_whatever_becomes_of_their_device(visit, http):
    teacher = open_room(http, rules=SHORT)
    route = f"#/room/{teacher.code}"
    ana = visit(route)
    page = ana.page

    def lose_the_answer(request):
        request.fetch()
        request.abort()

    page.route("**/join", lose_the_answer, times=1)
    join(ana, "Ana")
    ana.forgive("ERR_FAILED")
    teacher.admit("Bea")
    assert [one["name"] for one in teacher.report()["players"]] == ["Ana", "Bea"]
    page.reload()
    page.wait_for_selector(".room-lobby")
    teacher.do("/start")
    page.wait_for_selector(".stage")
    page.reload()
    page.wait_for_selector(".stage")
    page.go_back()
    ana.press("Go to your match")
    page.wait_for_selector(".stage")

    after_charging = page.context.new_page()
    after_charging.goto(page.url.partition("#")[0] + route)
    after_charging.get_by_text("Go on as Ana").click()
    after_charging.wait_for_selector(".stage")
    after_charging.close()

    passcode = teacher.do("/passcodes", player=1)["passcode"]
    borrowed = visit(f"{route}/enter/{passcode}")
    borrowed.press("Go on with this device")
    borrowed.page.wait_for_selector(".stage .hand")
    page.wait_for_selector("[name=nickname]")
    page.close()
    ana.forgive("status of 4")

    (table,) = teacher.report()["tables"]
    teacher.do("/matches/1", winner="A" if table["sides"]["A"]["name"] == "Ana" else "B")
    ruling = borrowed.page.locator("dialog h2, .prompt").filter(has_text="The organiser gives you")
    expect(ruling).to_have_count(2)
    borrowed.page.clock.run_for(11_000)
    borrowed.press("Let somebody else use this device")
    borrowed.press("Leave the room")
    join(borrowed, "Caro")
    statuses = [one["status"] for one in teacher.report()["players"]]
    assert statuses[::2] == ["away", "waiting"]


def organising(visit, teacher, **options):
    """The organiser moves to a browser."""
    passcode = teacher.do("/passcodes", player=None)["passcode"]
    organiser = visit(f"#/room/{teacher.code}/enter/{passcode}", **options)
    organiser.page.click(".room-form .primary")
    organiser.page.wait_for_selector(".room-console")
    return organiser


def test_a_pupil_whose_phone_slept_is_told_so_and_the_organiser_brings_them_back(
    visit, http, clock
):
    teacher = open_room(http, rules=SHORT)
    ana = join(visit(f"#/room/{teacher.code}"), "Ana")
    ana.page.goto("about:blank")
    (bea,) = teacher.admit("Bea")
    teacher.do("/start")
    if bea.seat().report()["to_move"] == "B":
        bea.seat().play_on()
    clock.wait(65)
    organiser = organising(visit, teacher)
    expect(organiser.page.locator(".room-wait .warning")).to_contain_text("Ana")
    show(organiser, "players")
    organiser.page.click(".room-line:has-text('Ana')")

    ana.page.add_init_script("navigator.wakeLock.request = async (kind) => { window.held = kind; }")
    ana.page.go_back()
    expect(ana.page.locator(".room-heading")).to_have_text("You missed a match")
    expect(ana.page.locator(".room-tag")).to_have_text("Missed")
    assert ana.page.evaluate("window.held") == "screen"
    organiser.press("Mark as back")
    expect(ana.page.locator(".room-wait")).to_contain_text("Keep this screen on")


def test_the_organiser_runs_a_room_with_real_cards(visit, http):
    teacher = open_room(http, rounds=2, hides_rankings=True)
    organiser = organising(visit, teacher, size=(1280, 800))
    page = organiser.page
    wall = visit(f"#/room/{teacher.code}/projector", size=(1280, 720)).page
    for name in ("Ana", "Rude", "Caro"):
        page.fill("[name=new-player]", name)
        page.keyboard.press("Enter")
        page.wait_for_selector(f".room-players :text('{name}')")
    page.click(".room-line:has-text('Rude')")
    page.fill("[name=name]", "Bea")
    organiser.press("Rename")
    page.click(".room-line:has-text('Caro')")
    organiser.press("Remove from the room")
    expect(wall.locator(".name")).to_have_text(["Bea", "Ana"])
    organiser.press("Start")
    organiser.press("Pause")
    expect(wall.locator(".projector-band")).to_contain_text("Paused")
    organiser.press("Resume")

    page.emulate_media(media="print")
    expect(page.locator(".room-pairings td")).to_have_text(["1", "Ana", "Bea", ""])
    expect(page.locator(".room-pairings")).to_be_visible()
    expect(page.locator(".page")).to_be_hidden()
    page.emulate_media(media="screen")
    for name, seat in (("Ana", "A"), ("Bea", "B")):
        page.click(".room-matches button")
        organiser.press(f"{name} won")
        expect(page.locator(".room-side:has([data-tag=won])")).to_contain_text(name)
        assert teacher.matches()[0]["winner"] == seat
    organiser.press("Finish early")
    organiser.press("Finish now")
    expect(wall.locator("h2")).to_have_text(["Well played, everyone!"])
    expect(page.locator("tbody .name")).to_have_text(["Bea", "Ana"])

    wall.close()
    show(organiser, "settings")
    organiser.press("Delete the room")
    organiser.press("Delete")
    page.wait_for_selector("[name=code]")
    assert page.evaluate(STORED, "rooms") == []
    page.close()  # its last poll may be refused at any moment
    organiser.forgive("status of 404")
    assert teacher.post("/news").status_code == 404


def tour(visitor, teacher):
    """One browser is a pupil, the organiser and the projector in turn."""
    page, route = visitor.page, f"#/room/{teacher.code}"

    def go(address, selector):
        visitor.go(address)
        page.wait_for_selector(selector)

    go("#/room/new", "[name=format]")
    page.click("summary")
    yield "room-new"
    go(route, "[name=nickname]")
    yield "room-nickname"
    join(visitor, "Wilhelmina Montgomery-Wu")
    others = teacher.admit("Bea", "Caro", "Dani")
    yield "room-lobby"
    go("#/room", "[name=code]")
    yield "room-door"
    go(f"{route}/organiser", ".room-players")
    yield "room-console"
    page.click(".room-players button")
    page.click(".menu-items button")
    page.wait_for_selector(".room-passcode")
    yield "room-passcode"
    go(f"{route}/projector", ".projector-names")
    code, label = (page.locator(part).bounding_box() for part in (".room-code span", ".label"))
    assert code["width"] < label["width"]
    yield "room-projector-lobby"

    teacher.do("/start")
    tickets = page.evaluate(STORED, "rooms")
    everyone = [*others, *(Member(teacher.http, one) for one in tickets if one["player"])]
    seats = [one.seat() for one in everyone]
    for table in teacher.report()["tables"]:
        pair = [seat for seat in seats if seat.id == table["match"]]
        play(*pair, moves=6)
    for one, seat in zip(everyone, seats, strict=True):
        report = seat.report()
        row = report["frames"][-1]["rows"][report["seat"]]
        one.do("/readings", match=seat.id, round=1, row=row, answer=int(row, 2) ^ one.number % 3)
    page.wait_for_selector(".projector .card")
    yield "room-projector-play"
    go(f"{route}/organiser", ".room-matches")
    yield "room-matches"
    show(visitor, "reading")
    page.wait_for_selector(".room-places")
    yield "room-reading"
    show(visitor, "settings")
    yield "room-settings"
    for table in teacher.report()["tables"]:
        teacher.do(f"/matches/{table['number']}", winner="A")
    page.wait_for_selector(".room-standings")
    yield "room-results"
    go(f"{route}/projector", ".room-podium")
    yield "room-projector-podium"
    go(route, ".room-questions")
    yield "room-end"


@in_every_way
def test_every_screen_of_a_room_is_accessible_and_fits(
    visit, http, monkeypatch, size, theme, language
):
    monkeypatch.setattr("binary_matchbox.server.rooms.service.ALPHABET", "MW")  # the widest codes
    teacher = open_room(http, rules="quick", rounds=1, reads_rows=True, asks_opinions=True)
    visitor = organising(visit, teacher, size=size, color_scheme=theme, locale=language)
    assert problems_on(tour(visitor, teacher), visitor, (size, theme, language)) == []
