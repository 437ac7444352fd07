"""Writes any shape of the protocol as compact JSON."""

import json

# No shape contains itself, and not checking for that saves time on every move.
encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def merged(one: str, other: str) -> str:
    """The JSON object with the keys of these two, which must each have some, and share none."""
    return f"{one[:-1]},{other[1:]}"
