"""Gives whatever is under way a deadline, once the server has been told to stop."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from binary_matchbox.rules import MatchboxError

GRACE_SECONDS = 1.5  # which leaves time to end the process within 3


class Shutdown:
    """Knows whether the server is stopping, and cuts short the requests that take too long."""

    def __init__(self) -> None:
        self.has_failed = False
        self.on_begin: list[Callable[[], None]] = []
        self._end: float | None = None
        self._deadlines: set[asyncio.Timeout] = set()

    def fail(self) -> None:
        """Asks for the server to stop with an error, so that whatever runs it starts it again."""
        self.has_failed = True

    def begin(self) -> None:
        self._end = asyncio.get_running_loop().time() + GRACE_SECONDS
        for deadline in self._deadlines:
            deadline.reschedule(self._end)
        for callback in self.on_begin:
            callback()

    @asynccontextmanager
    async def deadline(self) -> AsyncIterator[None]:
        """Raises a refusal in place of work that is cut short."""
        deadline = asyncio.timeout_at(self._end)
        self._deadlines.add(deadline)
        try:
            async with deadline:
                yield
        except TimeoutError:
            if not deadline.expired():
                raise
            raise MatchboxError("server.stopping") from None
        finally:
            self._deadlines.remove(deadline)
