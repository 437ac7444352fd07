"""Shares the lab's jobs between this process and a second one."""

import gc
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from binary_matchbox.processes import helper_process

T = TypeVar("T")

_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # a walk makes millions, and next to no garbage


@contextmanager
def sharing(
    jobs: Mapping[str, Callable[[], T]], on_done: Callable[[str], object]
) -> Iterator[Callable[[], dict[str, T]]]:
    """The second process starts on the jobs, in order, while the caller does other work.

    This gives a function that does whichever are left, from the last, and returns every result.
    """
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
    collect_seldom = partial(gc.set_threshold, _OBJECTS_BETWEEN_COLLECTIONS)
    with helper_process(collect_seldom) as process:
        try:
            collect_seldom()
            sent = {name: queue.submit(there, name) for name in jobs}
            yield finish
        finally:
            gc.set_threshold(*thresholds)
            queue.shutdown(cancel_futures=True)
