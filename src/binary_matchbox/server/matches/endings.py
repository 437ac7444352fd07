"""The end of a match, as other features hear of it: once, through the outbox."""

from typing import TypedDict

from sqlalchemy import Connection

from binary_matchbox.protocol.events import Ended
from binary_matchbox.server.infra.logs import log


class MatchEnded(TypedDict):
    """It is committed together with the match's last change."""

    match_id: str
    event: Ended


def log_event(match_id: str, event: str) -> None:
    """An id is an invitation, so only its start is written."""
    log.info("Match %s… %s", match_id[:4], event)


def log_ending(_: Connection, ending: MatchEnded) -> None:
    log_event(ending["match_id"], "ended")
