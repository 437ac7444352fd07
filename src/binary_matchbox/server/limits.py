"""How much one address, and everyone together, may ask of one process."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from time import monotonic

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from binary_matchbox.rules import MatchboxError

from .logs import warn

LONGEST_MESSAGE = 1000  # bytes, on a WebSocket


@dataclass(frozen=True)
class Limits:
    """`docs/hosting.md` lists them. A class of 40 behind one address uses under half of each."""

    connections: int = 5000
    connections_per_address: int = 600
    computations: int = 400
    computations_per_address: int = 100
    new_matches_at_once: int = 200
    new_matches_a_minute: int = 60


class LimitError(MatchboxError):
    def __init__(self, code: str, address: str, seconds: int) -> None:
        super().__init__(code, count=seconds)
        self.seconds = seconds
        warn(f"Refused %s: {code}", address)


def address_of(request: HTTPConnection) -> str:
    """One home or school has a whole /64 of IPv6 addresses."""
    name = request.client.host if request.client else ""
    if ":" not in name:
        return name
    try:
        address = ip_address(name)
    except ValueError:
        return name
    assert isinstance(address, IPv6Address)
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))


class Tally:
    """Counts what is going on at once."""

    def __init__(self, code: str, most: int, most_per_address: int) -> None:
        self._code, self._most, self._most_per_address = code, most, most_per_address
        self._by_address: Counter[str] = Counter()
        self.total = 0

    @contextmanager
    def one_more(self, request: HTTPConnection) -> Iterator[None]:
        address = address_of(request)
        if self.total >= self._most or self._by_address[address] >= self._most_per_address:
            raise LimitError(self._code, address, seconds=5)
        self.total += 1
        self._by_address[address] += 1
        try:
            yield
        finally:
            self.total -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]


class Pace:
    """Allows each address a burst, and then a steady rate."""

    def __init__(self, code: str, burst: int, a_minute: int) -> None:
        self._code, self._burst, self._interval = code, burst, 60 / a_minute
        self._paid_off_at: dict[str, float] = {}

    def one_more(self, request: HTTPConnection) -> None:
        address, now = address_of(request), monotonic()
        debt = max(self._paid_off_at.get(address, now) - now, 0)
        if (wait := debt - (self._burst - 1) * self._interval) > 0:
            raise LimitError(self._code, address, ceil(wait))
        self._paid_off_at[address] = now + debt + self._interval

    def forget_the_idle(self) -> None:
        now = monotonic()
        self._paid_off_at = {who: when for who, when in self._paid_off_at.items() if when > now}


class Gate:
    def __init__(self, limits: Limits) -> None:
        self.connections = Tally(
            "limit.connections", limits.connections, limits.connections_per_address
        )
        self.computations = Tally(
            "limit.computations", limits.computations, limits.computations_per_address
        )
        self.new_matches = Pace(
            "limit.new_matches", limits.new_matches_at_once, limits.new_matches_a_minute
        )


async def _allow_new_match(request: Request) -> None:
    gate: Gate = request.app.state.gate
    gate.new_matches.one_more(request)


NewMatchAllowed = Depends(_allow_new_match)
