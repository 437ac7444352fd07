"""House rules that nobody has solved: their values are worked out in a worker, when needed."""

from collections import OrderedDict
from threading import Event, current_thread

import pytest

from binary_matchbox.server.infra.limits import Limits
from binary_matchbox.server.infra.workers.pool import Workers
from binary_matchbox.strategy import forecast, library
from binary_matchbox.strategy.open_hand import OpenHand
from tests.server.clients import PATIENCE, client, from_address, start
from tests.serving import served

RULES = "turns=5 placement=mirror"
IMPATIENT = {"Prefer": "wait=0"}


@pytest.fixture(autouse=True)
def nothing_kept(monkeypatch):
    monkeypatch.setattr(library, "_kept", OrderedDict())
    monkeypatch.setattr(forecast, "_kept", {})


@pytest.fixture
def held_up(monkeypatch):
    """Studies stop half way, until `go_on` is set. `threads` has the thread that began each."""
    work = OpenHand.worked_out

    def slowly(rules, progress):
        slowly.threads.append(current_thread().name)
        progress(0.5)
        slowly.half_way.set()
        slowly.go_on.wait(PATIENCE)
        return work(rules)

    slowly.threads, slowly.half_way, slowly.go_on = [], Event(), Event()
    monkeypatch.setattr(OpenHand, "worked_out", slowly)
    yield slowly
    slowly.go_on.set()


def hint(http, rules=RULES, headers=None):
    question = {"record": f"Rules: {rules}\nRound 1", "hand": "01"}
    return http.post("/api/v1/coach/hint", json=question, headers=headers)


def test_real_workers_hand_the_values_to_each_other_and_to_the_match(database):
    with served(database, workers=Workers()) as site, client(site.url) as http:
        assert len(hint(http).json()["hints"]) == 2
        [seat] = start(http, level="strong", rules=f"{RULES} rounds=1 ones=4", leader="B")
        while not seat.play_on()["outcome"]:
            pass
        review = http.post("/api/v1/coach/review", json={"record": seat.get("/record").text})
        assert review.json()["thresholds"] == {"inaccuracy": 1, "mistake": 2, "blunder": 4}


def test_a_study_tells_its_progress_holds_nobody_up_and_is_made_once(http, held_up):
    assert hint(http, headers=IMPATIENT).status_code == 503
    assert held_up.half_way.wait(PATIENCE)
    assert hint(http, rules="target=500").status_code == 200
    assert start(http, level="casual", rules=RULES)[0].play_on()
    refusal = hint(http, headers=IMPATIENT | from_address("192.0.2.1")).json()
    assert (refusal["code"], refusal["percent"]) == ("server.studying", 25)
    held_up.go_on.set()
    assert hint(http, headers=from_address("192.0.2.1")).status_code == 200
    assert [name[:5] for name in held_up.threads] == ["study"]


def test_a_move_that_waits_for_a_study_is_not_half_made(http, held_up):
    [seat] = start(http, level="strong", rules=RULES, leader="A")
    assert held_up.half_way.wait(PATIENCE)  # it began with the match
    before = seat.report()
    command = {"command": before["choices"]["moves"][0]["notation"], "version": before["version"]}
    answer = http.post(f"{seat.path}/commands", json=command, headers=seat.headers | IMPATIENT)
    assert (answer.json()["code"], seat.report()) == ("server.studying", before)
    with seat.following() as news:
        news.send(command)
        held_up.go_on.set()
        assert news.report_at(before["version"] + 2)["to_move"] == "A"


def test_a_match_goes_on_after_its_values_are_forgotten(http):
    [seat] = start(http, level="strong", rules=RULES)
    seat.play_on()
    library._kept.clear()
    forecast._kept.clear()
    assert [seat.play_on() for _ in range(3)][-1]["to_move"] == "A"


def test_an_address_may_have_only_so_many_studies_waiting(database, held_up):
    with served(database, limits=Limits(studies_per_address=1)) as site, client(site.url) as http:
        assert [hint(http, headers=IMPATIENT).status_code for _ in range(2)] == [503, 503]
        assert hint(http, "turns=4 ones=5").status_code == 429
        other = IMPATIENT | from_address("192.0.2.1")
        assert hint(http, "turns=4 ones=5", other).status_code == 503
        held_up.go_on.set()
