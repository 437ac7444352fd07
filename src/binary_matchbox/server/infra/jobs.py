"""Background jobs: what the server does by itself while it runs."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import TypeAlias

from sqlalchemy.exc import SQLAlchemyError

from .database.engine import log_failure
from .logs import log

Job: TypeAlias = Coroutine[None, None, None]


@asynccontextmanager
async def running(jobs: Iterable[Job], on_failure: Callable[[], None]) -> AsyncIterator[None]:
    """A job that fails is not run again, so `on_failure` had better stop the server."""

    def check(task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            log.critical("A background job has died", exc_info=error)
            on_failure()

    tasks = [asyncio.create_task(job) for job in jobs]
    for task in tasks:
        task.add_done_callback(check)
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


@contextmanager
def logging_failure() -> Iterator[None]:
    """For one piece of a job's work, whose failure must not end the job."""
    try:
        yield
    except SQLAlchemyError as error:
        log_failure(error)
    except Exception:
        log.exception("Some background work failed")


async def every(
    seconds: float, work: Callable[[], Awaitable[None]], sooner: asyncio.Event | None = None
) -> None:
    """Does the work now, and again after each pause, which setting `sooner` cuts short."""
    sooner = sooner or asyncio.Event()
    while True:
        sooner.clear()
        with logging_failure():
            await work()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await sooner.wait()
