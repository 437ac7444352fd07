"""The fixed phrases that players can send. Each reader gets them in their own language."""

from typing import Literal, TypeAlias

from .fields import Closed, SeatName, Shape

Phrase: TypeAlias = Literal["hello", "good_luck", "well_played", "oops", "thanks", "good_game"]


class PhraseRequest(Closed):
    """This says a phrase to the rival, and to whoever is watching."""

    phrase: Phrase


class Said(Shape):
    """This is a phrase that a player has sent."""

    number: int
    """It is higher for each later one in the match."""
    seat: SeatName
    phrase: Phrase
    at: int
    """In milliseconds since 1970."""
