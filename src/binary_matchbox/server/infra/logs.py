"""What the server writes down. No line holds a token, a name, a card or a whole match id."""

import logging

QUIET_SECONDS = 10

log = logging.getLogger("binary_matchbox.server")


class Unrepeated(logging.Filter):
    """Lets each warning through once in a while, however many requests cause it.

    It covers the libraries' warnings too, such as uvicorn's for a request that is not HTTP.
    """

    def __init__(self) -> None:
        self._written_at: dict[object, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        # A message with no arguments may have its details written into it already.
        kind = record.pathname, record.lineno, record.msg if record.args else None
        if abs(record.created - self._written_at.get(kind, 0)) < QUIET_SECONDS:
            return False
        self._written_at[kind] = record.created
        return True


def start_logging(verbose: bool) -> None:
    handler = logging.StreamHandler()
    handler.addFilter(Unrepeated())
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", handlers=[handler])
    log.setLevel(logging.INFO if verbose else logging.WARNING)
