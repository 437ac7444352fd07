"""A second process, for the second core. It never outlives the first."""

import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context

from binary_matchbox.processes import end_with_the_parent


@contextmanager
def second_process() -> Iterator[Executor]:
    pool = ProcessPoolExecutor(1, get_context("spawn"), initializer=_follow_the_parent)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it at once, with no traceback
    end_with_the_parent()
