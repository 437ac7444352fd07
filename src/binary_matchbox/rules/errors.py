"""Errors that are data: a stable code and its details, for any surface to put into words."""

from binary_matchbox.locale import Message


class MatchboxError(Message, ValueError):
    """Something was refused. It has a `code` and `params`, and `str()` says it in English."""


class IllegalMoveError(MatchboxError):
    """A move breaks the rule that `code` names."""


class SetupError(MatchboxError):
    """No game can have this row, deal, house rule or starting score."""
