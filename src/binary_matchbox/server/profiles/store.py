"""Runs the queries of profiles without holding up the event loop."""

import asyncio
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from binary_matchbox.server.infra.services import Services

P = ParamSpec("P")
T = TypeVar("T")


class Store:
    """Reads in a thread, and writes through the server's one writer."""

    def __init__(self, services: Services) -> None:
        self._services = services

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
        return await self._services.writer.write(
            f"profile {profile_id}",
            lambda connection: query(connection, profile_id, *args, **named),
        )
