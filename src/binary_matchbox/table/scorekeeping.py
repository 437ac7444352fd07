"""Keeps the score of a match that is played with real cards.

A sheet is a list of entries: `leads A`, `rows 10101110 11000001` (a round's final rows, A's first),
a move in record notation, `resign B`, or `correct 1 10101110 11000001` (new final rows for a
finished round). Taking one back is leaving it out.
"""

import datetime
from collections.abc import Iterable
from dataclasses import replace

from binary_matchbox import protocol
from binary_matchbox.records import Record, write_record
from binary_matchbox.rules import DIGITS, HouseRules, Match, Pair, Phase

from .frames import by_seat, choices, name_of, no_choices, round_frames
from .reports import standing
from .score_sheet import Sheet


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
    sheet = Sheet(rules)
    for entry in entries:
        sheet.enter(entry)
    match, leader, runs, uncounted = sheet.counted()
    frames, offered = _round_in_play(match)
    return {
        **standing(Record(match, names, date)),
        "leader": name_of(leader),
        "ones": rules.ones,
        "frames": frames,
        "choices": offered,
        "records": [
            {
                "first": min(run.rounds),
                "last": run.round_number,
                "text": write_record(Record(run, names, date)),
            }
            for run in runs
        ],
        "uncounted": uncounted,
    }


def _round_in_play(match: Match) -> tuple[list[protocol.Frame], protocol.Choices]:
    """No hand is known, so whoever is to place is shown with one of each card that is left."""
    frames, seat = round_frames(match.round, (None, None)), match.to_move
    if seat is None:
        return frames, no_choices()
    position = match.round.position
    hand = "".join(filter(position.unplayed, DIGITS)) if position.phase is Phase.PLACE else ""
    frames[-1]["hands"] = by_seat(seat.pair(hand, ""))
    return frames, choices(replace(match.view(seat), hand=hand))
