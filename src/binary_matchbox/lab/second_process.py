"""A second process, for the second core. It never outlives the first."""

import gc
import signal
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from typing import TypeVar

from binary_matchbox.processes import end_with_the_parent

T = TypeVar("T")

_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # a walk makes millions, and next to no garbage


@contextmanager
def sharing(
    jobs: Mapping[str, Callable[[], T]], on_done: Callable[[str], object]
) -> Iterator[Callable[[], dict[str, T]]]:
    """The second process starts on the jobs, in order, while the caller does other work.

    This gives a function that does whichever are left, from the last, and returns every result.
    """
    process = ProcessPoolExecutor(1, get_context("spawn"), initializer=_follow_the_parent)
    # Jobs wait in a thread's queue, since those in a process's cannot all be taken back.
    queue = ThreadPoolExecutor(1)

    def done(name: str, result: T) -> T:
        on_done(name)
        return result

    def there(name: str) -> T:
        return done(name, process.submit(jobs[name]).result())

    def finish() -> dict[str, T]:
        here = {name: done(name, jobs[name]()) for name in reversed(sent) if sent[name].cancel()}
        return {name: here[name] if name in here else sent[name].result() for name in sent}

    thresholds = gc.get_threshold()
    try:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        sent = {name: queue.submit(there, name) for name in jobs}
        yield finish
    finally:
        gc.set_threshold(*thresholds)
        queue.shutdown(cancel_futures=True)
        process.shutdown()


def _follow_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it at once, with no traceback
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    end_with_the_parent()
