"""Keeps the score of a match that is played with real cards.

A sheet is a list of entries: `leads A`, `rows 10101110 11000001` (a round's final rows, A's first),
a move in record notation, or `resign B`. Taking one back is leaving it out.
"""

import datetime
from collections.abc import Iterable
from dataclasses import replace

from binary_matchbox import protocol
from binary_matchbox.records import Record, read_move, write_record
from binary_matchbox.rules import (
    DIGITS,
    HouseRules,
    Match,
    MatchboxError,
    Pair,
    Phase,
    Round,
    Row,
    Seat,
    settle,
)

from .frames import by_seat, choices, name_of, no_choices, round_frames
from .reports import standing


def score_report(
    entries: Iterable[str],
    rules: HouseRules,
    names: Pair[str] = ("", ""),
    date: datetime.date | None = None,
) -> protocol.Score:
    """How the match stands, what may be entered next, and the records that its moves make.

    >>> report = score_report(["rows 10101110 11000001"], HouseRules())
    >>> report["totals"], report["leader"]
    ({'A': 174, 'B': 193}, 'A')
    """
    sheet = _Sheet(rules)
    for entry in entries:
        sheet.enter(entry)
    match = sheet.match
    frames, offered = _round_in_play(match)
    return {
        **standing(Record(match, names, date)),
        "leader": name_of(sheet.leader),
        "ones": rules.ones,
        "frames": frames,
        "choices": offered,
        "records": [
            {
                "first": min(run.rounds),
                "last": run.round_number,
                "text": write_record(Record(run, names, date)),
            }
            for run in sheet.runs
        ],
    }


class _Sheet:
    """A sheet turns entries, one at a time, into a match and its records."""

    def __init__(self, rules: HouseRules) -> None:
        self.match = Match.start(rules=rules)
        self.leader: Seat | None = None
        """Of this round's first turn. Final rows do not show who is next after a tie."""
        self.runs: list[Match] = []
        """Each stretch of rounds that were entered move by move, as a match joined part way."""
        self._first_of_run = 1

    def enter(self, entry: str) -> None:
        self.match.check_in_play()
        match entry.split():
            case ["leads", "A" | "B" as seat]:
                self._lead(Seat[seat])
            case ["rows", a, b]:
                self._finish((Row(a), Row(b)))
            case ["resign", "A" | "B" as seat]:
                self._note(self.match.resign(Seat[seat]))
            case _:
                move = read_move(entry)
                if self.leader is None:
                    raise MatchboxError("scorekeeper.no_leader")
                self._note(self.match.play(move))
        if self.match.round.is_over and not self.match.outcome:
            is_known = self.match.round.history or self.match.round.winner
            self.match = self.match.next_round()
            self.leader = self.match.to_move if is_known else None

    def _lead(self, seat: Seat) -> None:
        if self.leader:
            raise MatchboxError("scorekeeper.leader_known", seat=self.leader)
        self.leader = seat
        self.match = replace(self.match, round=Round.start(None, seat, self.match.rules))

    def _finish(self, rows: Pair[Row]) -> None:
        match, rules = self.match, self.match.rules
        end = match.round.position._replace(
            rows=rows, turn=rules.turns, phase=Phase.OVER, to_move=None
        )
        if any(map(end.unplayed, DIGITS)):
            zeros, ones = (rules.copies(digit) - end.unplayed(digit) for digit in DIGITS)
            wanted = {"all_zeros": rules.zeros, "all_ones": rules.ones}
            raise MatchboxError("scorekeeper.wrong_cards", zeros=zeros, ones=ones, **wanted)
        if any(len(row) != rules.turns for row in rows):
            raise MatchboxError("scorekeeper.wrong_length", turns=rules.turns)
        totals, outcome = settle(end.scores, match.totals, rules, match.round_number)
        round = Round(end, hands=None, deal=None, history=())
        self.match = replace(match, round=round, totals=totals, outcome=outcome)
        self._first_of_run = match.round_number + 1

    def _note(self, match: Match) -> None:
        """Go on to this match, and bring the record up to it."""
        self.match = match
        earlier = match.earlier_rounds[self._first_of_run - 1 :]
        if earlier or match.round.history:
            self.runs = [run for run in self.runs if run.round_number < self._first_of_run]
            self.runs.append(replace(match, earlier_rounds=earlier))


def _round_in_play(match: Match) -> tuple[list[protocol.Frame], protocol.Choices]:
    """No hand is known, so whoever is to place is shown with one of each card that is left."""
    frames, seat = round_frames(match.round, (None, None)), match.to_move
    if seat is None:
        return frames, no_choices()
    position = match.round.position
    hand = "".join(filter(position.unplayed, DIGITS)) if position.phase is Phase.PLACE else ""
    frames[-1]["hands"] = by_seat(seat.pair(hand, ""))
    return frames, choices(replace(match.view(seat), hand=hand))
