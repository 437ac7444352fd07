"""A room as JSON. Its tuples are lists, so a new field of one goes last, with a default."""

import json
from dataclasses import fields

from binary_matchbox.protocol.encoding import encode
from binary_matchbox.rules import MatchboxError

from .room import Choices, Game, Pass, Player, Room

FORMAT = 1


def dumps(room: Room) -> str:
    saved = {field.name: getattr(room, field.name) for field in fields(room)}
    lists = {"players": [*room.players.values()], "games": [*room.games.values()]}
    return encode({"format": FORMAT} | saved | lists)


def loads(text: str) -> Room:
    try:
        saved = json.loads(text)
        if saved.pop("format") != FORMAT:
            raise ValueError("another release wrote it")
        saved |= {
            "choices": Choices(*saved["choices"]),
            "organisers": tuple(saved["organisers"]),
            "players": {number: Player(*one) for number, one in enumerate(saved["players"], 1)},
            "games": {number: Game(*one) for number, one in enumerate(saved["games"], 1)},
            "passes": tuple(Pass(*one) for one in saved["passes"]),
        }
        return Room(**saved)
    except (ValueError, TypeError, KeyError, AttributeError):
        raise MatchboxError("room.damaged") from None
