"""What an operation is."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, Literal, TypeVar

from binary_matchbox.table import Strategies
from binary_matchbox.wording import Wording

Request = TypeVar("Request")
Answer = TypeVar("Answer")


class Effort(Enum):
    """An effort says how long an operation can take, and so where a server runs it."""

    TRIVIAL = auto()
    QUICK = auto()
    SLOW = auto()


@dataclass(frozen=True)
class Context:
    """A context has all that an operation may use besides its request."""

    strategy_for: Strategies
    wording: Wording


@dataclass(frozen=True)
class Operation(Generic[Request, Answer]):
    """An operation works an answer out from a request, and stores nothing."""

    name: str
    method: Literal["GET", "POST"]
    path: str
    """Under `/api/v1/`."""
    request: type[Request]
    """A shape, which is a GET's query or a POST's body; or `bytes`, for a body that is a file."""
    answer: type[Answer]
    function: Callable[[Request, Context], Answer]
    """It may be sent to another process, so it is not a lambda. Its docstring is published."""
    effort: Effort = Effort.QUICK
