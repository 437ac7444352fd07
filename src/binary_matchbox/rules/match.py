"""A match: rounds until somebody wins."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum

from .cards import Deal
from .errors import IllegalMoveError, SetupError
from .house_rules import STANDARD, HouseRules
from .moves import Move
from .round import Round
from .seat import A, B, Pair, Seat, higher
from .view import View

MOST_ROUNDS_BETWEEN_COMPUTERS = 100
"""They then call the match a draw, since under some rules they would tie for ever."""


class Ending(StrEnum):
    TARGET = "target"
    PERFECT_SCORE = "perfect_score"
    RESIGNATION = "resignation"
    TIMEOUT = "timeout"
    ABANDONMENT = "abandonment"
    ROUNDS = "rounds"

    @property
    def is_forfeit(self) -> bool:
        """Whether the match ended for a reason other than its cards."""
        return self not in (Ending.TARGET, Ending.ROUNDS, Ending.PERFECT_SCORE)


@dataclass(frozen=True, slots=True)
class Outcome:
    """An outcome says who won a match, and how."""

    winner: Seat
    reason: Ending


@dataclass(frozen=True, slots=True)
class Match:
    """A match is a run of rounds. When one is over and there is no `outcome`, call `next_round`."""

    round: Round
    round_number: int
    totals: Pair[int]
    """The points of finished rounds."""
    outcome: Outcome | None = None
    earlier_rounds: tuple[Round, ...] = field(default=(), repr=False)

    @staticmethod
    def start(
        deal: Deal | None = None,
        leader: Seat = A,
        rules: HouseRules = STANDARD,
        *,
        round_number: int = 1,
        totals: Pair[int] = (0, 0),
    ) -> Match:
        """A new match; or, given a round number and totals, one that is joined part of the way."""
        if round_number < 1 or min(totals) < 0:
            raise SetupError("setup.start")
        if _outcome_on_points(totals, rules, round_number - 1):
            if rules.rounds:
                raise SetupError("setup.rounds_played", count=rules.rounds)
            raise SetupError("setup.already_won", target=rules.target)
        return Match(Round.start(deal, leader, rules), round_number, totals)

    @property
    def rules(self) -> HouseRules:
        return self.round.position.rules

    @property
    def rounds(self) -> dict[int, Round]:
        """Every round so far, by its number."""
        first = self.round_number - len(self.earlier_rounds)
        return dict(enumerate((*self.earlier_rounds, self.round), first))

    @property
    def starting_totals(self) -> Pair[int]:
        a, b = zip(*(round.points for round in self.rounds.values()), strict=True)
        return self.totals[A] - sum(a), self.totals[B] - sum(b)

    @property
    def to_move(self) -> Seat | None:
        """None between rounds, and once the match has ended."""
        return None if self.outcome else self.round.to_move

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.outcome else self.round.legal_moves

    def play(self, move: Move, by: Seat | None = None) -> Match:
        """The match after a move, or `IllegalMoveError`. Give `by` to check whose move it is."""
        self._check_not_ended()
        round = self.round.play(move, by)
        totals, outcome = self.totals, None
        if round.is_over:
            totals, outcome = settle(round.position.scores, totals, self.rules, self.round_number)
        return Match(round, self.round_number, totals, outcome, self.earlier_rounds)

    def next_round(self, deal: Deal | None = None) -> Match:
        """The loser of a round leads the next; after a tie, whoever led its last turn."""
        self._check_not_ended()
        last = self.round
        if not last.is_over:
            raise IllegalMoveError("illegal.round_unfinished", round=self.round_number)
        leader = last.winner.rival if last.winner else last.position.leader
        round = Round.start(deal, leader, self.rules)
        return Match(round, self.round_number + 1, self.totals, None, (*self.earlier_rounds, last))

    def resign(self, seat: Seat) -> Match:
        return self.forfeit(seat, Ending.RESIGNATION)

    def forfeit(self, seat: Seat, reason: Ending) -> Match:
        """The match, lost by this seat for a reason other than its cards."""
        self._check_not_ended()
        if not reason.is_forfeit:
            raise ValueError(f"only the cards can end a match by {reason}")
        return replace(self, outcome=Outcome(seat.rival, reason))

    def check_in_play(self) -> None:
        """Raise `IllegalMoveError` unless somebody is to move."""
        self._check_not_ended()
        if self.round.is_over:
            raise IllegalMoveError("illegal.round_over")

    def _check_not_ended(self) -> None:
        if self.outcome:
            raise IllegalMoveError("illegal.match_over", seat=self.outcome.winner)

    def view(self, seat: Seat) -> View:
        view = self.round.view(seat)
        moves = () if self.outcome else view.legal_moves
        return replace(view, round_number=self.round_number, totals=self.totals, legal_moves=moves)

    def public(self) -> Match:
        """The match as anyone may see it: without the deal of a round that is still in play."""
        if self.outcome or self.round.is_over:
            return self
        return replace(self, round=self.round.without_deal())


def settle(
    scores: Pair[int], totals: Pair[int], rules: HouseRules, round_number: int = 1
) -> tuple[Pair[int], Outcome | None]:
    """The totals after that round ends with these scores, and the match's outcome, if any."""
    a, b = scores
    totals = totals[A] + rules.banked(a, b), totals[B] + rules.banked(b, a)
    if rules.full_row in scores:
        return totals, Outcome(Seat(scores.index(rules.full_row)), Ending.PERFECT_SCORE)
    return totals, _outcome_on_points(totals, rules, round_number)


def may_end_the_match(totals: Pair[int], rules: HouseRules, round_number: int) -> bool:
    """Whether that round, begun with these totals, can end the match on points."""
    if rules.rounds:
        return round_number >= rules.rounds
    return max(totals) + rules.full_row >= rules.target


def _outcome_on_points(totals: Pair[int], rules: HouseRules, played: int) -> Outcome | None:
    """Reaching the target exactly is enough. Then the higher total wins, if there is one."""
    is_due = played >= rules.rounds if rules.rounds else max(totals) >= rules.target
    winner = higher(totals) if is_due else None
    return Outcome(winner, Ending.ROUNDS if rules.rounds else Ending.TARGET) if winner else None
