"""Runs the routes that compute for long in other processes.

A thread would not do: it shares Python's lock with the event loop, and so slows every live match.
"""

import asyncio
import multiprocessing
import os
import signal
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from types import SimpleNamespace

from fastapi import FastAPI, Request
from starlette.routing import Match
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from binary_matchbox.locale import Message
from binary_matchbox.processes import end_with_the_parent
from binary_matchbox.table import Strategies

from . import coach_api, kit_api, records_api
from .limits import Gate
from .logs import warn
from .refusals import answer_refusals, refusal

# Each has a process of its own, so that nobody waits for someone else's print kit.
ROUTERS = (records_api.router, coach_api.router, kit_api.router)

_REQUEST_KEYS = ("type", "method", "path", "query_string", "headers")


class Workers:
    """A process starts when it is first needed, and again if it dies."""

    def __init__(self, strategy_for: Strategies) -> None:
        self._strategy_for = strategy_for
        self._pools: dict[int, ProcessPoolExecutor] = {}

    def warm_up(self) -> None:
        """Starts those that a visitor should not have to wait for."""
        for lane, router in enumerate(ROUTERS):
            if router is not kit_api.router and lane not in self._pools:
                self._pool(lane).submit(int)

    async def answer(self, lane: int, scope: Scope, body: bytes) -> list[Event]:
        pool, request = self._pool(lane), {key: scope[key] for key in _REQUEST_KEYS}
        try:
            job = pool.submit(_answer, self._strategy_for, request, body)
            return await asyncio.wrap_future(job)
        except BrokenProcessPool:
            if self._pools.get(lane) is pool:
                del self._pools[lane]
            raise

    def close(self) -> None:
        for pool in self._pools.values():
            pool.shutdown(cancel_futures=True)

    def _pool(self, lane: int) -> ProcessPoolExecutor:
        if lane not in self._pools:
            context = multiprocessing.get_context("spawn")
            self._pools[lane] = ProcessPoolExecutor(1, context, initializer=_serve_the_parent)
        return self._pools[lane]


@dataclass(frozen=True)
class HandOff:
    """Counts each request for `ROUTERS`, and hands it to the workers, if there are any."""

    app: ASGIApp
    gate: Gate
    workers: Workers | None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        lane = _lane_of(scope)
        if lane is None:
            await self.app(scope, receive, send)
            return
        request = Request(scope, receive)
        with self.gate.computations.one_more(request):
            if self.workers is None:
                await self.app(scope, receive, send)
                return
            try:
                for event in await self.workers.answer(lane, scope, await request.body()):
                    await send(event)
            except BrokenProcessPool:
                warn("A worker process died, and will be started again")
                message = Message("server.worker_died")
                await refusal(request, HTTPStatus.SERVICE_UNAVAILABLE, message)(
                    scope, receive, send
                )


def _lane_of(scope: Scope) -> int | None:
    for lane, router in enumerate(ROUTERS if scope["type"] == "http" else ()):
        if any(route.matches(scope)[0] is Match.FULL for route in router.routes):
            return lane
    return None


# The rest runs in a worker.


def _serve_the_parent() -> None:
    """Gives way to it, leaves Ctrl-C to it, and ends with it even if it is killed."""
    end_with_the_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(AttributeError, OSError):  # Windows has no such call
        os.nice(5)


@cache
def _app(strategy_for: Strategies) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.host = SimpleNamespace(strategy_for=strategy_for)
    for router in ROUTERS:
        app.include_router(router)
    answer_refusals(app)
    return app


def _answer(strategy_for: Strategies, scope: Scope, body: bytes) -> list[Event]:
    async def run() -> list[Event]:
        incoming: asyncio.Queue[Event] = asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": body})
        sent: list[Event] = []

        async def send(event: Event) -> None:
            sent.append(event)

        await _app(strategy_for)(scope, incoming.get, send)
        return sent

    return asyncio.run(run())
