import re
import shlex

import pytest

from tests.cli.test_coach import FILE, TYPED, play, saved
from tests.coach.endings import DECIDED, GAMBLE, THROWN_AWAY
from tests.games import EXAMPLE


def test_review_draws_the_graph_marks_the_errors_and_adds_up(run):
    out = " ".join(run("review", FILE).out.split())
    assert re.search(r"2 #6 B delta 2 1 \?\? \d\d% \+22 │█", out)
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
    ("arguments", "cause"),
    [
        ("--round 2", "no round 2"),
        ("--retry C", "A or B"),
        ("--retry A --json", "--json"),
        ("--retry A --play-on A", "--play-on"),
        ("--retry A --move 1", "not a marked move"),
        ("--move 3", "--move needs"),
        ("--level strong", "--level needs"),
        ("--play-on A --move 0", "no move 0"),
        ("--play-on A --move 99", "no move 99"),
        ("--play-on A --level genius", "genius"),
    ],
)
def test_review_refuses_what_it_cannot_do(run, arguments, cause):
    refused = run("review", FILE, *arguments.split())
    assert (refused.code, cause in refused.err) == (2, True)


def words(answer):
    return " ".join(answer.out.split())


def test_review_opens_with_a_figure_praise_and_a_lesson_and_ends_with_the_accounts(run):
    out = words(run("review", "-", typed=THROWN_AWAY))
    a = run("review", "-", "--json", typed=THROWN_AWAY).json["players"]["A"]
    assert out.startswith(f"How well A played: {a['accuracy']} out of 100.")
    parts = "A's best move", "One thing to learn: Stay behind", "the deal", "Skill and luck"
    assert sorted(parts, key=out.index) == list(parts)
    assert re.search(r"Turn 5, A: R0, blunder. A's chance .* falls from .* costs 95 points", out)
    assert a["takeaway"]["idea"] == "duck"
    assert a["mistakes"][0] == {"round": 1, "move": 13}


def test_json_has_the_praise_as_a_sentence_and_no_mark_for_a_needed_gamble(run):
    report = run("review", "-", "--json", typed=GAMBLE).json
    a, [round] = report["players"]["A"], report["rounds"]
    assert round["moves"][a["best_move"]["move"]]["praise"]["reason"].endswith(".")
    assert a["mistakes"] == []
    assert round["players"]["A"] == a


def test_a_decided_match_is_told_in_points(run):
    out = words(run("review", "-", typed=DECIDED))
    assert "the graph shows the round's points" in out
    assert "falls from" not in out


def test_a_match_has_a_line_for_each_round_and_a_move_needs_its_round(run, tmp_path):
    again = EXAMPLE[EXAMPLE.index("Round 1") :].replace("Round 1", "Round 2")
    (file := tmp_path / "match.txt").write_text(f"{EXAMPLE}\n{again}")
    assert re.search(r"start 50% │ Round 1 4\d% █+│ Round 2 \d\d%", words(run("review", file)))
    assert "needs --round" in run("review", file, "--play-on", "A", "--move", 3).err


def test_the_command_that_the_lesson_gives_sets_its_position(run, tmp_path):
    (file := tmp_path / "my match.txt").write_text(THROWN_AWAY)
    command = re.search(r"To try it again: .*? (review .*)", run("review", file).out)[1]
    out = run(*shlex.split(command), typed="answer\n").out
    assert "Turn 5, A: R0" in out
    assert "You found 0 of 1." in out


@pytest.mark.parametrize(("options", "moves"), [((), 13), (("--move", 3), 2)], ids=str)
def test_play_goes_on_from_a_move_or_the_costliest(run, tmp_path, data_folder, options, moves):
    (file := tmp_path / "match.txt").write_text(THROWN_AWAY)
    assert run("review", file, "--play-on", "A", "--level", "random", *options, typed="").code == 0
    match = saved(data_folder).match
    assert (match.totals, len(match.round.history)) == ((900, 880), moves)


def test_a_round_can_be_reviewed_before_the_next(run):
    played = play(run, typed="review\n" + "a\n" * 16 + "review\n")
    assert "nothing to review" in played.err
    assert played.out.index("How well you played") < played.out.index("Luck of the cards")
