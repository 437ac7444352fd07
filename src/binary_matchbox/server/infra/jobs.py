"""Background jobs: what the server does by itself while it runs."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager, suppress
from typing import TypeAlias

from sqlalchemy.exc import SQLAlchemyError

from .database.engine import log_failure
from .logs import log

Job: TypeAlias = Coroutine[None, None, None]


@asynccontextmanager
async def running(jobs: Iterable[Job]) -> AsyncIterator[None]:
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in jobs]
        yield
        for task in tasks:
            task.cancel()


async def every(
    seconds: float, work: Callable[[], Awaitable[None]], sooner: asyncio.Event | None = None
) -> None:
    """Does the work now, and again after each pause, which setting `sooner` cuts short."""
    sooner = sooner or asyncio.Event()
    while True:
        sooner.clear()
        try:
            await work()
        except SQLAlchemyError as error:
            log_failure(error)
        except Exception:  # or it would end the other jobs too, and saving is one of them
            log.exception("A background job failed")
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await sooner.wait()
