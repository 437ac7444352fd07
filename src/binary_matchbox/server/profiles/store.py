"""Runs the queries of profiles without holding up the event loop."""

import asyncio
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from binary_matchbox.server.infra.fair_loop import Share, current_share
from binary_matchbox.server.infra.services import Services

P = ParamSpec("P")
T = TypeVar("T")


class Store:
    """Reads in a thread, and writes through the server's one writer.

    The fair loop cannot measure the writer's thread, and moves wait for it too. So an address has
    one write under way at a time.
    """

    def __init__(self, services: Services) -> None:
        self._services = services
        self._turns: WeakValueDictionary[Share | None, asyncio.Lock] = WeakValueDictionary()

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        def run() -> T:
            with self._services.engine.connect() as connection:
                return query(connection, *args, **named)

        return await asyncio.to_thread(run)

    async def write(
        self,
        query: Callable[Concatenate[Connection, str, P], bool],
        profile_id: str,
        /,
        *args: P.args,
        **named: P.kwargs,
    ) -> bool:
        return await self.write_in_turn(
            f"profile {profile_id}",
            lambda connection: query(connection, profile_id, *args, **named),
        )

    async def write_in_turn(self, key: str, statements: Callable[[Connection], bool]) -> bool:
        async with self._turns.setdefault(current_share(), asyncio.Lock()):
            return await self._services.writer.write(key, statements)
