"""Follows a record's rounds and turns through the rule book, filling in what a scribe may omit."""

from binary_matchbox.rules import (
    PASS,
    STANDARD,
    A,
    Deal,
    Ending,
    Match,
    Move,
    Pair,
    Phase,
    Place,
    Seat,
)

from .errors import UnreadableError


class Transcript:
    def __init__(self, most_rounds: int | None) -> None:
        self._most_rounds = most_rounds
        self._rounds = 0
        self.rules = STANDARD
        self.totals: Pair[int] | None = None
        self._match: Match | None = None
        self._earlier: Match | None = None  # as it stood before this round
        self._leader_is_known = False
        self._turn = 0  # the number on the latest turn line

    @property
    def has_begun(self) -> bool:
        return self._match is not None

    @property
    def has_been_played(self) -> bool:
        match = self._match
        return bool(match and (match.round.history or match.earlier_rounds or match.outcome))

    @property
    def match(self) -> Match:
        if self._match is None:
            raise UnreadableError("record.no_round")
        return self._match

    def begin_round(self, number: int, leader: Seat | None) -> None:
        self._rounds += 1
        if self._most_rounds is not None and self._rounds > self._most_rounds:
            raise UnreadableError("record.too_many_rounds", most=self._most_rounds)
        earlier = self._match
        if earlier is None and number > 1 and self.totals is None:
            raise UnreadableError("record.needs_totals", round=number)
        self._earlier, self._turn = earlier, 0
        self._leader_is_known = bool(earlier or leader)
        self._set_up(number, leader or A, deal=None)
        if number != self.match.round_number:
            raise UnreadableError("record.round_number", round=self.match.round_number)
        if leader and leader is not self.match.to_move:
            raise UnreadableError("record.wrong_leader", seat=leader.rival)

    def _set_up(self, number: int, leader: Seat, deal: Deal | None) -> None:
        """Lay out the round, or lay it out again on learning its deal or who leads."""
        if self._earlier:
            self._match = self._earlier.next_round(deal)
        else:
            totals = self.totals or (0, 0)
            self._match = Match.start(deal, leader, self.rules, round_number=number, totals=totals)

    def deal(self, deal: Deal) -> None:
        match = self.match
        if self._turn or match.round.deal or match.outcome:
            raise UnreadableError("record.late_deal")
        self._set_up(match.round_number, match.round.first_leader, deal)

    def begin_turn(self, number: int) -> None:
        match = self.match
        match.check_in_play()
        if number == self._turn > 0:
            raise UnreadableError("record.turn_on_one_line")
        if number != self._turn + 1:
            raise UnreadableError("record.turn_number", turn=self._turn + 1)
        if match.round.position.phase is Phase.DECIDE:
            self._match = match.play(PASS)
        elif match.round.position.turn < number:
            raise UnreadableError("record.turn_unfinished", turn=self._turn, seat=match.to_move)
        self._turn = number

    def play(self, seat: Seat, move: Move) -> None:
        if not self._leader_is_known:
            self._set_up(self.match.round_number, seat, self.match.round.deal)
            self._leader_is_known = True
        if move is PASS and self._special_was_skipped():
            return
        if isinstance(move, Place) and self.match.round.position.turn > self._turn:
            raise UnreadableError("record.turn_complete", turn=self._turn)
        self._match = self.match.play(move, by=seat)

    def _special_was_skipped(self) -> bool:
        round, outcome = self.match.round, self.match.outcome
        if outcome and outcome.reason.is_forfeit:
            return False
        turn_is_over = round.is_over or round.position.turn > self._turn
        return turn_is_over and isinstance(round.history[-1].move, Place)

    def check_rows(self, written: Pair[str]) -> None:
        rows = self.match.round.position.rows
        if written != rows:
            raise UnreadableError("record.rows", rows=" ".join(rows), written=" ".join(written))

    def resign(self, seat: Seat, reason: Ending = Ending.RESIGNATION) -> None:
        self._match = self.match.forfeit(seat, reason)
