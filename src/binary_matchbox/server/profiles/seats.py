"""Adds tickets to those that a profile holds."""

from binary_matchbox.protocol import HeldSeat

MOST_SEATS = 500


def with_seats(held: list[HeldSeat], sent: list[HeldSeat]) -> list[HeldSeat]:
    """Those that were sent come first, and none loses a token. The oldest go when it is full.

    >>> with_seats([{"id": "m", "tokens": {"A": "a"}}], [{"id": "m", "tokens": {"B": "b"}}])
    [{'id': 'm', 'tokens': {'A': 'a', 'B': 'b'}}]
    """
    by_id = {seat["id"]: seat for seat in reversed(held)}
    for seat in reversed(sent):
        known = by_id.pop(seat["id"], seat)
        by_id[seat["id"]] = known | seat | {"tokens": known["tokens"] | seat["tokens"]}
    return list(reversed(by_id.values()))[:MOST_SEATS]
