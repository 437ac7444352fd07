import datetime
from collections import Counter
from hashlib import sha256

import pytest

from binary_matchbox import A, B, Phase, Swap
from binary_matchbox.coach import hints
from binary_matchbox.coach.decision import Decision
from binary_matchbox.coach.puzzles import (
    PUZZLES_FILE,
    Difficulty,
    Theme,
    as_added,
    puzzle_of_the_day,
    puzzles,
)
from binary_matchbox.strategy import shipped
from scripts.build_puzzles import found_in, text_of
from tests.coach.positions import counted_hands, minimax, worth

EVERY = list(puzzles().values())
GAMBLES = [puzzle for puzzle in EVERY if puzzle.theme is Theme.GAMBLE]


def margins(puzzle):
    """Each move's worth: by the rule book's own minimax from turn 7, and before it by the coach."""
    view = puzzle.view
    if view.position.turn >= 7:
        return {move: worth(view, move) for move in view.legal_moves}
    decision = Decision.of(view, shipped())
    return {move: decision.option(move).margin for move in view.legal_moves}


def test_every_answer_is_clearly_better_than_every_other_move():
    for puzzle in (puzzle for puzzle in EVERY if puzzle not in GAMBLES):
        found = margins(puzzle)
        best = max(found.values())
        others = [margin for move, margin in found.items() if move not in puzzle.answers]
        assert min(found[move] for move in puzzle.answers) > best - 0.5, puzzle.name
        assert max(others) <= best - 8 + 1e-9, puzzle.name


def test_a_gamble_is_clearly_the_likeliest_to_win_and_costs_points():
    for puzzle in GAMBLES:
        ranked = hints(puzzle.view)
        answers = [hint for hint in ranked if hint.is_best]
        assert {move for hint in answers for move in hint.moves} == set(puzzle.answers)
        assert all(hint.chance_lost >= 0.1 for hint in ranked if not hint.is_best), puzzle.name
        most = max(hint.expected_margin for hint in ranked)
        assert all(hint.expected_margin <= most - 4 for hint in answers), puzzle.name
        assert (ranked[0].is_for_the_match, puzzle.lead_needed > 1) == (True, True)


def results_over_the_draws(view, move):
    """After the special of turn 6, the mover draws one of three cards and the rival has two."""
    after, unseen = view.position.play(move), counted_hands(view)[B]
    hands = ((view.hand + card, unseen.replace(card, "", 1)) for card in unseen)
    return sum(minimax(after, pair, A, view.totals) for pair in hands)


def test_by_the_rule_book_alone_a_late_gamble_wins_more_often_than_the_best_move_for_points():
    last_unseen = 6, Phase.DECIDE
    late = [p for p in GAMBLES if (p.view.position.turn, p.view.position.phase) == last_unseen]
    assert len(late) >= 10
    for puzzle in late:
        view = puzzle.view
        safe = max(Decision.of(view, shipped()).options, key=lambda one: one.margin).move
        gambled = results_over_the_draws(view, puzzle.answers[0])
        assert gambled > results_over_the_draws(view, safe), puzzle.name


def steals_the_top_card(before, after):
    return before.rows[B].replace("1", "0", 1) == after.rows[B]


@pytest.mark.parametrize(
    ("theme", "shows"),
    [
        (Theme.STEAL, steals_the_top_card),
        (Theme.DUCK, lambda _, after: after.phase is Phase.DECIDE and after.to_move is A),
        (Theme.SAVE, lambda before, after: before.unplayed("0") > after.unplayed("0")),
        (Theme.BURN, lambda before, after: before.rows == after.rows),
        (Theme.COUNT, lambda before, _: before.turn == 7),
    ],
)
def test_every_answer_shows_its_theme(theme, shows):
    for puzzle in (puzzle for puzzle in EVERY if puzzle.theme is theme):
        before = puzzle.view.position
        assert all(shows(before, before.play(move)) for move in puzzle.answers), puzzle.name
        assert theme is not Theme.BURN or all(isinstance(m, Swap) for m in puzzle.answers)


def test_every_theme_comes_at_every_difficulty():
    counts = Counter((puzzle.theme, puzzle.difficulty) for puzzle in EVERY)
    assert len(counts) == len(Theme) * len(Difficulty)
    assert min(counts.values()) >= 20


def test_the_file_is_what_the_script_makes_of_these_positions():
    assert text_of(as_added()) == PUZZLES_FILE.read_text("utf-8")
    assert len(as_added()) == len(EVERY)  # so no two have the same cards
    for puzzle in EVERY:
        assert (
            found_in(puzzle.view, puzzle.theme).puzzle._replace(difficulty=puzzle.difficulty)
            == puzzle
        )


def test_no_puzzle_is_the_days_twice_before_all_have_been():
    first = datetime.date(2027, 1, 1)
    days = [first + datetime.timedelta(days) for days in range(len(EVERY))]
    assert {puzzle_of_the_day(day) for day in days} == set(EVERY)


def test_the_first_releases_puzzles_keep_their_names_their_answers_and_their_days():
    days = (datetime.date(2026, 12, 31) - datetime.timedelta(days) for days in range(221))
    lines = (f"{p.name} {', '.join(map(str, p.answers))}\n" for p in map(puzzle_of_the_day, days))
    assert sha256("".join(lines).encode()).hexdigest()[:12] == "b017418f37ec"
