"""Reads the link of an invitation or of a room."""

import re
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from binary_matchbox.rules import MatchboxError

_SCREEN = re.compile(r"/?(?P<screen>friend|room)/(?P<name>[A-Za-z0-9_-]+)([/?].*)?")


class Address(NamedTuple):
    """An address says which server to ask, and for which match or room."""

    server: str
    is_room: bool
    name: str
    """The match's id, or the room's code."""


def read_address(link: str) -> Address:
    """
    >>> read_address("192.168.1.7:8255/#/room/ACDEF34")
    Address(server='http://192.168.1.7:8255', is_room=True, name='ACDEF34')
    """
    text = unquote(link.strip())
    try:
        url = urlsplit(text if "://" in text else f"http://{text}")
        is_web = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        is_web = False
    if not is_web or not (found := _SCREEN.fullmatch(url.fragment)):
        raise MatchboxError("connect.bad_link", text=link[:200])
    return Address(f"{url.scheme}://{url.netloc}", found["screen"] == "room", found["name"])
