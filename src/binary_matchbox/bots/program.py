"""A running program that answers each line with a line, and that is never left behind."""

import os
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from threading import Thread

LONGEST_ANSWER = 65_536
LONGEST_REMARK = 200
_REMARKS_KEPT = 16
_SECONDS_TO_LEAVE = 1
_SECONDS_TO_DRAIN = 10  # only a process that has left the group can hold a pipe so long

# The keeper leads the program's group of processes, and ends them all when its input closes. That
# happens however we end, even if we are killed. Ctrl-C does not reach a group of its own.
_KEEPER = ("/bin/sh", "-c", "read line; kill -s KILL 0")


class Program:
    """A program is asked on its standard input. What it writes to standard error is a remark."""

    def __init__(self, command: Sequence[str], folder: Path, hear: Callable[[str], object]) -> None:
        """Raises `OSError` if it cannot be started."""
        self.remarks: deque[str] = deque(maxlen=_REMARKS_KEPT)
        self.has_answered = False
        self._keeper: Popen[bytes] | None = None
        if sys.platform == "win32":
            group, flags = None, subprocess.CREATE_NEW_PROCESS_GROUP
        else:
            self._keeper = Popen(_KEEPER, stdin=PIPE, stdout=DEVNULL, process_group=0)
            group, flags = self._keeper.pid, 0
        try:
            self._process = Popen(
                command,
                stdin=PIPE,
                stdout=PIPE,
                stderr=PIPE,
                cwd=folder,
                env=os.environ | {"PYTHONHASHSEED": "0", "PYTHONUNBUFFERED": "1"},
                process_group=group,
                creationflags=flags,
            )
        except OSError:
            self._end_the_group()
            raise
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # Threads do the waiting, since a pipe has no time limit on every system.
        self._threads = [
            Thread(target=self._exchange, daemon=True),
            Thread(target=self._listen, args=(hear,), daemon=True),
        ]
        for thread in self._threads:
            thread.start()

    def ask(self, line: str, seconds: float | None) -> str:
        """Raises `TimeoutError` if no line comes in time, and `EOFError` if none ever will."""
        self._questions.put(line.encode() + b"\n")
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            raise TimeoutError from None
        if not answer:
            raise EOFError
        self.has_answered = True
        return _text(answer)

    def interrupt(self) -> str:
        """Tells it to end, and gives the line that it answers as it goes, if any."""
        self._process.terminate()
        with suppress(Empty):
            return _text(self._answers.get(timeout=_SECONDS_TO_LEAVE))
        return ""

    def close(self, at_once: bool = False) -> int:
        """Closes its input, gives it a moment to leave, and ends it. Gives its exit code."""
        self._questions.put(None)
        try:
            with suppress(TimeoutExpired):
                self._process.wait(0 if at_once else _SECONDS_TO_LEAVE)
        finally:
            self._process.kill()
            self._end_the_group()
        for thread in self._threads:
            thread.join(_SECONDS_TO_DRAIN)
        return self._process.wait()

    def _end_the_group(self) -> None:
        if keeper := self._keeper:
            self._keeper = None
            keeper.communicate()

    def _exchange(self) -> None:
        questions, answers = self._process.stdin, self._process.stdout
        assert questions
        assert answers
        with answers, suppress(OSError), questions:
            for line in iter(self._questions.get, None):
                with suppress(OSError):  # it has gone, and may have said why
                    questions.write(line)
                    questions.flush()
                self._answers.put(answers.readline(LONGEST_ANSWER))

    def _listen(self, hear: Callable[[str], object]) -> None:
        assert self._process.stderr
        with self._process.stderr as stream:
            while line := stream.readline(LONGEST_ANSWER):
                remark = line.decode(errors="replace").rstrip()[:LONGEST_REMARK]
                self.remarks.append(remark)
                hear(remark)


def _text(answer: bytes) -> str:
    return answer.decode("utf-8-sig", "replace").strip()
