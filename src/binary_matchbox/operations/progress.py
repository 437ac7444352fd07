"""Judges one round for a player's progress. A round at a time keeps each request short."""

from binary_matchbox import protocol
from binary_matchbox.coach.moments import states, totals_before
from binary_matchbox.coach.verdicts import verdicts
from binary_matchbox.protocol.progress import Mistake
from binary_matchbox.protocol.records import MOST_ROUNDS
from binary_matchbox.records import Record, read_record, write_record
from binary_matchbox.rules import Match, MatchboxError, Seat

from .operation import Context


def mistakes(request: protocol.MistakesRequest, context: Context) -> protocol.Mistakes:
    """The points that a seat gave up in a finished round, and its mistakes as they looked to it."""
    match = read_record(request["record"], most_rounds=MOST_ROUNDS).match
    number, seat = request["round"], Seat[request["seat"]]
    round = match.rounds.get(number)
    if round is None:
        raise MatchboxError("review.no_such_round", round=number)
    if not round.is_over:
        raise MatchboxError("review.too_soon")
    totals = totals_before(match)[number]
    judged = verdicts(round, totals, context.strategy_for(match.rules), number)
    own = [
        (index, state, verdict)
        for index, (state, verdict) in enumerate(zip(states(round), judged, strict=False))
        if state.to_move is seat and index >= request.get("copied", 0)
    ]
    marked: list[Mistake] = [
        {
            "move": index,
            "record": write_record(Record(Match(state.without_deal(), number, totals))),
            "hand": verdict.hand,
            "played": str(round.history[index].move),
            "cost": verdict.cost,
        }
        for index, state, verdict in own
        if verdict.grade
    ]
    return {
        "lost": sum(verdict.error for _, _, verdict in own),
        "mistakes": sorted(marked, key=lambda one: -one["cost"]),
    }
