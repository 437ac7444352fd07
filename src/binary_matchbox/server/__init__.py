"""The game over HTTP: a JSON API around `table`, and the files of the browser client."""

from .app import create_app
from .guard import Allowed
from .host import Host
from .limits import Limits
from .store import Store

__all__ = ["Allowed", "Host", "Limits", "Store", "create_app"]
