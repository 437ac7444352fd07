"""A device that has shown its secret."""

from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import RowMapping

from binary_matchbox.protocol import Profile
from binary_matchbox.rules import MatchboxError

from .sealing import opened


class NoProfileError(MatchboxError):
    """The device has no profile, or has been signed out."""

    def __init__(self) -> None:
        super().__init__("profile.none")


@dataclass(frozen=True)
class Visitor:
    """A signed-in device, and its profile as it was when the request came."""

    id: str
    """The profile's."""
    name: str
    device_id: str
    seen_at: datetime
    seats_stamp: str
    progress_stamp: str
    secret: str = field(repr=False)
    link: str = field(repr=False)
    """The secret of the private link, which opens the vault."""

    @staticmethod
    def of(row: RowMapping, secret: str) -> "Visitor | None":
        """A device whose row is damaged is signed out, and its link can sign it in again."""
        if not (link := opened(row["link"], secret)):
            return None
        same = {key: row[key] for key in ("name", "seen_at", "seats_stamp", "progress_stamp")}
        return Visitor(row["profile_id"], device_id=row["id"], secret=secret, link=link, **same)

    @property
    def profile(self) -> Profile:
        return Profile(
            id=self.id,
            name=self.name,
            seats_stamp=self.seats_stamp,
            progress_stamp=self.progress_stamp,
        )
