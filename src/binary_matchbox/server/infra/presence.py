"""Who is at each topic just now, through this process or through another."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import NamedTuple

from .pubsub import PubSub, Topic

LINGER_SECONDS = 3.0  # so that a reload, or the gap between two polls, is not an absence


class Member(NamedTuple):
    """Somebody at a topic. At a match, the name is that of a seat."""

    topic: Topic
    name: str


class Presence:
    """Counts each member's connections, and publishes its topic when it comes or goes."""

    def __init__(self, pubsub: PubSub) -> None:
        self.on_change: Callable[[Member], None] = lambda _member: None
        self._pubsub = pubsub
        self.here: Counter[Member] = Counter()
        self._elsewhere: dict[Member, dict[str, float]] = {}  # by process, until when

    def __contains__(self, member: Member) -> bool:
        return member in self.here or member in self._elsewhere

    @contextmanager
    def attending(self, member: Member) -> Iterator[None]:
        self._count(member, 1)
        try:
            yield
        finally:
            asyncio.get_running_loop().call_later(LINGER_SECONDS, self._count, member, -1)

    def renew(self, process: str, members: Iterable[Member], seconds: float) -> None:
        """Another process has these members, for this much longer unless it says so again."""
        for member in members:
            leases = self._elsewhere.pop(member, {})
            was_there = bool(leases)
            leases[process] = monotonic() + seconds
            self._keep(member, leases, was_there)

    def forget_expired(self) -> None:
        for member in list(self._elsewhere):
            self._keep(member, self._elsewhere.pop(member), was_there=True)

    def _keep(self, member: Member, leases: dict[str, float], was_there: bool) -> None:
        now = monotonic()
        if current := {process: until for process, until in leases.items() if until > now}:
            self._elsewhere[member] = current
        if bool(current) != was_there:
            self._pubsub.publish(member.topic)

    def _count(self, member: Member, change: int) -> None:
        was_here = member in self.here
        self.here[member] += change
        if not self.here[member]:
            del self.here[member]
        if was_here != (member in self.here):
            self._pubsub.publish(member.topic)
            self.on_change(member)
