import pytest

from tests.cli.test_coach import FILE, TYPED, play
from tests.games import EXAMPLE


def test_review_draws_the_graph_marks_the_errors_and_adds_up(run):
    out = " ".join(run("review", FILE).out.split())
    assert "2 B delta 2 1 ?? +22 │█" in out
    assert "Turn 4, A: phi 2, blunder." in out
    assert "Better: pass." in out
    assert "Difference -19.0 +19.0" in out
    report = run("review", FILE, "--json").json
    assert report["players"]["A"]["account"]["result"] == 174 - 193
    assert report["rounds"][0]["moves"][5]["better"] == "pass"


def test_review_says_what_it_cannot_judge_without_the_hands(run):
    out = " ".join(run("review", "-", typed=TYPED).out.split())
    assert "luck cannot be measured" in out
    assert "whichever card was held" in out


def test_review_keeps_names_as_text(run):
    out = run("review", "-", typed=f"A: [red]Ana\x1b[2J\n{EXAMPLE}").out
    assert "[red]Ana\\x1b[2J" in out
    assert "\x1b" not in out


def test_a_second_try_tells_no_answer_until_it_is_asked_for(run):
    out = run("review", FILE, "--retry", "b", typed="delta 2 1\npass\nanswer\n").out
    missed, found = out.split("> pass")
    assert "Another move is" in missed
    assert "Better" not in missed
    assert "That's it!" in found
    assert "The best move is L0." in found
    assert "You found 1 of 2." in found


def test_a_second_try_with_a_guessed_hand_takes_the_reviews_better_move(run, tmp_path):
    (file := tmp_path / "typed.txt").write_text(TYPED)
    moves = run("review", file, "--json").json["rounds"][0]["moves"]
    [better] = [move["better"] for move in moves if move["grade"] and move["seat"] == "A"]
    out = run("review", file, "--retry", "A", typed=f"\nhelp\n{better}\n").out
    assert "this one is a guess" in out
    assert "You found 1 of 1." in out


@pytest.mark.parametrize(
    "arguments", [("--round", 2), ("--retry", "C"), ("--retry", "A", "--json")], ids=str
)
def test_review_refuses_what_it_cannot_do(run, arguments):
    assert run("review", FILE, *arguments).code == 2


def test_a_round_can_be_reviewed_before_the_next(run):
    played = play(run, typed="review\n" + "a\n" * 16 + "review\n")
    assert "nothing to review" in played.err
    assert "Luck of the cards" in played.out
