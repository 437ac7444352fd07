"""What can be asked of a match. `table.apply` turns each into events, or refuses it."""

from dataclasses import dataclass
from typing import TypeAlias

from binary_matchbox.rules import Ending, Move, Seat


@dataclass(frozen=True, slots=True)
class Play:
    """The seat makes a move."""

    seat: Seat
    move: Move


@dataclass(frozen=True, slots=True)
class NextRound:
    """The next round is dealt. Either seat may ask, but on a clock both must."""

    seat: Seat | None = None
    """With None, it is dealt whoever is ready."""


@dataclass(frozen=True, slots=True)
class TakeHelp:
    """The seat asks the coach, which is only fair against the computer."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class SetName:
    """The seat's player says who they are."""

    seat: Seat
    name: str


@dataclass(frozen=True, slots=True)
class Forfeit:
    """The seat loses at once. A client can only resign: the other reasons are the server's."""

    seat: Seat
    reason: Ending = Ending.RESIGNATION


@dataclass(frozen=True, slots=True)
class Claim:
    """The seat ends a match with no clock, which its rival has abandoned."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class CallOff:
    """The match ends with no winner. No client can ask for this, or for a pause."""

    absent: Seat | None = None


@dataclass(frozen=True, slots=True)
class SetPaused:
    """Play and time stop, or go on."""

    is_paused: bool


Command: TypeAlias = Play | NextRound | TakeHelp | SetName | Forfeit | Claim | CallOff | SetPaused
