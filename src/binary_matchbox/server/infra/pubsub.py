"""Publish and subscribe, within one process. `relay.py` carries it to the others."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple


class Topic(NamedTuple):
    """Something that can be followed, such as `Topic("match", id)`."""

    kind: str
    id: str


class PubSub:
    """Wakes the subscribers of a topic. It carries no message: each then looks for what is new.

    So a slow subscriber misses nothing, and nothing queues up for it.
    """

    def __init__(self) -> None:
        self.is_closed = False
        self._subscribers: dict[Topic, set[asyncio.Event]] = {}

    def subscribed_ids(self, kind: str) -> list[str]:
        return [topic.id for topic in self._subscribers if topic.kind == kind]

    def has_subscribers(self, topic: Topic) -> bool:
        return topic in self._subscribers

    @contextmanager
    def subscribe(self, topic: Topic) -> Iterator[asyncio.Event]:
        """An event that is set whenever there may be news of the topic."""
        wake_up = asyncio.Event()
        self._subscribers.setdefault(topic, set()).add(wake_up)
        try:
            yield wake_up
        finally:
            self._subscribers[topic].remove(wake_up)
            if not self._subscribers[topic]:
                del self._subscribers[topic]

    def publish(self, topic: Topic) -> None:
        for wake_up in self._subscribers.get(topic, ()):
            wake_up.set()

    def close(self) -> None:
        """Wakes everyone for the last time, since the server is stopping."""
        self.is_closed = True
        for topic in self._subscribers:
            self.publish(topic)
