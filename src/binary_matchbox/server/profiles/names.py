"""A profile's name, which is cleaned as a seat's is."""

from binary_matchbox.protocol.fields import LONGEST_NAME
from binary_matchbox.records import tidy_name
from binary_matchbox.rules import MatchboxError


def cleaned(name: str) -> str:
    """Normalising can lengthen a name, which must still fit a seat."""
    return tidy_name(tidy_name(name)[:LONGEST_NAME])


def required(name: str) -> str:
    if len(name) > LONGEST_NAME or not (clean := cleaned(name)):
        raise MatchboxError("profile.bad_name", most=LONGEST_NAME)
    return clean
