from random import Random

import pytest

from binary_matchbox import L0, R1, A, B, Match, MatchboxError, Phase, read_record
from binary_matchbox.coach import Grade, hints
from binary_matchbox.coach.decision import Decision
from binary_matchbox.coach.moments import view_to_advise
from binary_matchbox.coach.reading import Reading
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.open_hand import UNREAD
from tests.coach.positions import (
    close_finishes,
    mover_views,
    ranked,
    sacrifices,
    states_of,
    worth,
    worths_by_draw,
)
from tests.games import EXAMPLE, redealt


def figures(view):
    afresh = hints(view, shipped())
    return [(h.moves, h.expected_margin, str(h.reason), h.line, h.supposes) for h in afresh]


def test_every_legal_move_is_ranked_once_from_the_best():
    for view in mover_views(range(8)):
        found = ranked(view)
        moves = [move for hint in found for move in hint.moves]
        margins = [round(hint.expected_margin, 6) for hint in found]
        assert sorted(map(str, moves)) == sorted(map(str, view.legal_moves))
        assert margins == sorted(margins, reverse=True)
        assert found[0].is_best


def test_from_turn_7_the_figures_are_those_of_plain_minimax():
    views = [view for view in mover_views(range(16)) if view.position.turn >= 7]
    assert len(views) > 60
    for view in views:
        for hint in ranked(view):
            assert hint.expected_margin == worth(view, hint.moves[-1])


def test_winning_the_match_comes_before_points():
    assert len(sacrifices()) >= 5
    for match in sacrifices()[:10]:
        view = match.view(match.to_move)
        found = ranked(view)
        results = [worth(view, hint.moves[0], of_the_match=True) for hint in found]
        assert results == sorted(results, reverse=True)
        for hint, result in zip(found, results, strict=True):
            is_decided_anyway = hint.is_for_the_match and hint.chance_lost < 0.2
            assert result == results[0] or hint.grade is Grade.BLUNDER or is_decided_anyway


def test_a_sure_win_or_save_is_seen_at_the_special_of_turn_6():
    sacrificed = 0
    for match in [m for m in close_finishes(6) if m.round.position.phase is Phase.DECIDE][:24]:
        view = match.view(match.to_move)
        first, *others = ranked(view)
        results = [set(worths_by_draw(view, h.moves[0], view.totals)) for h in (first, *others)]
        assert results[0] == {1} or {1} not in results
        assert results[0] != {-1} or all(result == {-1} for result in results)
        sacrificed += any(other.expected_margin > first.expected_margin + 1 for other in others)
    assert sacrificed


def test_an_exact_figure_is_where_its_line_ends_also_when_the_match_is_at_stake():
    for match in sacrifices():
        for hint in ranked(match.view(match.to_move)):
            assert hint.line[-1].after.margin(match.to_move) == hint.expected_margin


def test_a_hint_does_not_change_when_only_hidden_cards_do():
    random, compared = Random(1), 0
    for match in (match for seed in range(6) for match in states_of(seed)[:12]):
        seat = match.to_move
        twin = redealt(match.round, seat, random)
        if twin and twin.deal != match.round.deal:
            assert figures(twin.view(seat)) == figures(match.view(seat))
            compared += 1
    assert compared > 20


def test_a_rival_who_opens_with_a_1_probably_holds_another():
    match = Match.start().play(R1)
    decision = Decision.of(view_to_advise(match, "00"), shipped())
    unread = Decision(shipped(), decision.position, "00", rival=UNREAD)
    assert 0.9 < decision.rival[1] < 1
    assert abs(decision.best.margin - unread.best.margin) > 3


def test_no_card_is_ever_ruled_out_by_how_the_rival_played():
    for seed in range(16):
        history = states_of(seed)[-1].round.history
        reading = Reading.of(shipped(), history[0].before)
        for step in history:
            reading = reading.after(step)
            assert min(*reading.likelihood(A), *reading.likelihood(B)) > 0


def example(turns, *, dealt):
    lines = EXAMPLE.splitlines()[: 2 + turns]
    return read_record("\n".join(line for line in lines if dealt or "Deal" not in line)).match


def test_a_hand_that_is_told_gives_the_hints_of_the_deal():
    dealt = view_to_advise(example(4, dealt=True))
    told = view_to_advise(example(4, dealt=False), " ".join(reversed(dealt.hand)))
    assert figures(told) == figures(dealt)


@pytest.mark.parametrize(
    ("match", "hand", "moment", "code"),
    [
        (example(4, dealt=False), None, (), "hint.no_hand"),
        (example(4, dealt=False), "0", (), "hint.bad_hand"),
        (example(4, dealt=False), "12", (), "hint.bad_hand"),
        (example(4, dealt=False), "", (), "hint.bad_hand"),
        (example(4, dealt=True), "00", (), "hint.other_hand"),
        (example(8, dealt=True), None, (), "illegal.round_over"),
        (example(4, dealt=True).resign(A), None, (), "illegal.match_over"),
        (example(8, dealt=True), None, (2, 0), "review.no_such_round"),
        (example(8, dealt=True), None, (1, 22), "review.no_such_move"),
        (example(8, dealt=True), None, (1, -1), "review.no_such_move"),
    ],
)
def test_what_cannot_be_advised_on_says_why(match, hand, moment, code):
    with pytest.raises(MatchboxError) as refused:
        view_to_advise(match, hand, *moment)
    assert refused.value.code == code


def test_a_hand_with_a_ninth_card_is_refused_and_the_only_possible_one_needs_no_telling():
    match = read_record("Round 1" + "".join(f"\n{n}. A R0, B R0" for n in range(1, 5))).match
    assert view_to_advise(match).hand == "11"
    assert L0 not in view_to_advise(match).legal_moves
    with pytest.raises(MatchboxError, match="one of 11"):
        view_to_advise(match, "01")
