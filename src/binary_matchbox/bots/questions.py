"""What a bot is asked: one seat's view as a JSON object, from which the view can be made again."""

from hashlib import sha256
from typing import Any, TypeAlias, TypeVar

from binary_matchbox.players import Dice
from binary_matchbox.records.notation import move_named
from binary_matchbox.rules import A, B, HouseRules, Pair, Round, Seat, View
from binary_matchbox.rules.house_rules import KEYS

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]


def question(view: View, dice: Dice) -> Json:
    # A duel's dice are named after the seed of its deals, to which they must not lead back.
    own = Dice(sha256(dice.seed.encode()).hexdigest())
    after = {str(move): view.position.rows_after(move) for move in view.legal_moves}
    return {
        **described(view),
        "scores_after": {move: {"A": a.score, "B": b.score} for move, (a, b) in after.items()},
        "seed": own.seed,
        "luck": own.now(view).random(),
    }


def described(view: View) -> Json:
    position = view.position
    return {
        "seat": view.seat.name,
        "hand": view.hand,
        "cards": view.cards,
        "rows": _by_seat(position.rows),
        "scores": _by_seat(position.scores),
        "specials": position.specials,
        "turn": position.turn,
        "phase": position.phase.value,
        "leader": position.leader.name,
        "history": [{"seat": step.seat.name, "move": str(step.move)} for step in view.history],
        "round": view.round_number,
        "totals": _by_seat(view.totals),
        "rules": {key: getattr(position.rules, key) for key in KEYS},
        "legal_moves": [str(move) for move in view.legal_moves],
    }


def view_in(asked: Json) -> View:
    history, totals = asked["history"], asked["totals"]
    return view_after(
        [step["move"] for step in history],
        leader=Seat[history[0]["seat"] if history else asked["leader"]],
        rules=HouseRules(**asked["rules"]),
        hand=asked["hand"],
        cards=asked["cards"],
        round_number=asked["round"],
        totals=(totals["A"], totals["B"]),
    )


def view_after(
    moves: list[str],
    leader: Seat,
    rules: HouseRules,
    hand: str,
    cards: str,
    round_number: int,
    totals: Pair[int],
) -> View:
    """The view of whoever is to move after these moves of a round."""
    round = Round.start(None, leader, rules)
    for move in moves:
        round = round.play(move_named(move))
    position = round.position
    assert position.to_move
    legal = position.legal_moves(hand)
    return View(position.to_move, hand, cards, position, round.history, round_number, totals, legal)


def _by_seat(pair: Pair[T]) -> dict[str, T]:
    return {"A": pair[A], "B": pair[B]}
