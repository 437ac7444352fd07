"""Helper processes that never outlive their parent."""

import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context, parent_process
from threading import Thread


@contextmanager
def helper_process(
    set_up: Callable[[], object] | None = None, count: int = 1
) -> Iterator[Executor]:
    """One process for the second core, or `count` of them. Each starts with its first job."""
    process = ProcessPoolExecutor(count, get_context("spawn"), _start_helping, (set_up,))
    try:
        yield process
    finally:
        process.shutdown(cancel_futures=True)


def _start_helping(set_up: Callable[[], object] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it at once, with no traceback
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
