"""Turns the entries of a score sheet, one at a time, into a match and its records."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from binary_matchbox.records import read_move
from binary_matchbox.rules import (
    DIGITS,
    A,
    B,
    HouseRules,
    Match,
    MatchboxError,
    Outcome,
    Pair,
    Phase,
    Round,
    Row,
    Seat,
    settle,
)


class _Entered(NamedTuple):
    """This is a finished round as it stands on the sheet."""

    round: Round
    leader: Seat | None
    moves: Round | None
    """What a record may show of it: all, none, or the moves before its final rows were entered."""


class Counted(NamedTuple):
    """This is what a sheet comes to, as far as the end of its match."""

    match: Match
    leader: Seat | None
    """Of this round's first turn. Final rows do not show who is next after a tie."""
    runs: list[Match]
    """Each stretch of rounds that were entered move by move, as a match joined part way."""
    uncounted: int


class Sheet:
    """A sheet keeps every round that was entered, since a correction can move the match's end."""

    def __init__(self, rules: HouseRules) -> None:
        self._rules = rules
        self._finished: list[_Entered] = []
        self._tally = _Tally(rules)
        self._round = Round.start(rules=rules)
        self._leader: Seat | None = None
        self._is_leader_entered = False
        self._resigned: Seat | None = None

    def enter(self, entry: str) -> None:
        words = entry.split()
        if words[:1] != ["correct"] and (self._resigned or self._tally.has_ended):
            self.counted().match.check_in_play()
        match words:
            case ["correct", number, a, b] if re.fullmatch("[0-9]{1,9}", number):
                self._correct(int(number), a, b)
            case ["correct", *_]:
                raise MatchboxError("correction.unreadable")
            case ["leads", "A" | "B" as seat]:
                self._lead(Seat[seat])
            case ["rows", a, b]:
                self._finish(_with_final_rows(self._round, a, b))
            case ["resign", "A" | "B" as seat]:
                self._resigned = Seat[seat]
            case _:
                move = read_move(entry)
                if self._leader is None:
                    raise MatchboxError("scorekeeper.no_leader")
                self._round = self._round.play(move)
                if self._round.is_over:
                    self._finish(self._round)

    def counted(self) -> Counted:
        """The match, up to the first round that ends it."""
        rounds: list[Round] = []
        recorded: list[Match | None] = []
        totals = (0, 0)
        for number, (round, _, moves) in enumerate(self._finished, 1):
            before = totals
            totals, outcome = settle(round.position.scores, totals, self._rules, number)
            match = Match(round, number, totals, outcome)
            recorded.append(moves and (match if moves.is_over else Match(moves, number, before)))
            if outcome:
                leader = self._finished[number - 1].leader
                break
            rounds.append(round)
        else:
            match, leader = Match(self._round, len(rounds) + 1, totals), self._leader
            match = match.resign(self._resigned) if self._resigned else match
            recorded.append(match if self._round.history or self._resigned else None)
        uncounted = max(len(self._finished) - match.round_number, 0)
        whole = replace(match, earlier_rounds=tuple(rounds))
        return Counted(whole, leader, list(_runs(recorded)), uncounted)

    def _lead(self, seat: Seat) -> None:
        if self._leader:
            raise MatchboxError("scorekeeper.leader_known", seat=self._leader)
        self._round, self._leader = Round.start(None, seat, self._rules), seat
        self._is_leader_entered = True

    def _finish(self, round: Round) -> None:
        moves = self._round if self._round.history else None
        self._finished.append(_Entered(round, self._leader, moves))
        self._tally.put(len(self._finished), round)
        self._open_next_round()

    def _correct(self, number: int, a: str, b: str) -> None:
        if not 1 <= number <= len(self._finished):
            raise MatchboxError("correction.unfinished", round=number)
        entered = self._finished[number - 1]
        round = _with_final_rows(entered.round, a, b)
        self._finished[number - 1] = _Entered(round, entered.leader, moves=None)
        self._tally.put(number, round)
        if not self._round.history and not self._is_leader_entered:
            self._open_next_round()

    def _open_next_round(self) -> None:
        last = self._finished[-1].round
        self._round = Match(last, len(self._finished), (0, 0)).next_round().round
        self._leader = self._round.to_move if last.history or last.winner else None
        self._is_leader_entered = False


class _Tally:
    """A tally knows whether any round has ended the match, without settling them all again."""

    def __init__(self, rules: HouseRules) -> None:
        self.has_ended = False
        self._rules = rules
        self._scores: list[Pair[int]] = []
        self._points: Pair[list[int]] = ([], [])
        self._totals = [0, 0]
        self._has_winner = bytearray()
        self._perfect: set[int] = set()

    def put(self, number: int, round: Round) -> None:
        """Add the next round, or replace an earlier one."""
        place, scores = slice(number - 1, number), round.position.scores
        for seat, points in zip(Seat, round.points, strict=True):
            self._totals[seat] += points - sum(self._points[seat][place])
            self._points[seat][place] = [points]
        self._scores[place], self._has_winner[place] = [scores], [round.winner is not None]
        self._perfect.discard(number)
        if self._rules.full_row in scores:
            self._perfect.add(number)
        self.has_ended = bool(self._perfect or self._ending_on_points())

    def _ending_on_points(self) -> Outcome | None:
        """An ending that is due stays due, so only the last round with unequal totals matters."""
        a, b = self._totals
        number = len(self._scores)
        if a == b:  # then they were unequal just before the last round that had a winner
            number = self._has_winner.rfind(True)
            if number < 1:
                return None
            a, b = (sum(points[:number]) for points in self._points)
        before = a - self._points[A][number - 1], b - self._points[B][number - 1]
        return settle(self._scores[number - 1], before, self._rules, number)[1]


def _with_final_rows(round: Round, a: str, b: str) -> Round:
    rules, rows = round.position.rules, (Row(a), Row(b))
    end = round.position._replace(rows=rows, turn=rules.turns, phase=Phase.OVER, to_move=None)
    if any(map(end.unplayed, DIGITS)):
        zeros, ones = (rules.copies(digit) - end.unplayed(digit) for digit in DIGITS)
        wanted = {"all_zeros": rules.zeros, "all_ones": rules.ones}
        raise MatchboxError("scorekeeper.wrong_cards", zeros=zeros, ones=ones, **wanted)
    if any(len(row) != rules.turns for row in rows):
        raise MatchboxError("scorekeeper.wrong_length", turns=rules.turns)
    return Round(end, hands=None, deal=None, history=())


def _runs(recorded: list[Match | None]) -> Iterator[Match]:
    """Joins matches of one round each. A gap ends a run, and so does an unfinished round."""
    run: list[Match] = []
    for match in (*recorded, None):
        if run and not (match and run[-1].round.is_over):
            if run[0].round.history:  # a resignation alone makes no record
                yield replace(run[-1], earlier_rounds=tuple(each.round for each in run[:-1]))
            run = []
        if match:
            run.append(match)
