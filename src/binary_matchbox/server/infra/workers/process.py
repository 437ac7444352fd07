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
from time import monotonic
from typing import Any, TypeAlias, TypeVar

from binary_matchbox.processes import end_with_the_parent
from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.logs import log

T = TypeVar("T")

Progress: TypeAlias = Callable[[float], object]

LONGEST_JOB_SECONDS = 60


class _Done(float):
    """This is the share of its job that a worker has done, as it tells of it on the way."""


def call_here(job: Callable[..., T], progress: Progress | None) -> T:
    return job(progress) if progress else job()


class WorkerProcess:
    """Starts when it is first needed, and afresh after `most_jobs`, to give its memory back.

    `call` blocks, and is for one thread at a time. `kill` may be called from any.
    """

    def __init__(self, most_jobs: int, megabytes: int) -> None:
        self._most_jobs, self._megabytes = most_jobs, megabytes
        self._jobs_left = 0
        self._running: tuple[BaseProcess, Connection] | None = None

    def call(self, job: Callable[..., T], progress: Progress | None = None) -> T:
        try:
            pipe = self._pipe()
            pipe.send((job, progress is not None))
            outcome: T | Exception = _await_outcome(pipe, progress)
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


def _await_outcome(pipe: Connection, progress: Progress | None) -> Any:  # noqa: ANN401
    deadline = monotonic() + LONGEST_JOB_SECONDS
    while pipe.poll(max(deadline - monotonic(), 0)):
        sent = pipe.recv()
        if not (progress and isinstance(sent, _Done)):
            return sent
        progress(sent)
    raise TimeoutError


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
            job, tells_progress = pipe.recv()
            tell = (lambda done: pipe.send(_Done(done))) if tells_progress else None
            pipe.send(_outcome(job, tell))


def _outcome(job: Callable[..., object], progress: Progress | None) -> object:
    try:
        return call_here(job, progress)
    except MatchboxError as refusal:
        return refusal
    except MemoryError:
        raise
    except Exception:  # A traceback cannot be sent to another process, but its text can.
        return RuntimeError(traceback.format_exc())
