"""Reads what the players type, at a terminal or from a pipe."""

import sys
from contextlib import suppress

from binary_matchbox.cli.screen import Screen, printable

_LINES_TO_SCROLL_AWAY = 100
_CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


class Keyboard:
    def __init__(self, screen: Screen) -> None:
        self._console = screen.console
        self.is_live = sys.stdin.isatty()
        self._held_over = ""
        if self.is_live:
            with suppress(ImportError):
                import readline  # noqa: F401, PLC0415  (gives `input` its arrow keys)

    def ask(self, prompt: str) -> str:
        """A line of input. Raises `EOFError` when there is no more."""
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
