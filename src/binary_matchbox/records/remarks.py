"""What a record says of time. It is all in comments, so that any reader of the notation opens it.

A comment counts only if it is exactly one of these and stands in its place. No comment is refused.
"""

import re
from collections.abc import Sequence
from contextlib import suppress

from binary_matchbox.rules import Ending, SetupError, TimeControl

from .characters import fold
from .decoding import Line
from .envelope import name_in
from .spelling import SPELLINGS

_LONGEST = 40
_CLOCK = re.compile(r"(?:clock|reloj) ?:? ?([0-9]{1,5}) ?\+ ?([0-9]{1,3})")
_CALLED_OFF = {fold(spelling.called_off).lstrip("# ") for spelling in SPELLINGS.values()}
_REASONS = {
    fold(spelling.respell(reason)): reason
    for spelling in SPELLINGS.values()
    for reason in (Ending.TIMEOUT, Ending.ABANDONMENT)
}


class Remarks:
    def __init__(self, lines: Sequence[Line]) -> None:
        comments = ((line, line.text.partition("#")[2]) for line in lines if "#" in line.text)
        self._by_line = {
            line.number: fold(comment).strip(" .")
            for line, comment in comments
            if len(comment) <= _LONGEST and not name_in(line.text.lstrip("> "))
        }

    def reason_on(self, line: int) -> Ending:
        """For the resignation on that line."""
        return _REASONS.get(self._by_line.get(line, ""), Ending.RESIGNATION)

    def clock(self, first_round_line: int) -> TimeControl | None:
        for line, comment in self._by_line.items():
            if line < first_round_line and (found := _CLOCK.fullmatch(comment)):
                with suppress(SetupError):
                    return TimeControl(int(found[1]), int(found[2]))
        return None

    def calls_off(self, last_line: int) -> bool:
        return any(n >= last_line and said in _CALLED_OFF for n, said in self._by_line.items())
