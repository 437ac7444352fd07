"""Background jobs: what the server does by itself while it runs."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager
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


async def every(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await work()
        except SQLAlchemyError as error:
            log_failure(error)
        except Exception:  # or it would end the other jobs too, and saving is one of them
            log.exception("A background job failed")
        await asyncio.sleep(seconds)
