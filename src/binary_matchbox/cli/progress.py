"""Progress bars, which go to standard error."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .screen import Screen


@contextmanager
def progress_bar(screen: Screen, code: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share of the work that is done, from 0 to 1."""
    from rich.progress import Progress  # noqa: PLC0415  (slow to import, and a match needs none)

    with Progress(console=screen.errors, refresh_per_second=4) as progress:
        task = progress.add_task(screen.words(code), total=1)
        yield lambda done: progress.update(task, completed=done)
        progress.update(task, completed=1)
