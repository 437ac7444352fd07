"""What the shapes are built from: their base classes, their limits and the fields that they share.

The server's pydantic finds the limits through two hooks, which need no import of it.
"""

import sys
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Annotated, Generic, Literal, TypeAlias, TypeVar

from binary_matchbox.records.record import LONGEST_NAME

if TYPE_CHECKING or sys.version_info >= (3, 12):
    from typing import TypedDict
else:
    try:  # pydantic refuses Python 3.11's own, and installs this one
        from typing_extensions import TypedDict
    except ImportError:
        from typing import TypedDict

T = TypeVar("T")
_Schema: TypeAlias = Mapping[str, object]


class Shape(TypedDict):
    """A shape is a JSON object with known keys. Its docstrings are published in OpenAPI."""


class Closed(Shape):
    """A closed shape is a request that is refused if it has any other key."""


Closed.__pydantic_config__ = {"extra": "forbid"}  # type: ignore[attr-defined]


class Limit:
    """A limit narrows the type that it annotates, in the words of pydantic's `Field`."""

    def __init__(self, *, format: str | None = None, **constraints: int | str) -> None:
        self._constraints = constraints
        self._published = {"format": format} if format else {}

    def __get_pydantic_core_schema__(self, source: T, handler: Callable[[T], _Schema]) -> _Schema:
        return {**handler(source), **self._constraints}

    def __get_pydantic_json_schema__(self, source: T, handler: Callable[[T], _Schema]) -> _Schema:
        return {**handler(source), **self._published}


SeatName: TypeAlias = Literal["A", "B"]
ShortText: TypeAlias = Annotated[str, Limit(max_length=200)]
Name: TypeAlias = Annotated[str, Limit(max_length=LONGEST_NAME)]
Date: TypeAlias = Annotated[str, Limit(format="date")]


class BySeat(Shape, Generic[T]):
    """This holds one value for each seat."""

    A: T
    B: T


class Names(Closed, total=False):
    """These are the players' names. One that is left out is empty."""

    A: Name
    B: Name


class Empty(Shape):
    """This is sent where there is nothing to say."""
