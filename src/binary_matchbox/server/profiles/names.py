"""A profile's name, which is cleaned as a seat's is."""

from binary_matchbox.records.record import LONGEST_NAME, short_name
from binary_matchbox.rules import MatchboxError


def required(name: str) -> str:
    if len(name) > LONGEST_NAME or not (clean := short_name(name)):
        raise MatchboxError("profile.bad_name", most=LONGEST_NAME)
    return clean
