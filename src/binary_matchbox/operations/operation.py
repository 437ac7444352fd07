"""The kinds of operation: those that store nothing, and those that read or change a match."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import Generic, Literal, Protocol, TypeAlias, TypeVar

from binary_matchbox.protocol import Report
from binary_matchbox.rules import Seat
from binary_matchbox.table import Strategies, Table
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


class OpenMatch(Protocol):
    """This is a match that an edition has taken from its storage."""

    @property
    def table(self) -> Table: ...

    def report(self, seat: Seat | None) -> Report: ...


@dataclass(frozen=True)
class MatchQuery(Generic[Answer]):
    """A query reads a match, for a seat or for an onlooker."""

    name: str
    path: str
    """Of a GET, after `/api/v1/matches/{match_id}`."""
    answer: type[Answer]
    function: Callable[[OpenMatch, Seat | None], Answer]


TableChange: TypeAlias = Callable[[Table, Seat, Request, Strategies, datetime], Table]


@dataclass(frozen=True)
class MatchAction(Generic[Request]):
    """An action changes a match for a seat. Once that is saved, it answers with the report."""

    name: str
    path: str
    """Of a POST, after `/api/v1/matches/{match_id}`."""
    request: type[Request]
    function: TableChange[Request]
