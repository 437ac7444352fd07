"""A match between two devices: inviting, joining and keeping up with it."""

from typing import Annotated, NotRequired

from .clocks import ClockSetting
from .fields import Closed, Date, Limit, Name, SeatName, Shape
from .matches import Report, SetupRequest

_WEB_ADDRESS = r"^https?://[\w.:-]*(\[[0-9a-f:]+\](:\d+)?)?/[!-~]*$"


class InvitationRequest(SetupRequest, total=False):
    """This asks for a match in which the asker is A, and seat B is open."""

    name: Name
    clock: ClockSetting | None
    bot: bool
    """Marks the asker as a program."""


class JoinRequest(Closed, total=False):
    """This asks for the open seat of an invitation."""

    name: Name
    key: Annotated[str, Limit(min_length=16, max_length=200)] | None
    """A random secret. Asking again with the same key gives the same token."""
    bot: bool
    """Marks the asker as a program."""


class RematchRequest(Closed, total=False):
    """This asks for a rematch, or accepts the rival's."""

    date: Date | None
    """Today, where the player is."""


class NewsRequest(Closed, total=False):
    """This says what the client knows already, from the last news that it had."""

    revision: int
    present: Annotated[list[SeatName], Limit(max_length=2)] | None


class News(Shape):
    """News says who is present, and brings a report if the match has changed."""

    revision: int
    """Differs after every change to the match. It is lower after a backup is restored."""
    present: list[SeatName]
    """The seats that are following the match."""
    abandoned: NotRequired[SeatName]
    """Only once this seat has kept its rival waiting so long that the match can be claimed."""
    report: NotRequired[Report]
    """Only if the match has changed."""
    skipped: NotRequired[int]
    """With a report: how many of the round's first frames it leaves out, because this socket
    has sent them already."""


class LinkRequest(Closed):
    """This asks how another device can open a page."""

    url: Annotated[str, Limit(max_length=400, pattern=_WEB_ADDRESS)]


class Link(Shape):
    """A link is a page's address as other devices reach it."""

    url: str
    reachable: bool
    """False if the server listens only on its own machine."""
    qr: list[str]
    """The QR code, as rows of 0 and 1."""
