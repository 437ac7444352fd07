"""Says things in the user's language.

Markup is off and control codes are spelt out, so users' text stays text.
"""

import json
import os
import shlex
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from subprocess import list2cmdline

from rich.console import Console, RenderableType
from rich.text import Text

from binary_matchbox.locale import Message
from binary_matchbox.rules import Move, Pass, Place, Swap
from binary_matchbox.wording import Wording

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


PROGRAM = " ".join(
    map(quoted, os.getenv("BINARY_MATCHBOX_PROGRAM", "binary-matchbox").splitlines())
)
"""What to type to run the game. The `matchbox` script sets it, with a word to a line."""


def _console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


@dataclass(frozen=True)
class Screen(Wording):
    """The screen writes to the terminal in the user's language, and keeps users' text as text."""

    console: Console = field(default_factory=_console)
    errors: Console = field(default_factory=lambda: _console(stderr=True))

    @property
    def is_narrow(self) -> bool:
        return self.console.width < NARROW

    def quote(self, text: str) -> str:
        return printable(text)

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
        self.errors.print(self.tell(message), soft_wrap=True)

    def show_json(self, report: Mapping[str, object]) -> None:
        print(json.dumps(report))
