"""How well a class reads its rows: what is wrong with an answer, and what the answers add up to."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from binary_matchbox.protocol.rooms import PlaceValue, Reader, RoomReadings, Slip
from binary_matchbox.records import read_rules
from binary_matchbox.rules import Match, Row, Seat

from .room import Room


class Tally(NamedTuple):
    """How often a player gave one kind of answer for rows of one length."""

    player: int
    length: int
    slip: Slip | None
    place: int | None
    times: int


def was_their_row(match: Match, round: int, seat: Seat, row: str) -> bool:
    history = match.rounds[round].history if round in match.rounds else ()
    return any(step.after.rows[seat] == row for step in history)


def slip_in(row: Row, answer: int | None) -> tuple[Slip | None, int | None]:
    """What is wrong with an answer, and the one place value to blame if there is one.

    The likeliest slip is tried first, in the order in which the client explains them.

    >>> [slip_in(Row("1101"), answer) for answer in (13, 11, 5, 15)]
    [(None, None), ('backwards', None), ('missed', 8), ('extra', 2)]
    """
    if answer is None:
        return "skipped", None
    if answer == row.score:
        return None, None
    place = abs(row.score - answer)
    digit = row.digit_at(place) if place in row.places else None
    slips: dict[Slip, bool] = {
        "copied": answer == int(row),
        "backwards": answer == Row(row[::-1]).score,
        "counted": answer == row.count("1"),
        "missed": digit == "1" and answer < row.score,
        "extra": digit == "0" and answer > row.score,
        "doubled": answer == 2 * row.score,
        "zeros": answer + row.score == sum(row.places),
        "other": True,
    }
    slip = next(slip for slip, fits in slips.items() if fits)
    return slip, place if slip in ("missed", "extra") else None


def class_readings(room: Room, tallies: Iterable[Tally]) -> RoomReadings:
    """Of the people who have a device, and were not removed."""
    slips = {
        number: Counter[Slip | None]()
        for number, player in room.players.items()
        if player.has_device and not (player.is_removed or player.is_bot)
    }
    values = Row("0" * read_rules(room.choices.rules).turns).places
    places: list[PlaceValue] = [{"value": value, "asked": 0, "tripped": 0} for value in values]
    for tally in tallies:
        if tally.player not in slips:
            continue
        slips[tally.player][tally.slip] += tally.times
        for place in () if tally.slip == "skipped" else places[-tally.length :]:
            place["asked"] += tally.times
            place["tripped"] += tally.times * (place["value"] == tally.place)
    readers: list[Reader] = [
        {
            "player": number,
            "name": room.players[number].name,
            "asked": own.total(),
            "right": own[None],
            "slip": next((slip for slip, _ in own.most_common() if slip), None),
        }
        for number, own in slips.items()
    ]
    readers.sort(
        key=lambda one: (-one["right"] / (one["asked"] or 1), not one["asked"], -one["right"])
    )
    everyone = sum(slips.values(), Counter[Slip | None]())
    return {
        "readers": readers,
        "places": places,
        "slips": [{"slip": slip, "count": times} for slip, times in everyone.most_common() if slip],
    }
