"""An event loop that shares its time fairly among visitors' addresses.

Asyncio runs every step of every task through `call_soon`. This loop puts the steps that serve an
address in that address's own queue, measures what each one costs, and makes an address wait once
it has used its share. A task that a request starts inherits the share, and so does work that it
sends to a thread. No route has to do anything to be covered.
"""

import asyncio
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from contextvars import Context, ContextVar, copy_context
from functools import partial
from time import thread_time
from typing import TypeVar
from weakref import WeakValueDictionary

from .stopwatch import Stopwatch
from .ticking import TickingSelector
from .token_bucket import TokenBucket

T = TypeVar("T")

SHARE_OF_TIME = 0.5
BURST_SECONDS = 0.5
SHORT_STEP_SECONDS = 0.004
ARRIVAL_SECONDS = 0.0004  # to accept and parse a request, before its address is known
THREAD_WEIGHT = 2  # a busy thread also makes the loop wait for Python's lock, again and again
THREADS_PER_ADDRESS = 2

_current_share: ContextVar["Share"] = ContextVar("share")

if sys.platform == "win32":
    _EventLoop = asyncio.ProactorEventLoop
else:
    _EventLoop = asyncio.SelectorEventLoop


class Share:
    """Holds the steps that wait to run for one address, and the time that it has left."""

    def __init__(self, loop: "FairLoop") -> None:
        self.time = TokenBucket(BURST_SECONDS, SHARE_OF_TIME)
        self._loop = loop
        self._steps: deque[tuple[asyncio.Handle, Callable[[], object]]] = deque()
        self._threads = asyncio.Semaphore(THREADS_PER_ADDRESS)

    async def enter(self) -> None:
        """Waits for the address's turn. From then on, this task counts against its share."""
        _current_share.set(self)
        self._charge(ARRIVAL_SECONDS)
        await asyncio.sleep(0)

    def new_context(self) -> Context:
        """Callbacks that are scheduled with this context count against the share."""
        context = Context()
        context.run(_current_share.set, self)
        return context

    def add(self, handle: asyncio.Handle, step: Callable[[], object]) -> None:
        self._steps.append((handle, step))
        if len(self._steps) == 1:
            self._take_a_turn()

    async def run_in_thread(self, executor: Executor | None, work: Callable[[], T]) -> T:
        def timed() -> T:
            start = thread_time()
            try:
                return work()
            finally:
                seconds = thread_time() - start
                self._loop.call_soon_threadsafe(self._charge, THREAD_WEIGHT * seconds)

        async with self._threads:
            return await _EventLoop.run_in_executor(self._loop, executor, timed)

    def _take_a_turn(self) -> None:
        """A turn is one step, so that every other address with work to do goes in between."""
        loop = self._loop
        if loop.is_contested and (wait := self.time.wait_for(0, loop.time())):
            loop.call_later(wait, self._run_a_step, context=loop.own_context)
        else:
            _EventLoop.call_soon(loop, self._run_a_step, context=loop.own_context)

    def _run_a_step(self) -> None:
        (handle, step), stopwatch = self._steps[0], self._loop.stopwatch
        stopwatch.start()
        try:
            if not handle.cancelled():
                step()
        finally:
            self._charge(_cost_of_a_step(stopwatch.stop()))
            self._steps.popleft()
            if self._steps:
                self._take_a_turn()

    def _charge(self, seconds: float) -> None:
        if self._loop.is_contested:
            self.time.spend(seconds, self._loop.time())


def _cost_of_a_step(seconds: float) -> float:
    """A step that is twice as long holds up twice as many people for twice as long.

    So a long one costs its square. The surcharge stops at the burst, since the step may only have
    been unlucky enough to meet the garbage collector.
    """
    return max(seconds, min(seconds**2 / SHORT_STEP_SECONDS, BURST_SECONDS))


class FairLoop(_EventLoop):
    """Runs each address's work in its turn, and all other work as any event loop would."""

    def __init__(self) -> None:
        self.own_context, self.stopwatch = Context(), Stopwatch()
        self._is_stopping = False
        # A share lasts while its address has a request or a socket open, or is in `_recent`.
        self._shares: WeakValueDictionary[str, Share] = WeakValueDictionary()
        self._recent: set[Share] = set()
        self.ticking = TickingSelector()
        if sys.platform == "win32":  # its loop has no selector, and so never ticks
            super().__init__()
        else:
            super().__init__(self.ticking)

    @property
    def is_contested(self) -> bool:
        """An address that has the server to itself may use all of it."""
        return len(self._shares) > 1 and not self._is_stopping

    def hurry(self) -> None:
        """Makes nobody wait any more, since the server is stopping."""
        self._is_stopping = True

    def share_of(self, address: str) -> Share:
        if (share := self._shares.get(address)) is None:
            share = self._shares[address] = Share(self)
        self._recent.add(share)
        return share

    def forget_idle(self) -> None:
        self._recent = {share for share in self._recent if share.time.full_at > self.time()}

    def call_soon(
        self, callback: Callable[..., object], *args: object, context: Context | None = None
    ) -> asyncio.Handle:
        context = copy_context() if context is None else context
        if (share := context.get(_current_share)) is None:
            return super().call_soon(callback, *args, context=context)
        handle = asyncio.Handle(callback, args, self, context)
        share.add(handle, partial(context.run, callback, *args))
        return handle

    def call_soon_threadsafe(
        self, callback: Callable[..., object], *args: object, context: Context | None = None
    ) -> asyncio.Handle:
        handle = super().call_soon_threadsafe(callback, *args, context=context)
        self.ticking.wake_up()
        return handle

    def run_in_executor(
        self, executor: Executor | None, func: Callable[..., T], *args: object
    ) -> asyncio.Future[T]:
        if (share := current_share()) is None:
            return super().run_in_executor(executor, func, *args)
        return self.create_task(share.run_in_thread(executor, partial(func, *args)))


def current_share() -> Share | None:
    """The share of the address that is being served, if one is."""
    return _current_share.get(None)


def running_loop() -> FairLoop:
    loop = asyncio.get_running_loop()
    assert isinstance(loop, FairLoop)
    return loop
