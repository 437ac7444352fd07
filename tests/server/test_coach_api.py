import pytest

from binary_matchbox.coach.puzzles import puzzles
from tests.games import EXAMPLE
from tests.server.clients import start

ROUTE = "/api/v1/coach"


def test_a_review_has_its_frames_and_a_verdict_for_each_move(shared_http):
    review = shared_http.post(f"{ROUTE}/review", json={"record": EXAMPLE}).raise_for_status().json()
    [round], [replayed] = review["rounds"], review["replay"]["rounds"]
    assert [move["move"] for move in round["moves"]] == [
        frame["move"]["notation"] for frame in replayed["frames"][1:]
    ]
    assert review["players"]["B"]["account"]["result"] == 19


def test_advice_on_an_earlier_move_shows_no_card_that_its_player_could_not_see(shared_http):
    for move in range(22):
        about = {"record": EXAMPLE, "round": 1, "move": move}
        advice = shared_http.post(f"{ROUTE}/hint", json=about).raise_for_status().json()
        rival = "B" if advice["frame"]["to_move"] == "A" else "A"
        frames = [advice["frame"], *(frame for hint in advice["hints"] for frame in hint["line"])]
        assert {card for frame in frames for card in frame["hands"][rival]} <= {"?"}
        assert all(0 <= frame["deck"] <= advice["frame"]["deck"] for frame in frames)
        assert {m["notation"] for m in advice["choices"]["moves"]} == {
            notation for hint in advice["hints"] for notation in hint["moves"]
        }


def test_a_puzzle_accepts_its_answers_and_no_other_move(shared_http):
    listed = shared_http.post(f"{ROUTE}/puzzles", json={"date": "2025-03-01"}).json()
    advice = shared_http.post(f"{ROUTE}/puzzle", json={"name": listed["today"]}).json()
    accepted = {move for hint in advice["hints"] if hint["is_best"] for move in hint["moves"]}
    assert len(listed["puzzles"]) == len(puzzles())
    assert accepted == set(map(str, puzzles()[listed["today"]].answers))


def test_a_question_may_bring_the_keys_of_the_others(shared_http):
    unused = {"finished_only": False, "date": None, "name": None}
    assert shared_http.post(
        f"{ROUTE}/hint", json={"record": "Round 1", "hand": "01"} | unused
    ).is_success


def test_help_is_marked_against_the_computer_and_refused_between_people(http):
    [alone], [first, _] = start(http), start(http, level=None)
    assert alone.send("help").json()["helped"] == ["A"]
    assert "Help: A" in alone.get("/record").text
    alone.send("resign")
    assert alone.send("help").json()["code"] == "illegal.match_over"
    assert first.send("help").json()["code"] == "hint.between_people"


@pytest.mark.parametrize(
    ("question", "about", "code"),
    [
        ("review", {}, "server.bad_field"),
        ("review", {"record": "Round 1\n1. A R2"}, "unreadable.unexpected"),
        ("hint", {"record": EXAMPLE}, "illegal.round_over"),
        ("hint", {"record": "Round 1", "hand": "2"}, "hint.bad_hand"),
        ("puzzles", {"date": "today"}, "server.bad_field"),
        ("puzzle", {"name": "none"}, "puzzle.unknown"),
        ("fortune", {}, "server.bad_field"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(shared_http, question, about, code):
    answer = shared_http.post(f"{ROUTE}/{question}", json=about)
    assert (answer.status_code, answer.json()["code"]) == (422, code)
