"""What the organiser does to a whole room. Each changes nothing if it has been done already."""

from dataclasses import replace
from typing import Any

from binary_matchbox.players import Level
from binary_matchbox.protocol import SeatName
from binary_matchbox.protocol.rooms import RoomChange, RoomChoices
from binary_matchbox.records import read_rules, write_rules
from binary_matchbox.rules import MatchboxError

from .people import MOST_IN_EVERYONE
from .room import Choices, Room
from .schedule import decided

_FIXED_IN_PLAY = ("rules", "clock", "level", "format", "rounds", "minutes")


def chosen(old: Choices, sent: RoomChoices) -> Choices:
    named: dict[str, Any] = {key: value for key, value in sent.items() if key in Choices._fields}
    new = old._replace(**named)
    if Level(new.level).needs_strategy:
        raise MatchboxError("room.bad_level", level=new.level)
    return new._replace(rules=write_rules(read_rules(new.rules)))


def with_choices(room: Room, change: RoomChange, now: float) -> Room:
    old, new = room.choices, chosen(room.choices, change)
    if room.phase != "lobby" and any(
        getattr(old, key) != getattr(new, key) for key in _FIXED_IN_PLAY
    ):
        raise MatchboxError("room.begun")
    room = replace(room, choices=new)
    pauses = change.get("is_paused", room.is_paused) and room.phase != "ended"
    if room.paused_since is None:
        return replace(room, paused_since=now) if pauses else room
    if pauses:
        return room
    return replace(room, paused_since=None, paused_for=room.paused_for + now - room.paused_since)


def started(room: Room, now: float) -> Room:
    if room.phase != "lobby":
        return room
    if len(room.present) < 2:
        raise MatchboxError("room.too_few")
    listed = sum(not player.is_removed for player in room.players.values())
    if room.choices.format == "everyone" and listed > MOST_IN_EVERYONE:
        raise MatchboxError("room.too_many", most=MOST_IN_EVERYONE)
    room = with_choices(room, {"is_paused": False}, now)
    time = room.time_at(now)
    players = {number: one._replace(free_since=time) for number, one in room.players.items()}
    first_round_at = None if room.is_continuous else time
    return replace(
        room, phase="playing", players=players, started_at=time, next_round_at=first_round_at
    )


def finished(room: Room, calls_off: bool, now: float) -> Room:
    for number in room.in_play if calls_off else ():
        room = decided(room, number, "organiser", None, now)
    return room if room.phase == "ended" else replace(room, phase="finishing", next_round_at=None)


def with_result(room: Room, number: int, winner: SeatName | None, now: float) -> Room:
    if number not in room.games:
        raise MatchboxError("room.no_match")
    game = room.games[number]
    if game.decided and game.winner == winner:
        return room
    return decided(room, number, "organiser", winner, now)
