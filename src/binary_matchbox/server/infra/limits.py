"""How much one address, and everyone together, may ask of one process."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from time import monotonic

from binary_matchbox.rules import MatchboxError

from .logs import log
from .token_bucket import TokenBucket

RETRY_SECONDS = 5


@dataclass(frozen=True)
class Limits:
    """`docs/hosting.md` lists them. A class of 40 behind one address uses under half of each."""

    connections: int = 5000
    connections_per_address: int = 600
    computations: int = 1000
    computations_per_address: int = 200
    studies: int = 500
    studies_per_address: int = 100
    new_matches_at_once: int = 400
    new_matches_a_minute: int = 120
    new_profiles_at_once: int = 500
    new_profiles_a_minute: int = 60
    profile_changes_at_once: int = 3000
    profile_changes_a_minute: int = 2400
    profile_megabytes_at_once: int = 50
    profile_megabytes_a_minute: int = 1
    seekers: int = 500
    seekers_per_address: int = 100
    queue_joins_at_once: int = 200
    queue_joins_a_minute: int = 60
    upload_megabytes: int = 100
    upload_megabytes_per_address: int = 10
    upload_seconds: float = 10
    rooms: int = 2000
    new_rooms_at_once: int = 30
    new_rooms_a_minute: int = 1
    new_players_at_once: int = 600
    new_players_a_minute: int = 120
    guesses_at_once: int = 300
    guesses_a_minute: int = 10


class LimitError(MatchboxError):
    """A request is refused for now, and may be sent again after `seconds`."""

    def __init__(self, code: str, address: str, seconds: int) -> None:
        super().__init__(code, count=seconds)
        self.seconds = seconds
        log.warning(f"Refused %s: {code}", address)


def address_of(client: tuple[str, int] | None) -> str:
    """One home or school has a whole /64 of IPv6 addresses."""
    name = client[0] if client else ""
    if ":" not in name:
        return name
    try:
        address = ip_address(name)
    except ValueError:
        return name
    assert isinstance(address, IPv6Address)
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))


class Quota:
    """Limits how much of something is held at once, by each address and by all together."""

    def __init__(self, code: str, most: int, most_per_address: int) -> None:
        self._code, self._most, self._most_per_address = code, most, most_per_address
        self._held: Counter[str] = Counter()
        self.total = 0

    def take(self, address: str, amount: int) -> None:
        if (
            self.total + amount > self._most
            or self._held[address] + amount > self._most_per_address
        ):
            raise LimitError(self._code, address, RETRY_SECONDS)
        self.total += amount
        self._held[address] += amount

    def give_back(self, address: str, amount: int) -> None:
        self.total -= amount
        self._held[address] -= amount
        if not self._held[address]:
            del self._held[address]

    @contextmanager
    def holding_one(self, address: str) -> Iterator[None]:
        self.take(address, 1)
        try:
            yield
        finally:
            self.give_back(address, 1)


class RateLimiter:
    """Limits how often each address may do something."""

    def __init__(self, code: str, burst: int, a_minute: int) -> None:
        self._code, self._burst, self._per_second = code, burst, a_minute / 60
        self._buckets: dict[str, TokenBucket] = {}

    def take(self, address: str, amount: int = 1) -> None:
        self.check(address, amount)
        self.spend(address, amount)

    def check(self, address: str, amount: int = 1) -> None:
        bucket = self._buckets.get(address) or TokenBucket(self._burst, self._per_second)
        if wait := bucket.wait_for(amount, monotonic()):
            raise LimitError(self._code, address, ceil(wait))

    def spend(self, address: str, amount: int = 1) -> None:
        bucket = self._buckets.setdefault(address, TokenBucket(self._burst, self._per_second))
        bucket.spend(amount, monotonic())

    def forget_idle(self) -> None:
        now = monotonic()
        self._buckets = {who: kept for who, kept in self._buckets.items() if kept.full_at > now}


class Usage:
    """Counts what each address is using, against the limits."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        most, each = limits.connections, limits.connections_per_address
        self.connections = Quota("limit.connections", most, each)
        self.arrivals = Quota("limit.connections", 2 * most, 2 * each)
        """Also counts the requests that wait for their turn, perhaps only to be refused."""
        most, each = limits.computations, limits.computations_per_address
        self.computations = Quota("limit.computations", most, each)
        self.studies = Quota("limit.computations", limits.studies, limits.studies_per_address)
        most, each = limits.upload_megabytes, limits.upload_megabytes_per_address
        self.uploaded_bytes = Quota("limit.uploads", most * 10**6, each * 10**6)
        burst, rate = limits.new_profiles_at_once, limits.new_profiles_a_minute
        self.new_profiles = RateLimiter("limit.profiles", burst, rate)
        burst, rate = limits.profile_changes_at_once, limits.profile_changes_a_minute
        self.profile_changes = RateLimiter("limit.profiles", burst, rate)
        burst, rate = limits.profile_megabytes_at_once, limits.profile_megabytes_a_minute
        self.profile_bytes = RateLimiter("limit.profiles", burst * 10**6, rate * 10**6)
        """Counts how much an address makes profiles grow."""
        self.seekers = Quota("limit.queue", limits.seekers, limits.seekers_per_address)
        burst, rate = limits.queue_joins_at_once, limits.queue_joins_a_minute
        self.queue_joins = RateLimiter("limit.queue_joins", burst, rate)
        burst, rate = limits.new_rooms_at_once, limits.new_rooms_a_minute
        self.new_rooms = RateLimiter("limit.new_rooms", burst, rate)
        burst, rate = limits.new_players_at_once, limits.new_players_a_minute
        self.new_players = RateLimiter("limit.new_players", burst, rate)
        self.guesses = RateLimiter("limit.guesses", limits.guesses_at_once, limits.guesses_a_minute)
        """Counts wrong codes of rooms, and wrong passcodes."""
        self.new_matches = RateLimiter(
            "limit.new_matches", limits.new_matches_at_once, limits.new_matches_a_minute
        )

    def forget_idle(self) -> None:
        for limiter in vars(self).values():
            if isinstance(limiter, RateLimiter):
                limiter.forget_idle()
