"""Puts a message into words for a reader: in their language, and with the players' names."""

import re
from dataclasses import dataclass, replace
from typing import Self

from binary_matchbox.locale import Message, catalogue, translate
from binary_matchbox.players import Level
from binary_matchbox.protocol import Refusal
from binary_matchbox.records import RecordError, write_rules
from binary_matchbox.records.record import LONGEST_NAME
from binary_matchbox.rules import HouseRules, Pair, Seat, Special

_SPANISH_MARKS = str.maketrans(".,", ",\N{NO-BREAK SPACE}")


@dataclass(frozen=True)
class Wording:
    """A wording knows who is reading: their language, and what the players are called."""

    language: str
    names: Pair[str] = ("A", "B")
    you: Seat | None = None
    """The seat that is spoken to, rather than about."""

    def for_players(self, names: Pair[str], you: Seat | None = None) -> Self:
        return replace(self, names=names, you=you)

    def words(self, code: str, /, **params: object) -> str:
        if self.you and params.get("seat") is self.you and f"{code}.you" in catalogue("en"):
            code += ".you"
        worded = {name: self._word(value) for name, value in params.items()}
        return translate(self.language, code, **worded)

    def tell(self, message: Message) -> str:
        wording = self.for_players(message.names) if isinstance(message, RecordError) else self
        return wording.words(message.code, **message.params)

    def refusal(self, message: Message) -> Refusal:
        """What a client is told of a request that cannot be granted."""
        body: Refusal = {"code": message.code, "message": self.tell(message)}
        if isinstance(message, RecordError):
            body |= {"code": message.cause.code, "line": message.line}
        if isinstance(percent := message.params.get("percent"), int):
            body["percent"] = percent
        return body

    def name(self, seat: Seat) -> str:
        name = self.quote(self.names[seat]) or seat.name
        return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 3] + "..."

    def figure(self, value: float, spec: str = "") -> str:
        """The number as `format` gives it, with this language's decimal mark."""
        text = format(value, spec)
        return text.translate(_SPANISH_MARKS) if self.language == "es" else text

    def quote(self, text: str) -> str:
        """Users' text, as it is safe to pass on."""
        return text.encode(errors="replace").decode()

    def _word(self, value: object) -> object:
        match value:
            case Message():
                return self.tell(value)
            case Seat():
                return self.name(value)
            case Special():
                return self.words(f"special.{value}")
            case Level():
                return self.words(f"level.{value}")
            case HouseRules():
                changes = write_rules(value, only_changes=True)
                return re.sub("[a-z]+", lambda word: self.words(f"rule.{word[0]}"), changes)
            case int():
                return value
            case float():
                return _Figure(self, value)
            case _:
                return self.quote(str(value))


@dataclass(frozen=True)
class _Figure:
    """A figure is a number that waits for its template to say how many decimals it gets."""

    wording: Wording
    value: float

    def __format__(self, spec: str) -> str:
        return self.wording.figure(self.value, spec)
