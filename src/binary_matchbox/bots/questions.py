"""What a bot is asked: one seat's view as a JSON object, from which the view can be made again."""

from functools import lru_cache
from hashlib import sha256
from typing import Any, TypeAlias, TypeVar

from binary_matchbox.players import Dice
from binary_matchbox.records import read_move
from binary_matchbox.rules import A, B, HouseRules, Pair, Round, Seat, View
from binary_matchbox.rules.house_rules import KEYS

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]

move_named = lru_cache(maxsize=1024)(read_move)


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
    history, hand, totals = asked["history"], asked["hand"], asked["totals"]
    leader = Seat[history[0]["seat"] if history else asked["leader"]]
    round = Round.start(None, leader, HouseRules(**asked["rules"]))
    for step in history:
        round = round.play(move_named(step["move"]))
    return View(
        Seat[asked["seat"]],
        hand,
        asked["cards"],
        round.position,
        round.history,
        asked["round"],
        (totals["A"], totals["B"]),
        round.position.legal_moves(hand),
    )


def _by_seat(pair: Pair[T]) -> dict[str, T]:
    return {"A": pair[A], "B": pair[B]}
