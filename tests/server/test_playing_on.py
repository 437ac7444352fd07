"""Starting a match from a moment of a record."""

from benchmarks.long_records import tied_rounds
from binary_matchbox import read_record
from tests.games import EXAMPLE
from tests.server.clients import SeatClient, befriend, seeds_alike_to_a, start


def moment(record, move=0, seat="A"):
    return {"record": record, "round": 1, "move": move, "seat": seat}


def test_it_is_a_match_of_its_own_and_the_first_is_untouched(http):
    [first] = start(http, leader="A")
    for _ in range(4):
        first.play_on()
    before = first.send("resign").json()
    [second] = start(http, moment=moment(first.get("/record").text, 2))
    assert second.report()["frames"][:3] == before["frames"][:3]
    assert second.play_on()["outcome"] is None
    assert first.report() == before
    listed = http.post("/api/v1/summaries", json={"tokens": [first.token, second.token]}).json()
    assert [one.get("played_on") for one in listed["matches"]] == [{"round": 1, "move": 2}, None]


def test_it_tells_nothing_of_the_cards_of_a_live_match(site, http):
    deals = set()
    for site.seed in seeds_alike_to_a():
        a, _ = befriend(http, leader="A")
        a.send("R1")
        record = SeatClient(http, a.id, None).get("/record").text
        [copy] = start(http, moment=moment(record, 1, "B"))
        copy.send("resign")
        deals.add(read_record(copy.get("/record").text).match.round.deal)
    assert len(deals) == 1


def test_a_bad_moment_is_refused_with_its_cause(http):
    def refusal(**changes):
        answer = http.post("/api/v1/matches", json={"moment": moment(EXAMPLE) | changes})
        assert answer.status_code == 422
        return answer.json()

    assert refusal(seat="C")["code"] == "server.bad_field"
    assert refusal(round=2)["code"] == "review.no_such_round"
    assert refusal(record="Round 1\n1. A R2")["line"] == 2
    assert "100" in refusal(record=tied_rounds(101))["message"]
