"""The one shape of every refusal."""

from typing import NotRequired

from .fields import Shape


class Refusal(Shape):
    """A refusal says why a request was not granted."""

    code: str
    """Stable, for programs: `table.stale`."""
    message: str
    """For people, in the language of `Accept-Language`."""
    line: NotRequired[int | None]
    """Only for a record: the line at fault, if there is one."""
    percent: NotRequired[int]
    """Only for `server.studying`: how much of the work on some house rules is done."""
