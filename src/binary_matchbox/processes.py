"""Helper processes that never outlive their parent."""

import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class _QuietPool(ProcessPoolExecutor):
    """Its processes start with Ctrl-C held back, since Python would print a traceback for it."""

    def submit(self, job: Callable[P, T], /, *args: P.args, **named: P.kwargs) -> Future[T]:
        _hold_back_ctrl_c(True)  # a process that starts now inherits this
        try:
            return super().submit(job, *args, **named)
        finally:
            _hold_back_ctrl_c(False)


def _hold_back_ctrl_c(holds: bool) -> None:
    if hasattr(signal, "pthread_sigmask"):  # Windows has none
        signal.pthread_sigmask(signal.SIG_BLOCK if holds else signal.SIG_UNBLOCK, [signal.SIGINT])


@contextmanager
def helper_process(
    set_up: Callable[[], object] | None = None, count: int = 1
) -> Iterator[Executor]:
    """One process for the second core, or `count` of them. Each starts with its first job."""
    process = _QuietPool(count, get_context("spawn"), _start_helping, (set_up,))
    try:
        yield process
    finally:
        process.shutdown(cancel_futures=True)


def _start_helping(set_up: Callable[[], object] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it at once, with no traceback
    _hold_back_ctrl_c(False)
    end_with_the_parent()
    if set_up:
        set_up()


def end_with_the_parent() -> None:
    """Call it in the helper, which then cannot be left behind, even by a parent that is killed."""

    def follow() -> None:
        parent = parent_process()
        assert parent
        parent.join()
        os._exit(0)

    Thread(target=follow, daemon=True).start()
