"""What the server writes down. No line holds a token, a name, a card or a whole match id."""

import logging
from time import monotonic

from .database import reason_for

QUIET_SECONDS = 10

log = logging.getLogger("binary_matchbox.server")

_last_warned: dict[str, float] = {}


def note(match_id: str, event: str) -> None:
    """An id is an invitation, so only its start is written."""
    log.info("Match %s… %s", match_id[:4], event)


def warn(template: str, *details: object) -> None:
    """A trouble that meets every request is written once in a while, and not for each."""
    now = monotonic()
    if template not in _last_warned or now - _last_warned[template] > QUIET_SECONDS:
        _last_warned[template] = now
        log.warning(template, *details)


def warn_of_database(error: Exception) -> None:
    warn("The database failed: %s", reason_for(error))
