"""A bot as a player: it is asked for each move, and forfeits if it gives no legal one."""

import json
import subprocess
from collections.abc import Callable, Sequence
from contextlib import chdir
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from binary_matchbox.locale import Message, catalogue
from binary_matchbox.players import Dice
from binary_matchbox.players.player import ForfeitError
from binary_matchbox.records import UnreadableError
from binary_matchbox.records.notation import move_named
from binary_matchbox.rules import A, IllegalMoveError, MatchboxError, Move, Seat, View

from .bot import Bot
from .program import LONGEST_REMARK, Program
from .questions import Json, question
from .runner import PythonFile

SECONDS_TO_MOVE = 5.0
SECONDS_TO_START = 20.0
MOST_HANGS = 3
"""After that many, or one while it starts, it is no longer asked, or an event would take hours."""

_UNLOADABLE = ("bots.cannot_start", "bots.cannot_load", "bots.no_play", "bots.bad_syntax")


class FaultError(MatchboxError):
    """A bot gave no legal move. Its `details` are lines of its own, such as a traceback."""

    details: Sequence[str] = ()

    def with_details(self, lines: Sequence[str]) -> Self:
        self.details = tuple(lines)
        return self


class Fault(NamedTuple):
    """A fault is why a bot forfeited, and where."""

    cause: FaultError
    view: View


@dataclass
class BotPlayer:
    """This plays a bot's moves. Close it, or use it in a `with`, to end the bot's processes.

    Each seat has its own, so a bot that plays a deal from both cannot remember the cards.
    """

    bot: Bot
    seconds: float = SECONDS_TO_MOVE
    on_fault: Callable[[Fault], object] = lambda fault: None
    on_remark: Callable[[str], object] = lambda line: None
    is_debugged: bool = False
    """It then has no time limit, and a Python file runs in this process, where it may print."""
    out_for: FaultError | None = None
    """Why it is no longer asked."""
    forfeits: int = field(default=0, init=False)
    _hangs: int = field(default=0, init=False)
    _running: dict[Seat, Program | PythonFile] = field(default_factory=dict, init=False)

    def __call__(self, view: View, dice: Dice) -> Move:
        cause = self.out_for
        if cause is None:
            try:
                return _legal_move(self._answer(view.seat, question(view, dice)), view)
            except FaultError as error:
                cause = error
        self.forfeits += 1
        self.on_fault(Fault(cause, view))
        raise ForfeitError("bots.forfeits", bot=self.bot, cause=cause)

    def check(self, seat: Seat = A) -> None:
        """Starts it for that seat, and raises `FaultError` if it is no bot at all."""
        try:
            _check_syntax(self.bot)
            self._start(seat)
        except FaultError as cause:
            if cause.code in _UNLOADABLE:
                raise

    def close(self) -> None:
        while self._running:
            _, running = self._running.popitem()
            if isinstance(running, Program):
                running.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start(self, seat: Seat) -> None:
        file = self.bot.python_file
        try:
            if file and self.is_debugged:
                self._running[seat] = PythonFile(file)
            else:
                self._running[seat] = self._program()
            if file:
                self._ask(seat, {}, SECONDS_TO_START)
        except FaultError as cause:
            self.out_for = cause
            raise

    def _program(self) -> Program:
        try:
            return Program(self.bot.command, self.bot.folder, self.on_remark)
        except OSError as error:
            raise FaultError("bots.cannot_start", reason=error.strerror) from None

    def _answer(self, seat: Seat, asked: Json) -> str:
        if seat not in self._running:
            self._start(seat)
        running = self._running[seat]
        is_starting = isinstance(running, Program) and not running.has_answered
        return self._ask(seat, asked, self.seconds + SECONDS_TO_START * is_starting)

    def _ask(self, seat: Seat, asked: Json, seconds: float) -> str:
        running = self._running[seat]
        if isinstance(running, PythonFile):
            with chdir(self.bot.folder):
                return _move_in(running.answer(asked))
        where: Sequence[str] = ()
        try:
            line = running.ask(json.dumps(asked), None if self.is_debugged else seconds)
        except TimeoutError:
            if self.bot.python_file:
                where = (self._read(running.interrupt(), is_loading=False) or {}).get("details", ())
            running.close(at_once=True)
            cause = FaultError("bots.hung", seconds=float(seconds))
            self._hangs += 1
            self.out_for = cause if self._hangs >= MOST_HANGS or not running.has_answered else None
        except EOFError:
            cause = FaultError("bots.ended", code=running.close())
        else:
            if (answer := self._read(line, is_loading=not asked)) is not None:
                return _move_in(answer)
            # Its answers may be out of step with the questions now, so it starts afresh.
            running.close(at_once=True)
            code = "bots.printed" if self.bot.python_file else "bots.not_an_answer"
            cause = FaultError(code, text=line[:LONGEST_REMARK])
        del self._running[seat]
        raise cause.with_details([*running.remarks.copy(), *where])

    def _read(self, line: str, is_loading: bool) -> Json | None:
        try:
            answer = json.loads(line)
        except (ValueError, RecursionError):
            return None
        match answer:
            case {"move": str(move)}:
                return {"move": move[:LONGEST_REMARK]}
            case {"fault": str(code), "text": str(), "details": list()} if self.bot.python_file:
                return answer if code in catalogue("en") else None
        return {} if is_loading and answer == {} else None


def _check_syntax(bot: Bot) -> None:
    if bot.syntax_check:
        checked = subprocess.run(bot.syntax_check, capture_output=True)
        if checked.returncode:
            # What follows the error is the stack of Node.js itself.
            error = checked.stderr.decode(errors="replace").partition("\n    at ")[0]
            lines = [line[:LONGEST_REMARK] for line in error.splitlines() if line]
            raise FaultError("bots.bad_syntax").with_details(lines)


def _move_in(answer: Json) -> str:
    if "fault" in answer:
        raise FaultError(answer["fault"], text=answer["text"]).with_details(answer["details"])
    return str(answer.get("move", ""))


def _legal_move(text: str, view: View) -> Move:
    try:
        move = move_named(text)
        view.position.play(move, view.hand)
    except UnreadableError:
        raise FaultError("bots.not_a_move", text=f'"{text}"') from None
    except IllegalMoveError as error:
        rule = Message(error.code, **error.params)
        raise FaultError("bots.illegal", move=text, rule=rule) from None
    return move
