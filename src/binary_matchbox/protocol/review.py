"""The review of a record: the question, and the verdict on each move."""

from typing import NotRequired

from binary_matchbox.coach import Grade
from binary_matchbox.coach.ideas import Idea
from binary_matchbox.coach.summary import Rating

from .coach import Reason
from .fields import BySeat, SeatName, Shape
from .records import Replay, Skipped


class ReviewRequest(Shape):
    """This asks for a verdict on every move of a record."""

    record: str
    finished_only: NotRequired[bool]
    """Whether to leave out a round that is still in play."""


class Chances(Shape):
    """These are A's chances of winning the match, with open hands, before and after something."""

    before: float
    after: float


class Praise(Shape):
    """Praise says why a move was hard to find, and what is good about it."""

    is_tempting: bool
    """Whether taking the most points at once was clearly worse. If not, most other moves were."""
    others: int
    """How many other moves there were."""
    reason: Reason | None


class ReviewedMove(Shape):
    """This is the verdict on one move. Its value, luck, swing and chances need a deal."""

    turn: int
    seat: SeatName
    move: str
    hand: str
    """The mover's; or of those that are possible, the one with which the move loses least."""
    is_certain: bool
    """Whether the hand is known."""
    is_forced: bool
    error: float
    """The points of expected margin that the move gave up."""
    win_chance: float
    """The mover's chance of winning the match after it, as far as they could tell, from 0 to 1."""
    best_chance: float
    """The same after the best move."""
    chance_lost: float
    """How much of that chance the move gave up."""
    is_for_the_match: bool
    """Whether it is graded by that chance, and not by points."""
    grade: Grade | None
    better: str | None
    fault: Reason | None
    merit: Reason | None
    """Of the better move."""
    praise: Praise | None
    """If it is its player's best of the round."""
    value: float | None
    """The open-hand value to A after the move."""
    luck: float | None
    """Of the next draw, to A."""
    swing: float | None
    """To A: the change in value that comes from neither luck nor an error."""
    chances: Chances | None
    """After the move, and after the next draw."""


class Account(Shape):
    """An account explains a seat's margin: start + luck + swing + rival_errors - errors."""

    start: float
    luck: float
    swing: float
    errors: float
    rival_errors: float
    result: float


class MoveId(Shape):
    """A move id finds a move in a match."""

    round: int
    """The round's number."""
    move: int
    """How many of its moves had been played."""


class Takeaway(Shape):
    """A takeaway is the one thing to learn: the idea whose neglect cost most."""

    idea: Idea
    mistakes: list[MoveId]
    """Those that show it, from the costliest."""


class Performance(Shape):
    """A performance says how well one seat played."""

    accuracy: int | None
    """From 0 to 100, unless too little was at stake to tell."""
    rating: Rating | None
    """A word for that accuracy."""
    best_move: MoveId | None
    """Its verdict has the praise."""
    takeaway: Takeaway | None
    mistakes: list[MoveId]
    """The marked moves, from the costliest: by the chance of winning, and then by points."""
    errors: float
    """The points that its moves gave up."""
    marks: dict[Grade, int]
    """How many of its moves got each grade."""
    account: Account | None
    """Null without a deal."""


class ReviewedDeal(Shape):
    """This says what a deal was worth to A."""

    value: float
    """The open-hand value before it."""
    luck: float
    chances: Chances


class ReviewedRound(Shape):
    """This is the review of one round."""

    number: int
    is_over: bool
    is_last: bool
    """Whether it was likely to end the match, and so is judged by the chance of winning."""
    is_decided: bool
    """Whether one player's chances stay so slight that only the points tell its story."""
    chances: Chances
    """Before the round, and where it ends or stops."""
    deal: ReviewedDeal | None
    moves: list[ReviewedMove]
    players: BySeat[Performance]


class Verdicts(Shape):
    """These are the verdicts on a match's moves, and what they add up to."""

    thresholds: dict[Grade, float]
    """The points that a move must lose to get each grade."""
    chance_thresholds: dict[Grade, float]
    """The same for a move that is graded by the chance of winning."""
    players: BySeat[Performance]
    rounds: list[ReviewedRound]


class Review(Verdicts, Skipped):
    """A review has the verdicts on a record, and its replay to show them with."""

    replay: Replay
