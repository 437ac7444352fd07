"""Says things in the user's language.

Markup is off and control codes are spelt out, so users' text stays text.
"""

import json
import os
import re
import shlex
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from subprocess import list2cmdline
from typing import Self

from rich.console import Console, RenderableType
from rich.text import Text

from binary_matchbox.locale import Message, catalogue, translate
from binary_matchbox.players import Level
from binary_matchbox.records import RecordError, write_rules
from binary_matchbox.rules import HouseRules, Move, Pair, Pass, Place, Seat, Special, Swap

LONGEST_NAME = 24
WIDEST_TEXT = 80
NARROW = 68  # below this, there is no room for text beside the cards
SEAT_STYLES = ("red", "cyan")
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"  # Persian and emoji need these


def printable(text: str) -> str:
    """The text with its control characters spelt out, so that a terminal cannot obey them."""
    return "".join(
        ascii(c)[1:-1] if unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in _JOINERS else c
        for c in text
    )


def quoted(path: object) -> str:
    """The path as it must be typed in a shell."""
    return list2cmdline([str(path)]) if os.name == "nt" else shlex.quote(str(path))


PROGRAM = quoted(os.environ.get("BINARY_MATCHBOX_PROGRAM", "binary-matchbox"))
"""What to type to run the game. The `matchbox` script sets it to its own path."""


def _console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


@dataclass(frozen=True)
class Screen:
    language: str
    names: Pair[str] = ("A", "B")
    you: Seat | None = None
    """The seat that is spoken to, rather than about."""
    console: Console = field(default_factory=_console)
    errors: Console = field(default_factory=lambda: _console(stderr=True))

    @property
    def is_narrow(self) -> bool:
        return self.console.width < NARROW

    def for_players(self, names: Pair[str], you: Seat | None = None) -> Self:
        return replace(self, names=names, you=you)

    def words(self, code: str, /, **params: object) -> str:
        if self.you and params.get("seat") is self.you and f"{code}.you" in catalogue("en"):
            code += ".you"
        worded = {name: self._word(value) for name, value in params.items()}
        return translate(self.language, code, **worded)

    def _word(self, value: object) -> object:
        match value:
            case RecordError():
                return self.for_players(value.names).words(value.code, **value.params)
            case Message():
                return self.words(value.code, **value.params)
            case Seat():
                return self.name(value)
            case Special():
                return self.words(f"special.{value}")
            case Level():
                return self.words(f"level.{value}")
            case HouseRules():
                changes = write_rules(value, only_changes=True)
                return re.sub("[a-z]+", lambda word: self.words(f"rule.{word[0]}"), changes)
            case int() | float():
                return value
            case _:
                return printable(str(value))

    def name(self, seat: Seat) -> str:
        name = printable(self.names[seat]) or seat.name
        return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 3] + "..."

    def notation(self, move: Move) -> str:
        """The move as a record in this language spells it."""
        match move:
            case Place():
                return self.words(f"notation.{move.end}") + move.digit
            case Swap():
                name = self.words(f"special.{move.special}").lower()
                return " ".join([name, *map(str, move.places)])
            case Pass():
                return self.words("notation.pass")

    def show(self, renderable: RenderableType = "") -> None:
        self.console.print(renderable, width=min(self.console.width, WIDEST_TEXT))

    def say(self, code: str, /, style: str = "", **params: object) -> None:
        self.show(Text(self.words(code, **params), style))

    def say_unbroken(self, code: str, /, **params: object) -> None:
        """For a path or a command, which must survive being copied."""
        self.console.print(self.words(code, **params), soft_wrap=True)

    def warn(self, message: Message) -> None:
        self.errors.print(self.words(message.code, **message.params), soft_wrap=True)

    def show_json(self, report: Mapping[str, object]) -> None:
        print(json.dumps(report))
