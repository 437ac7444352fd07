"""What the answers about a record leave out, and what they must not."""

from binary_matchbox import read_record
from tests.server.clients import start

TITLED = "Club night\nRound 1\nDeal A 10, B 00, deck 111101001010\n1. A R1"


def test_every_answer_about_a_record_lists_what_was_passed_over(http):
    replay = http.post("/api/v1/replays", content=TITLED).json()
    hint, review = (
        http.post(f"/api/v1/coach/{question}", json={"record": TITLED}).json()
        for question in ("hint", "review")
    )
    for answer in (replay, hint, review, review["replay"]):
        assert answer["skipped"] == ["Club night"]


def test_a_round_that_is_resigned_shows_its_deal_in_the_record_and_the_review(http):
    a, b = start(http, level=None, leader="A")
    a.send(a.report()["choices"]["moves"][0]["notation"])
    assert "Deal" not in b.get("/record").text
    b.send("resign")
    record = b.get("/record").text
    assert read_record(record).match.round.deal
    review = http.post("/api/v1/coach/review", json={"record": record, "finished_only": True})
    [round] = review.json()["rounds"]
    assert round["deal"]
    assert round["moves"][0]["is_certain"]


def test_a_name_that_shows_as_nothing_is_no_name(http):
    a, _ = start(http, level=None, names={"A": "\u200b", "B": "\u3164"})
    assert a.report()["names"] == {"A": "", "B": ""}
