"""Each kind of reason makes a claim, which is checked here with the rule book alone."""

from collections import Counter
from dataclasses import replace
from functools import cache, cached_property
from statistics import fmean

import pytest

from benchmarks.reasons import views
from binary_matchbox import L0, L1, PASS, HouseRules, Phase, Swap
from binary_matchbox.coach import hints
from binary_matchbox.coach.decision import Decision
from binary_matchbox.locale import LANGUAGES, catalogue
from binary_matchbox.rules import hand_after
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.forecast import forecast_for
from binary_matchbox.strategy.spots import Spot
from binary_matchbox.wording import Wording
from tests.coach.positions import (
    after_playing,
    close_finishes,
    counted_hands,
    mover_views,
    ranked,
    views_under,
    worth,
)
from tests.conformance.samples import EVERY_LENGTH, for_each


class Said:
    """A reason, and the move that it was given for."""

    def __init__(self, view, hint, found):
        best, self.everything_is_best = found[0], all(one.is_best for one in found)
        self.view, self.hint, self.reason = view, hint, hint.reason
        self.seat, self.rival = view.seat, view.seat.rival
        self.before, self.move, self.best = view.position, hint.moves[0], best.moves[0]
        self.after = self.before.play(self.move, view.hand)
        self.found, self.better = found, self.before.play(self.best)
        self.lead = view.totals[self.seat] - view.totals[self.rival]
        self.gain = self.after.margin(self.seat) - self.before.margin(self.seat)
        self.end = self.reason.line[-1].after if self.reason.line else None

    @cached_property
    def afters(self):
        return [self.before.play(move) for move in self.view.legal_moves]

    def result(self, move):
        return worth(self.view, move, of_the_match=True)

    def results(self):
        return [self.result(move) for move in self.view.legal_moves]

    def replies(self, digit):
        """What the rival can make of the table with a card that they may have."""
        kept = self.view.hand.replace(self.move.digit, "", 1)
        assert self.after.unplayed(digit) > kept.count(digit)
        return [self.after.play(move) for move in self.after.legal_moves(digit)]


def can_use(position, seat, special, gain=None, place=None):
    """Whether this seat may now use the special, to gain this much or take the 1 at this place."""
    if position.phase is not Phase.DECIDE or position.to_move is not seat:
        return False
    swaps = [m for m in position.legal_moves() if isinstance(m, Swap) and m.special is special]
    return any(
        takes(position, after, seat, place)
        if place
        else after.margin(seat) - position.margin(seat) == gain
        for after in map(position.play, swaps)
    )


def takes(before, after, seat, place):
    return [p.rows[seat.rival].digit_at(place) for p in (before, after)] == ["1", "0"]


def holds_one_of_each(said):
    return sorted(said.view.hand) == ["0", "1"]


def can_place_top_card(said, move):
    """Whether the 1 that this move keeps goes on the highest place in some line of best play."""

    def lines(position, hands):
        seat = position.to_move
        if not position.turns_left and seat is said.seat:
            return L1 in position.legal_moves(hands[seat])
        moves = position.legal_moves(hands[seat])
        return any(lines(*after_playing(position, hands, one)) for one in moves)

    return lines(*after_playing(said.before, counted_hands(said.view), move))


def ducked(s, digit, **effect):
    return any(can_use(reply, s.rival, **effect) for reply in s.replies(digit))


def hands_over(s, own, other):
    is_theirs = (s.after.phase, s.after.to_move) == (Phase.DECIDE, s.rival)
    return is_theirs and s.after.scores == s.seat.pair(own, other) and own > other


def takes_a_left_one(position, seat):
    return L1 in position._replace(phase=Phase.PLACE, to_move=seat).legal_moves("1")


def next_left_place(position, seat):
    return position.rows[seat].extended(L1.end, "1").places[0]


@cache
def left_alone(position, seat, held, unseen):
    """The mean final score of a row that its player builds from these cards, with no swaps."""
    row, turns = position.rows[seat], position.rules.turns
    if len(row) == turns:
        return row.score
    position, scores = position._replace(phase=Phase.PLACE, to_move=seat), {}
    draws = unseen if len(row) < turns - 1 else [""]
    for card in set(draws):
        hand, rest = held + card, unseen.replace(card, "", 1)
        rows = {move: position.rows_after(move) for move in position.legal_moves(hand)}
        scores[card] = max(
            left_alone(position._replace(rows=rows[move]), seat, hand_after(hand, move), rest)
            for move in rows
        )
    return fmean(scores[card] for card in draws)


def margin_left_alone(s, position):
    unseen = counted_hands(s.view)[s.rival]
    theirs = (left_alone(position, s.rival, card, unseen.replace(card, "", 1)) for card in unseen)
    return left_alone(position, s.seat, s.view.hand, unseen) - fmean(theirs)


def reaches(s, move, margin):
    """How often the round then ends with this margin or more."""
    spot, likelihood = Spot.of(s.before), Decision.of(s.view, shipped()).rival
    spreads = forecast_for(shipped().open_hand).spreads.of_moves(spot, s.view.hand.count("1"))
    ends = [(end, likelihood[card]) for card in (0, 1) for end in spreads[move][card]]
    return fmean([end >= margin for end, _ in ends], [weight for _, weight in ends])


def trades_points_for(s, margin):
    richest = max(s.found, key=lambda hint: hint.expected_margin)
    return (
        richest.expected_margin > s.hint.expected_margin
        and richest.win_chance < s.hint.win_chance
        and reaches(s, richest.moves[0], margin) < reaches(s, s.move, margin)
    )


CLAIMS = {
    "gambles": lambda s, needed: (
        s.hint.expected_margin < needed == 1 - s.lead and trades_points_for(s, needed)
    ),
    "plays_for_match": lambda s: trades_points_for(s, 1 - s.lead),
    "falls_short": lambda s, count: (
        count == 1 - s.lead > 0 and reaches(s, s.move, count) < reaches(s, s.best, count)
    ),
    "risks_lead": lambda s, lead: (
        lead == s.lead > 0 and reaches(s, s.move, 1 - lead) < reaches(s, s.best, 1 - lead)
    ),
    "overtakes": lambda s, **scores: hands_over(s, **scores) and s.better.margin(s.seat) < 0,
    "misses_tie": lambda s, **scores: hands_over(s, **scores) and s.better.margin(s.seat) == 0,
    "widens": lambda s, gap: (
        s.after.margin(s.seat) == gap > s.better.margin(s.seat) > 0
        and (s.after.phase, s.after.to_move) == (Phase.DECIDE, s.rival)
    ),
    "closes_gap": lambda s, own, other: (
        s.after.scores == s.seat.pair(own, other)
        and s.before.margin(s.seat) < own - other <= 0
        and s.after.specials
    ),
    "misses_swap": lambda s, **effect: can_use(s.better, s.seat, **effect),
    "shuts_left": lambda s, place: (
        s.after.rows[s.seat].startswith("1")
        and [takes_a_left_one(p, s.seat) for p in (s.after, s.better)] == [False, True]
        and place == next_left_place(s.after, s.seat)
    ),
    "opens_rival": lambda s, place: (
        s.after.rows[s.rival].startswith("0")
        and [takes_a_left_one(p, s.rival) for p in (s.after, s.better)] == [True, False]
        and place == next_left_place(s.after, s.rival)
    ),
    "worse_rows": lambda s, points: (
        abs(margin_left_alone(s, s.better) - margin_left_alone(s, s.after) - points) < 0.51
    ),
    "wastes": lambda s, special: (
        s.move.special is special and s.gain <= 0 and special in s.better.specials
    ),
    "forced": lambda s: len(set(s.afters)) == 1,
    "no_difference": lambda s: (
        (
            s.before.turns_left > 1
            or len({worth(s.view, move) for move in s.view.legal_moves}) == 1
            or s.view.totals != (0, 0)
        )
        and s.everything_is_best
    ),
    "stays_behind": lambda s: (s.after.phase, s.after.to_move) == (Phase.DECIDE, s.seat),
    "stays_low": lambda s, score: (
        score == min(after.scores[s.seat] for after in s.afters) == s.after.scores[s.seat]
        and s.before.specials
    ),
    "wins_match": lambda s: s.result(s.move) == 1,
    "saves_match": lambda s: s.result(s.move) == 0 and -1 in s.results(),
    "loses_match": lambda s: s.result(s.move) == -1 < max(s.results()),
    "misses_win": lambda s: s.result(s.move) < 1 == max(s.results()),
    "burns": lambda s, special: s.after.rows == s.before.rows and s.move.special is special,
    "uses_up": lambda s, special: s.after.margin(s.seat) < 0 and s.move.special is special,
    "steals": lambda s, special, place: (
        s.move.special is special and takes(s.before, s.after, s.seat, place)
    ),
    "promotes": lambda s, special, low, high: (
        s.move.special is special
        and [p.rows[s.seat].digit_at(at) for p in (s.before, s.after) for at in (high, low)]
        == list("0110")
    ),
    "waits": lambda s: (
        s.move is PASS and s.after.margin(s.seat) < 0 and s.after.specials and s.after.turns_left
    ),
    "ducks": lambda s, **effect: can_use(s.after, s.seat, **effect),
    "ducks_to_steal": lambda s, **effect: can_use(s.after, s.seat, **effect),
    "ties": lambda s: s.after.margin(s.seat) == 0 and s.after.turn == s.before.turn + 1,
    "saves_one": lambda s: holds_one_of_each(s) and s.move.digit == "0",
    "saves_last_one": lambda s, place: (
        holds_one_of_each(s)
        and (s.before.turns_left, place) == (1, s.end.rows[s.seat].places[0])
        and s.move.digit == "0"
        and s.end.rows[s.seat].digit_at(place) == "1"
        and can_place_top_card(s, s.move)
    ),
    "opens_left": lambda s, place: (
        s.move is L0
        and s.before.rows[s.seat][0] == "1"
        and s.after.rows[s.seat].extended(L1.end, "1").places[0] == place
    ),
    "highest": lambda s, score: (
        score == s.after.scores[s.seat] == max(after.scores[s.seat] for after in s.afters)
    ),
    "robbed": lambda s, **effect: can_use(s.after, s.rival, **effect),
    "exposed": lambda s, **effect: can_use(s.after, s.rival, **effect),
    "ducked": ducked,
    "ducked_and_robbed": ducked,
    "forgoes": lambda s: (
        s.after.margin(s.seat) >= 0
        and len(s.after.rows[s.seat]) == len(s.after.rows[s.rival])
        and (s.before.play(s.best).phase, s.before.play(s.best).to_move) == (Phase.DECIDE, s.seat)
    ),
    "climbs": lambda s, score: (
        s.after.scores[s.seat] == score > s.before.play(s.best).scores[s.seat] and s.before.specials
    ),
    "spends_one": lambda s, count: (
        holds_one_of_each(s)
        and (s.move.digit, s.best.digit) == ("1", "0")
        and count == s.before.turns_left > 1
    ),
    "spends_last_one": lambda s, place: (
        holds_one_of_each(s)
        and (s.before.turns_left, place) == (1, s.end.rows[s.seat].places[0])
        and s.move.digit == "1"
        and s.end.rows[s.seat].digit_at(place) == "0"
        and can_place_top_card(s, s.best)
    ),
    "lower": lambda s, score, higher: (
        s.after.scores[s.seat] == score < higher == s.before.play(s.best).scores[s.seat]
    ),
    "backfires": lambda s, count: isinstance(s.move, Swap) and s.gain == -count < 0,
    "leaves_special": lambda s, special: (
        special in s.after.specials and s.best.special is special and s.after.turns_left
    ),
    "gains_less": lambda s, gain, special, count: (
        s.gain == gain < count and can_use(s.before, s.seat, special, count)
    ),
    "goes_ahead": lambda s: (
        s.after.margin(s.seat) > 0
        and s.after.to_move is s.seat
        and s.after.specials
        and s.after.turns_left
    ),
    "too_soon": lambda s, special, count: (
        s.move.special is special and count == s.after.turns_left > 0
    ),
    "ends": lambda s, own, other: (
        s.end.phase is Phase.OVER
        and s.end.scores == s.seat.pair(own, other)
        and s.before.rules.margin(own, other) == s.hint.expected_margin
    ),
}


@cache
def everything_said():
    late = [match.view(match.to_move) for match in close_finishes()[::4]]
    middle = (view for view in mover_views(range(24)) if view.position.turn in (4, 5))
    behind = [replace(view, totals=view.seat.pair(900, 950)) for view in middle]
    said = []
    for view in mover_views(range(64)) + late + behind + list(views(18, is_last=True)):
        found = ranked(view)
        said += (Said(view, hint, found) for hint in found if hint.reason)
    return said


def test_every_kind_in_the_catalogue_has_its_claim_checked_here():
    kinds = {code.split(".")[1] for code in catalogue("en") if code.startswith("reason.")}
    assert kinds == set(CLAIMS) == set(Counter(said.reason.kind for said in everything_said()))


@pytest.mark.parametrize("kind", CLAIMS)
def test_a_reason_is_true(kind):
    cases = [said for said in everything_said() if said.reason.kind == kind]
    assert len(cases) >= 3
    for said in cases[:300]:
        params = {name: value for name, value in said.reason.params.items() if name != "seat"}
        assert CLAIMS[kind](said, **params), (said.before, said.view.hand, said.move, params)


@for_each([rules for rules in EVERY_LENGTH if rules.turns <= 6])
def test_every_reason_is_true_under_other_rules(rules):
    # With one round to play, or a low target, the match would be at stake from the start.
    for view in views_under(HouseRules(**rules.changes | {"target": None, "rounds": 9}), 9):
        found = hints(view)
        for said in (Said(view, hint, found) for hint in found if hint.reason):
            params = {name: value for name, value in said.reason.params.items() if name != "seat"}
            assert CLAIMS[said.reason.kind](said, **params), (
                said.reason.kind,
                said.before,
                view.hand,
                said.move,
            )


def test_a_move_is_not_blamed_for_what_a_good_move_does_too():
    for view in mover_views(range(16)):
        found = ranked(view)
        for hint in (
            hint for hint in found if hint.reason and hint.reason.kind == "leaves_special"
        ):
            alike = (one for one in found if hint.reason.params["special"] in one.after.specials)
            assert min(one.loss for one in alike) >= hint.loss / 2


def test_a_fault_that_tells_the_answer_has_words_that_do_not():
    telling = {said.reason.code for said in everything_said() if said.reason.tells_answer}
    vague = {code for code in catalogue("en") if code.endswith(".vague")}
    assert {f"{code}.vague" for code in telling} == vague


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_can_be_put_into_words_for_the_mover_or_about_them(language):
    for said in {said.reason.kind: said for said in everything_said()}.values():
        for you in (said.seat, None):
            assert Wording(language, you=you).tell(said.reason).endswith(".")
