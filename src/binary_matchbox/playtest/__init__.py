"""Measures how people play, from records or a database. `docs/playtest.md` has the method."""

from .folder import read_folder
from .opinions import Opinions
from .played import LeftOut, Played, Reading, Unread
from .survey import Survey

__all__ = ["LeftOut", "Opinions", "Played", "Reading", "Survey", "Unread", "read_folder"]
