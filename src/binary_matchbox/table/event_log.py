"""The events of a match, in order."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from binary_matchbox.protocol.encoding import encode
from binary_matchbox.protocol.events import Event


@dataclass(frozen=True, slots=True)
class EventLog:
    """Keeps events as their JSON, which takes an eighth of the memory and is ready to be saved."""

    as_json: str
    last: Event
    types: frozenset[str]

    @staticmethod
    def of(first: Event) -> EventLog:
        return EventLog(encode([first]), first, frozenset([first["type"]]))

    def __iter__(self) -> Iterator[Event]:
        yield from json.loads(self.as_json)

    def followed_by(self, events: Sequence[Event]) -> EventLog:
        if not events:
            return self
        types = self.types.union(event["type"] for event in events)
        return EventLog(f"{self.as_json[:-1]},{encode(events)[1:]}", events[-1], types)
