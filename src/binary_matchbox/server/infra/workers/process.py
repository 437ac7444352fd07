"""One worker process, with a limit on its memory and on the time of each job."""

import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar

from binary_matchbox.processes import end_with_the_parent
from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.logs import log

T = TypeVar("T")

LONGEST_JOB_SECONDS = 60


class WorkerProcess:
    """Starts when it is first needed, and afresh after `most_jobs`, to give its memory back.

    `call` blocks, and is for one thread at a time. `kill` may be called from any.
    """

    def __init__(self, most_jobs: int, megabytes: int) -> None:
        self._most_jobs, self._megabytes = most_jobs, megabytes
        self._jobs_left = 0
        self._running: tuple[BaseProcess, Connection] | None = None

    def call(self, job: Callable[[], T]) -> T:
        try:
            pipe = self._pipe()
            pipe.send(job)
            if not pipe.poll(LONGEST_JOB_SECONDS):
                raise TimeoutError
            outcome: T | Exception = pipe.recv()
        except (OSError, EOFError) as error:
            if self._jobs_left:  # or else it was killed on purpose
                log.warning("A worker process failed (%s), and will be replaced", repr(error))
            self.close()
            raise MatchboxError("server.worker_died") from None
        self._jobs_left -= 1
        if self._jobs_left <= 0:
            self.close()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def kill(self) -> None:
        self._jobs_left = 0
        if running := self._running:
            running[0].kill()

    def close(self) -> None:
        self.kill()
        if self._running:
            (process, pipe), self._running = self._running, None
            process.join()
            pipe.close()

    def _pipe(self) -> Connection:
        if not (self._running and self._running[0].is_alive()):
            self.close()
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            with theirs:
                process = context.Process(target=_work, args=(theirs, self._megabytes), daemon=True)
                process.start()
            self._running, self._jobs_left = (process, ours), self._most_jobs
        return self._running[1]


def _work(pipe: Connection, megabytes: int) -> None:
    """The worker gives way to the server, leaves Ctrl-C to it, and ends when it does."""
    end_with_the_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        import resource  # noqa: PLC0415

        with suppress(ValueError, OSError):
            os.nice(10)
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 10**6,) * 2)
    with suppress(EOFError, OSError, MemoryError):
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(job: Callable[[], object]) -> object:
    try:
        return job()
    except MatchboxError as refusal:
        return refusal
    except MemoryError:
        raise
    except Exception:  # A traceback cannot be sent to another process, but its text can.
        return RuntimeError(traceback.format_exc())
