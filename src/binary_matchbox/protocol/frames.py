"""Positions and moves, complete enough for a client that knows no rules."""

from typing import Literal, NotRequired, TypeAlias

from binary_matchbox.rules import End, Special

from .fields import BySeat, SeatName, Shape

Params: TypeAlias = dict[str, str | int]


class Move(Shape):
    """A move is described by what it is, which cards it touches and what it scores."""

    notation: str
    """As in a record, and as a command."""
    seat: SeatName
    scores: BySeat[int]
    """After the move."""
    kind: Literal["place", "swap", "burn", "pass"]
    cards: list[str]
    """The cards that it touches, where they lie afterward. `A8` is A's card at 8."""
    end: NotRequired[End]
    """Only when a card is placed."""
    digit: NotRequired[str]
    """Only when a card is placed."""
    special: NotRequired[Special]
    """Only for a swap or a burn."""


class Frame(Shape):
    """A frame shows the table at one moment."""

    turn: int
    turns: int
    """In the round, and so the cards in a full row."""
    phase: Literal["place", "decide", "over"]
    leader: SeatName
    """Who places first in this turn."""
    to_move: SeatName | None
    rows: BySeat[str]
    scores: BySeat[int]
    specials: dict[Special, bool]
    """Each special in the game, with true while it is unused."""
    hands: BySeat[str]
    """`?` is a card that the reader may not see."""
    deck: int
    """How many cards it has left."""
    drew: bool
    """Whether the seat to move has just drawn."""
    move: Move | None
    """The move that led here."""


class Bar(Shape):
    """A bar names the rule that forbids a move, as a message of the catalogue."""

    code: str
    params: Params


class Choices(Shape):
    """These are the moves that a seat may make now, and the rules that forbid the others."""

    moves: list[Move]
    """Empty unless it is this seat's move."""
    barred: dict[str, Bar]
    """By the placement (`L1`) or the special that may not be used."""
