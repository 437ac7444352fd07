"""The arithmetic behind every rate limit."""

from dataclasses import dataclass


@dataclass(slots=True)
class TokenBucket:
    """Allows a burst, and then a steady rate. Times are in seconds, on any one clock."""

    burst: float
    per_second: float
    full_at: float = float("-inf")

    def spend(self, amount: float, now: float) -> None:
        self.full_at = max(self.full_at, now) + amount / self.per_second

    def wait_for(self, amount: float, now: float) -> float:
        """How long it is until this much can be spent."""
        return max(0.0, self.full_at - now - (self.burst - amount) / self.per_second)
