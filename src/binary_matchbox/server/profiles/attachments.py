"""How another feature has its rows downloaded and deleted along with a profile."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection


class Attachment(NamedTuple):
    """What one feature keeps about profiles. `server/app.py` lists them.

    Both functions get a profile's id. They need no running server, since the host's command
    calls them too.
    """

    name: str
    export: Callable[[Connection, str], object]
    """Gives plain data, which the player's download has under `name`."""
    erase: Callable[[Connection, str], None]
    """Runs in the transaction that deletes the profile."""
