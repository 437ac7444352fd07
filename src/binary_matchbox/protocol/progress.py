"""What one finished round adds to a player's progress."""

from typing import NotRequired

from .fields import Closed, SeatName, Shape


class MistakesRequest(Closed):
    """This asks how one seat played one finished round of a record."""

    record: str
    round: int
    seat: SeatName
    copied: NotRequired[int]
    """How many of the round's first moves to pass over, as they were not the player's own."""


class Mistake(Shape):
    """A mistake holds only what its player could see. `coach/hint` makes a puzzle of it."""

    move: int
    """How many of the round's moves had been played."""
    record: str
    """The rules, the totals and those moves, with no deal and no names."""
    hand: str
    played: str
    """The move that was chosen."""
    cost: float
    """What it gave up, where 1 is an inaccuracy's worth."""


class Mistakes(Shape):
    """These are one seat's mistakes in one round."""

    lost: float
    """The points that its moves gave up."""
    mistakes: list[Mistake]
    """The marked moves, from the costliest."""
