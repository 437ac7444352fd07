"""Makes a Python file's `play` into a program that answers JSON lines.

Run as a module, it is that bot's process. It answers an empty question by loading the file, and
tells of anything that goes wrong as a `fault`, which names a message of the catalogue.
"""

import io
import json
import os
import random
import reprlib
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from binary_matchbox.players import Dice
from binary_matchbox.records.decoding import decode
from binary_matchbox.rules import Move

from .questions import Json, view_in

_LONGEST_TEXT = 200
_MOST_LINES = 16  # of a traceback


class _Stop(BaseException):
    """This stops a bot that has done what it may not. `except Exception` does not hear it."""


class PythonFile:
    """This loads a bot's file, and puts questions to its `play`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._module = ModuleType("__bot__")
        self._offence: Json | None = None

    def answer(self, asked: Json) -> Json:
        self._offence = None
        try:
            answer = self._move(asked) if asked else self._load()
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if type(error).__name__ == "BdbQuit":  # leaving the debugger stops the command
                raise KeyboardInterrupt from None
            fault = "bots.crashed" if asked else "bots.cannot_load"
            answer = self._fault(fault, type(error).__name__, error)
        return self._offence or answer

    def stop(self, fault: str, text: str = "") -> NoReturn:
        """The first offence stands, even if the bot catches what is raised."""
        self._offence = self._offence or self.caught(fault, text)
        raise _Stop

    def caught(self, fault: str, text: str = "") -> Json:
        """A fault at the line where the bot now is."""
        return _report(fault, text, self._own(traceback.extract_stack()).format())

    def _load(self) -> Json:
        module = sys.modules[self._module.__name__] = self._module
        module.__file__ = str(self._path)
        sys.path.insert(0, str(self._path.parent))  # so that it can import its neighbours
        random.seed(0)
        source = decode(self._path.read_bytes()).removeprefix("\N{BYTE ORDER MARK}")
        exec(compile(source, self._path, "exec", dont_inherit=True), vars(module))
        return {} if callable(getattr(module, "play", None)) else _report("bots.no_play")

    def _move(self, asked: Json) -> Json:
        random.seed(asked["luck"])  # a bot that ignores its dice can then be repeated too
        move = self._module.play(view_in(asked), Dice(asked["seed"]))
        if isinstance(move, Move | str):
            return {"move": str(move)[:_LONGEST_TEXT]}
        return _report("bots.no_return" if move is None else "bots.not_a_move", reprlib.repr(move))

    def _fault(self, fault: str, text: str, error: BaseException) -> Json:
        told = traceback.TracebackException.from_exception(error)
        told.stack = self._own(told.stack)
        return _report(fault, text, list(told.format(chain=False)))

    def _own(self, stack: traceback.StackSummary) -> traceback.StackSummary:
        """Without the frames that only lead to the bot."""
        ours = (__file__, "<frozen ")
        frames = [frame for frame in stack if not frame.filename.startswith(ours)]
        return traceback.StackSummary.from_list(frames)


def _report(fault: str, text: str = "", details: list[str] | None = None) -> Json:
    lines = "".join(details or []).splitlines()[-_MOST_LINES:]
    return {
        "fault": fault,
        "text": text[:_LONGEST_TEXT],
        "details": [line[:_LONGEST_TEXT] for line in lines],
    }


class _NoPrinting(io.TextIOWrapper):
    """This stands in for standard output, to catch a `print` on its own line of the bot."""

    def __init__(self, stop: Callable[[str, str], NoReturn]) -> None:
        super().__init__(sys.stdout.buffer, "utf-8", write_through=True)
        self._stop = stop

    def write(self, text: str) -> int:
        return self._stop("bots.printed", text.strip()) if text else 0


def _say_where_it_is_ended(bot: PythonFile) -> None:
    """A bot that is out of time is sent SIGTERM, and this shows it the line of its endless loop."""
    own_process = os.getpid()

    def end(*_: object) -> NoReturn:
        if os.getpid() == own_process:  # not a worker that the bot has forked, and now ends
            os.write(1, json.dumps(bot.caught("bots.crashed", "SIGTERM")).encode() + b"\n")
        os._exit(1)

    signal.signal(signal.SIGTERM, end)


def main() -> None:
    bot = PythonFile(Path(sys.argv.pop()))
    _say_where_it_is_ended(bot)
    # The questions are kept from the bot, whose `input` finds nothing to read.
    with os.fdopen(os.dup(0), "rb") as questions, Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
        answers, sys.stdout = sys.stdout, _NoPrinting(bot.stop)
        sys.breakpointhook = lambda *_, **__: bot.stop("bots.breakpoint")
        with suppress(BrokenPipeError):
            for line in questions:
                print(json.dumps(bot.answer(json.loads(line))), file=answers, flush=True)


if __name__ == "__main__":
    main()
