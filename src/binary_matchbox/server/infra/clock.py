"""The one place where the server reads the date and time. Everything else is told."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import TypeAlias

Clock: TypeAlias = Callable[[], datetime]


def real_time() -> datetime:
    return datetime.now(UTC)
