"""Reads what the players type, at a terminal or from a pipe."""

import sys
from contextlib import suppress

from binary_matchbox.cli.screen import Screen, printable
from binary_matchbox.locale import LANGUAGES, translate
from binary_matchbox.records import fold

_WORDS = ("help", "all", "board", "moves", "hint", "review", "answer", "resign", "quit", "yes")
# Whichever language is on the screen, the words of both are understood.
_COMMANDS = {
    fold(word): command
    for command in _WORDS
    for language in LANGUAGES
    for word in translate(language, f"command.{command}").split()
}

_LINES_TO_SCROLL_AWAY = 100
_CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


def command_in(line: str) -> str | None:
    return _COMMANDS.get(fold(line))


class Keyboard:
    """The keyboard asks questions, and reads the answers from a terminal or a pipe."""

    def __init__(self, screen: Screen) -> None:
        self._console = screen.console
        self.is_live = sys.stdin.isatty()
        self._held_over = ""
        if self.is_live:
            with suppress(ImportError):
                import readline  # noqa: F401, PLC0415  (gives `input` its arrow keys)

    def ask(self, prompt: str) -> str:
        """A line of input. Raises `EOFError` when there is no more, or the player quits."""
        try:
            line = self._read(prompt)
        except (EOFError, KeyboardInterrupt):
            self._console.print()  # end the prompt's line
            raise
        if command_in(line) == "quit":
            raise EOFError
        return line

    def confirm(self, question: str) -> bool:
        return command_in(self.ask(f"{question} ")) == "yes"

    def _read(self, prompt: str) -> str:
        if self.is_live:
            return input(prompt).strip()
        print(prompt, end="", flush=True)
        line, self._held_over = self._held_over or input().strip(), ""
        print(printable(line))  # as a terminal would, so that the output reads as a game
        return line

    def hold_over(self, line: str) -> None:
        """Give this line again at the next question."""
        self._held_over = line

    def wipe(self) -> None:
        """Take what was shown out of the next player's sight."""
        if self._console.legacy_windows:
            self._console.clear()
        elif self._console.is_terminal and not self._console.is_dumb_terminal:
            print(_CLEAR_SCREEN_AND_SCROLLBACK, end="", flush=True)
        else:
            print("\n" * (_LINES_TO_SCROLL_AWAY if self.is_live else 0))
