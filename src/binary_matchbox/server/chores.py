"""What the server does by itself while it runs."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta

from sqlalchemy.exc import SQLAlchemyError

from binary_matchbox.rules import MatchboxError

from .host import Host
from .limits import Gate
from .logs import log, warn_of_database
from .relay import Relay

INVITATION_LIFE = timedelta(days=7)
TIDYING_SECONDS = 600.0
IDLE_SECONDS = 30.0
CATCH_UP_SECONDS = 5.0


@asynccontextmanager
async def doing_chores(host: Host, gate: Gate) -> AsyncIterator[None]:
    async def tidy() -> None:
        too_old = datetime.now(UTC) - INVITATION_LIFE
        dropped = await asyncio.to_thread(host.store.drop_invitations, too_old)
        log.info("%d connections; %d old invitations deleted", gate.connections.total, dropped)

    async def catch_up() -> None:
        """With whatever another process has changed, if its notice was lost or it sends none."""
        if followed := host.audience.matches:
            for match_id in await host.matches.behind(followed):
                with suppress(MatchboxError):
                    await host.matches.read(match_id)

    async def make_room() -> None:
        gate.new_matches.forget_the_idle()
        host.matches.forget_the_idle(host.audience.matches)

    chores = [
        host.matches.keep_saving(),
        _every(TIDYING_SECONDS, tidy),
        _every(IDLE_SECONDS, make_room),
        _every(CATCH_UP_SECONDS, catch_up),
        *([Relay(host).run()] if host.store.is_shared else []),
    ]
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(chore) for chore in chores]
        yield
        for task in tasks:
            task.cancel()


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except SQLAlchemyError as error:
            warn_of_database(error)
        except Exception:  # or it would end the other chores too, and saving is one of them
            log.exception("A chore failed")
        await asyncio.sleep(seconds)
