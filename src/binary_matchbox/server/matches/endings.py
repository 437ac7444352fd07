"""The end of a match, as other features hear of it: once, through the outbox."""

from typing import TypedDict

from sqlalchemy import Connection

from binary_matchbox.protocol import BySeat, SeatName
from binary_matchbox.protocol.events import CalledOff, Ended
from binary_matchbox.server.infra.logs import log
from binary_matchbox.table import by_seat

from .stored_match import StoredMatch


class MatchEnded(TypedDict):
    """It is committed together with the match's last change."""

    match_id: str
    event: Ended | CalledOff
    organiser: str | None
    """In full, as its `Arrangement` had it."""
    winner: SeatName | None
    """None if it was called off."""
    reason: str
    """A value of `rules.Ending`, or `called_off`."""
    totals: BySeat[int]
    absent: SeatName | None
    """The seat that never made its first move, if that is why it was called off."""


def ending_between(old: StoredMatch | None, new: StoredMatch | None) -> MatchEnded | None:
    if not (old and new) or old.table.is_over:
        return None
    event = new.table.events.last
    if event["type"] != "ended" and event["type"] != "called_off":
        return None
    return {
        "match_id": new.id,
        "event": event,
        "organiser": new.table.timing.organiser,
        "winner": event["winner"] if event["type"] == "ended" else None,
        "reason": event["reason"] if event["type"] == "ended" else "called_off",
        "totals": by_seat(new.table.match.totals),
        "absent": None if event["type"] == "ended" else event["absent"],
    }


def log_event(match_id: str, event: str) -> None:
    """An id is an invitation, so only its start is written."""
    log.info("Match %s… %s", match_id[:4], event)


def log_ending(_: Connection, ending: MatchEnded) -> None:
    log_event(ending["match_id"], "ended" if ending["event"]["type"] == "ended" else "called off")
