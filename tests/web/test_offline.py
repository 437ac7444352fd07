"""The offline edition, under a sub-path of a plain file host."""

import json

import pytest
from playwright.sync_api import expect

from binary_matchbox import A, HouseRules, Record, write_record
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.coach.lessons import LESSONS
from binary_matchbox.players import Level
from binary_matchbox.printing import DOCUMENTS
from binary_matchbox.table import MatchOptions, loads, start_match
from tests.games import ROOT
from tests.offline.hosting import SUB_PATH, built, lightly_built, parts
from tests.tables import NOON, after
from tests.web.inspection import HARDEST, problems_on
from tests.web.offline import wait_for, wait_for_snapshot, wait_for_text, with_tagline
from tests.web.scorekeeping import add_round, begin, totals
from tests.web.test_coach import A_DUCK, coached_under_house_rules, play
from tests.web.test_journey import resign, take_lesson
from tests.web.test_learning import make
from tests.web.test_progress import SAMPLE, export_file, import_file
from tests.web.test_review import TITLE, resign_and_review, titles_on_each_screen

SEED = "07" * 32
SEEDED = "crypto.getRandomValues = (bytes) => bytes.fill(7)"
SAVE = json.loads((ROOT / "tests/data/browser_save_1.json").read_bytes())

IN_STORE = """(matches) => new Promise((resolve) => {
    const opening = indexedDB.open("binary-matchbox");
    opening.onupgradeneeded = () => opening.result.createObjectStore("matches", { keyPath: "id" });
    opening.onsuccess = () => {
        const store = opening.result.transaction("matches", "readwrite").objectStore("matches");
        for (const match of matches) store.put(match);
        const all = store.getAll();
        store.transaction.oncomplete = () => resolve(all.result);
    };
})"""
FULL = """{
    const refuse = () => { throw new DOMException("", "QuotaExceededError"); };
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = Storage.prototype.setItem = refuse;
    window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
}"""
BLOCKED = """for (const name of
    ["indexedDB", "localStorage", "sessionStorage", "caches", "serviceWorker"]) {
    const get = () => { throw new DOMException("", "SecurityError"); };
    Object.defineProperty(name in navigator ? navigator : window, name, { get });
}"""


def stored(page):
    return [loads(match["saved"]) for match in page.evaluate(IN_STORE, [])]


def test_with_the_host_gone_a_match_against_perfect_is_played_and_reviewed(open_site, host):
    player = open_site(SEEDED)
    page = player.page
    wait_for_text(page, ".offline-line", "Ready to play offline")
    assert not player.sees("[href$='#/friend']")
    wait_for_snapshot(page)
    host.close()
    page.reload()
    player.start(level="perfect", target=250)
    player.step_until(".score-sheet")
    match = player.downloaded_match()
    player.press("Review")
    page.wait_for_selector(".accuracy")
    expect(page.locator(".round-tabs > *")).to_have_count(len(match.rounds) + 1)

    # The same seed and the same moves, in this Python.
    table = start_match(
        SEED, MatchOptions(Level.PERFECT, HouseRules(target=250)), strategy_for, NOON
    )
    for round in match.rounds.values():
        mine = [str(step.move) for step in round.history if step.seat is A]
        for command in mine if round is match.round else [*mine, "next_round"]:
            table = after(table, A, command)
    assert match.outcome
    assert write_record(Record(table.match)) == write_record(Record(match))


def test_a_resigned_rounds_deal_and_a_records_title_are_shown(open_site):
    player = open_site(returning=True)
    resign_and_review(player)
    assert player.sees(".graph")
    assert titles_on_each_screen(player) == [TITLE, TITLE]


def test_everything_else_works_with_the_host_gone(open_site, host):
    host.publish(built("https://play.example.org/#/friend"))
    player = open_site(returning=True, kept=True)
    page = player.page
    wait_for(page, "copy_whole")
    host.close()
    page.reload()
    friend = page.get_by_role("link", name="By link")
    expect(friend).to_have_attribute("href", "https://play.example.org/#/friend")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["scope"]) == ([], host.url)
    player.press("Español")
    wait_for_text(page, ".offline-line", "Funciona sin conexión")
    player.press("English")

    player.start_two_players()
    for _ in range(4):
        player.step()
    assert len(stored(page)[0].match.round.history) == 2

    player.press("Back")
    player.start()
    player.press("Hint")
    page.wait_for_selector(".hint-list li")

    page.goto(f"{host.url}#/puzzles/{A_DUCK.name}")
    play(page, A_DUCK.answers[0])
    page.wait_for_selector(".trial [data-done]")
    page.goto(f"{host.url}#/print")
    with page.expect_download() as download:
        page.click("[download='cards.pdf']")
    assert download.value.path().read_bytes() == parts()["kits"]["en-a4/cards.pdf"]
    assert page.locator("form input").count() == 4
    links = [link.get_attribute("href") for link in page.locator(".kit-downloads a").all()]
    assert [link.partition("/")[2] for link in links] == [f"en-a4/{name}.pdf" for name in DOCUMENTS]
    page.goto(f"{host.url}#/learn")
    player.rest()
    page.goto(f"{host.url}#/open")
    page.set_input_files("[type=file]", ROOT / "tests/data/example.txt")
    expect(page.locator(".move-list li")).to_have_count(8)
    player.press("Review")
    page.wait_for_selector(".accuracy")
    page.goto(f"{host.url}#/score")
    begin(player)
    add_round(page, "10101110", "11000001")
    totals(page).to_have_text(["174", "193"])


def test_a_new_build_arrives_whole_between_moves_and_keeps_the_match(open_site, host):
    host.caching = "max-age=600"
    host.publish(lightly_built())
    player = open_site(returning=True, kept=True)
    page = player.page
    player.start()
    player.step()
    wait_for(page, "copy_whole")
    board, address = player.board(), page.url

    # Half of an upload replaces nothing.
    second = lightly_built(game=with_tagline("Second edition"))
    missing = next(name for name in second if name.endswith("python.zip"))
    host.publish(second | {missing: b"half"})
    page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing && installing.state !== "redundant") await new Promise(setTimeout);
    }""")
    wait_for(page, "copy_whole")

    host.publish(second)
    host.requests.clear()
    page.evaluate("window.isFirstBuild = true; dispatchEvent(new Event('online'))")
    wait_for(page, "outdated")
    assert (page.evaluate("isFirstBuild"), player.board()) == (True, board)
    assert not [path for path, *_ in host.requests if "pyodide" in path]
    player.step()
    table = stored(page)

    player.press("Back")
    wait_for_text(page, ".label p", "Second edition")
    wait_for(page, "copy_whole")
    host.close()
    page.reload()
    wait_for_text(page, ".label p", "Second edition")
    page.click(".matches a")
    player.rest()
    assert (page.url, stored(page)) == (address, table)
    player.step()
    assert stored(page)[0].version > table[0].version


def test_two_tabs_cannot_overwrite_each_others_moves(open_site, host):
    player = open_site(SEEDED, returning=True)
    player.start(leader="A")
    game = next(name for name in built() if name.endswith("js/api/transport.js"))
    prepare = """async (url) => {
        const app = { storage: new EventTarget(), notices: { setTrouble() {} }, changed() {} };
        const transport = (await import(url)).createTransport(app);
        const [id, token] = location.hash.split("/").slice(2);
        const { version } = await transport.report(id, token);
        await transport.record(id, token); // which waits for the engine
        const send = (text) => transport.command(id, token, text, version).then(() => text);
        window.act = (command) => (window.result = send(command).catch((e) => e.code));
        // Each tab has read the match before either may write it.
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (...message) {
            Worker.prototype.postMessage = postMessage;
            window.release = () => this.postMessage(...message);
        };
    }"""
    other = player.page.context.new_page()
    other.goto(player.page.url)
    other.wait_for_selector(".hand button:enabled")
    move = str(stored(other)[0].match.legal_moves[0])
    tabs = {move: player.page, "resign": other}
    for command, page in tabs.items():
        page.evaluate(prepare, host.url + game)
        page.evaluate("(command) => { act(command); }", command)
        page.wait_for_function("() => window.release")
    results = [page.evaluate("() => (release(), result)") for page in tabs.values()]
    assert results == [move, "table.stale"]
    assert stored(other)[0].match.outcome is None
    other.wait_for_selector("[data-key=A1]")


def test_a_save_of_the_first_format_opens_and_one_of_a_later_format_is_left_alone(open_site, host):
    player = open_site(route="../../", returning=True)
    page = player.page
    later = SAVE["matches"][0] | {"id": "later", "format": 99}
    page.evaluate(IN_STORE, [*SAVE["matches"], later])
    page.evaluate("(items) => { Object.assign(localStorage, items); }", SAVE["localStorage"])
    page.goto(host.url)
    page.click(".matches a")
    player.rest()
    expect(page.locator(".runner")).to_have_text(
        [runner.replace("Computer", "Sol") for runner in SAVE["shown"]["match"]]
    )
    player.step()
    page.goto(f"{host.url}#/score")
    page.wait_for_selector(".scorekeeper")
    expect(page.locator(".scorekeeper .runner")).to_have_text(SAVE["shown"]["score"])
    page.goto(f"{host.url}#/match/later/A")
    wait_for_text(page, "main", "saved by a newer version")
    assert later in page.evaluate(IN_STORE, [])


@pytest.mark.parametrize("storage", [FULL, BLOCKED], ids=["full", "blocked"])
def test_without_storage_the_page_says_so_and_play_goes_on(open_site, storage):
    player = open_site(storage, returning=True)
    player.start()
    wait_for_text(player.page, "#notice", "storage is full or blocked")
    player.step_until("[data-key=A4]")
    player.press("Back")
    wait_for_text(player.page, ".offline-line", "Storage is full or blocked")
    player.page.click(".matches a")
    player.rest()
    if storage is FULL:
        player.page.evaluate("makeRoom()")
        player.step()
        assert len(stored(player.page)[0].match.round.position.rows[A]) >= 3


def test_an_engine_that_fails_to_arrive_is_reported_and_tried_again(open_site, host):
    size, theme, language = way = HARDEST
    (wasm,) = (host.root / SUB_PATH).glob("*/runtime.wasm")
    wasm.write_text("<p>Please sign in to the hotel's network.")
    player = open_site(size=size, color_scheme=theme, locale=language)

    def tour():
        wait_for(player.page, "engine_failed")
        player.go("#/new")
        player.page.click(".send .primary")
        wait_for_text(player.page, "#notice", "Revisa la conexión")
        yield "offline-failed"
        host.publish(built())
        player.start()
        player.go("#/")
        wait_for(player.page, "copy_whole")
        yield "offline-ready"

    assert problems_on(tour(), player, way) == []


def test_strong_and_the_coach_study_house_rules_with_progress(open_site):
    notices = coached_under_house_rules(open_site(returning=True))
    assert len({notice for notice in notices if "studying" in notice}) > 3


NO_ENGINE = "window.Worker = class extends EventTarget { postMessage() {} terminate() {} }"


def test_the_lessons_and_the_forms_need_no_engine(open_site):
    player = open_site(NO_ENGINE)
    player.page.click(".hero")
    make(player, LESSONS[0].view.position, LESSONS[0].answers[0])
    player.press("Helper card")
    expect(player.page.locator("dialog")).to_contain_text("Standard rules")
    player.go("#/new")
    player.choose(turns=5)
    wait_for(player.page, "engine_loading")


def test_the_journey_teaches_resumes_and_counts_a_loss(open_site):
    player = open_site(route="#/journey/tinder", returning=True)
    for name in ("I know how to play", "Try it: one minute"):
        player.press(name)
    take_lesson(player, Level.TINDER)
    player.press("Let's play")
    match = player.page.url
    player.go("#/journey/tinder")
    player.page.reload()
    player.press("Go on playing")
    expect(player.page).to_have_url(match)
    resign(player)
    stored_journey = player.page.evaluate("localStorage['binary-matchbox/1/journey']")
    assert json.loads(stored_journey)["losses"] == {"tinder": 1}


def test_a_saved_match_is_drawn_and_takes_a_move_before_the_engine_is_up(open_site):
    player = open_site(returning=True)
    player.start(leader="A")
    first, board = player.page, player.board()
    player.page = early = first.context.new_page()
    early.add_init_script(NO_ENGINE)
    early.goto(first.url)
    player.rest()
    assert player.board() == board
    player.place()
    expect(early.locator(".row .card")).to_have_count(1)
    expect(early.locator(".news")).to_contain_text("still loading")
    early.close()
    first.reload()
    first.wait_for_selector("[data-key=B1]")


def test_a_last_rounds_strategy_is_fetched_when_needed_and_a_failure_loses_nothing(open_site, host):
    for file in host.root.glob("**/families-*/*/*"):
        file.write_text("A hotel's page")
    player = open_site(route="#/new", returning=True)
    page, fetched = player.page, []
    page.on("request", lambda sent: "/families-" in sent.url and fetched.append(sent.url))
    player.choose(level="perfect", target=100, leader="B")
    page.click(".send .primary")
    page.get_by_text("could not be loaded").first.wait_for()
    assert not stored(page)
    host.publish(built())
    page.click(".send .primary")
    player.rest()
    assert stored(page)[0].match.round.history
    assert {url.rpartition("/")[2] for url in fetched} == {"ahead-0.strategy"}


def test_an_imported_match_is_played_on_reviewed_and_exported_whole(open_site, tmp_path):
    contents = json.loads(SAMPLE.read_bytes())
    [match] = contents["matches"]
    del contents["kept"]["progress"]
    sound, damaged = tmp_path / "sound.json", tmp_path / "damaged.json"
    sound.write_text(json.dumps(contents))
    damaged.write_text(json.dumps(contents | {"matches": [match | {"saved": "{}"}]}))
    player = open_site(route="#/progress", returning=True)
    assert "“matches” of that file is damaged" in import_file(player, damaged)
    assert "One match has been added" in import_file(player, sound)
    player.page.wait_for_selector(".losses circle")
    assert json.loads(export_file(player).read_bytes())["matches"] == [match]
    player.go("#/match/070707070707/A")
    player.rest()
    player.step_until(".hand button:enabled")
