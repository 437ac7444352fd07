"""Moves and house rules as text. Reading a move does not judge it."""

from functools import lru_cache
from typing import Any

from binary_matchbox.rules import (
    PASS,
    PRESETS,
    STANDARD,
    HouseRules,
    Move,
    SetupError,
    Special,
    delta,
    omega,
    phi,
    sigma,
)
from binary_matchbox.rules.house_rules import KEYS

from . import vocabulary
from .errors import UnreadableError
from .words import Words

_TWO_PLACES = {Special.DELTA: delta, Special.SIGMA: sigma, Special.OMEGA: omega}
_ALWAYS_WRITTEN = ("target", "scoring", "burns", "placement", "specials")


def read_move(text: str) -> Move:
    """The move that the text names, in either language, or `UnreadableError`.

    >>> read_move("d1"), read_move("Σ 1 32")
    (R1, sigma(32, 1))
    """
    words = Words(text)
    move = need_move(words)
    words.need_end()
    return move


move_named = lru_cache(maxsize=1024)(read_move)
"""There are only a few hundred moves, and reading one costs as much as playing it."""


def need_move(words: Words) -> Move:
    if words.skip(vocabulary.PASSES):
        return PASS
    if place := words.take(vocabulary.PLACES):
        return place
    special = words.need(vocabulary.SPECIALS, "expected.move")
    if special is Special.PHI:
        move = phi(words.need_number("expected.one_place"))
        if words.peek().isdecimal() and not words.seat_is_next():
            raise UnreadableError("unreadable.phi_takes_one")
        return move
    first = words.need_number("expected.two_places")
    return _TWO_PLACES[special](first, words.need_number("expected.two_places"))


def read_rules(text: str) -> HouseRules:
    """House rules from `key=value` pairs, or a preset's name. A key left out has its default.

    >>> write_rules(read_rules("objetivo=500 specials=phi,delta"))
    'target=500 scoring=both burns=yes placement=standard specials=delta,phi'
    >>> write_rules(read_rules("turns=5 rounds=3"), only_changes=True)
    'turns=5 rounds=3'
    """
    return need_rules(Words(text))


def need_rules(words: Words) -> HouseRules:
    """Defaults are settled once all keys are read, since some depend on others."""
    preset = words.take(vocabulary.PRESET_NAMES)
    start = PRESETS[preset] if preset else STANDARD
    given: dict[str, Any] = {}
    while words:
        if words.skip(vocabulary.PRESET_NAMES):
            raise UnreadableError("unreadable.preset_first")
        expected = "expected.rule" if preset or given else "expected.preset_or_rule"
        key = words.need(vocabulary.RULE_KEYS, expected)
        if key in given:
            raise UnreadableError("unreadable.rule_twice", key=key)
        words.need_word({"="}, "expected.equals")
        given[key] = _need_value(key, words)
    if "target" in given and "rounds" in given:
        raise SetupError("setup.target_or_rounds")
    if "target" in given or "rounds" in given:  # either replaces a preset's own ending
        given = {"target": None, "rounds": None} | given
    return HouseRules(**start.changes | given)


def _need_value(key: str, words: Words) -> object:
    match key:
        case "scoring":
            return words.need(vocabulary.SCORINGS, "expected.scoring")
        case "burns":
            return words.need(vocabulary.BURNS, "expected.burns")
        case "placement":
            return words.need(vocabulary.PLACEMENTS, "expected.placement")
        case "specials":
            return _need_specials(words)
        case "target" if words.peek(1).isdecimal():  # "1,000"
            raise UnreadableError("unreadable.separators")
    return words.need_number(f"expected.{key}")


def _need_specials(words: Words) -> tuple[Special, ...]:
    if words.skip(vocabulary.NO_SPECIALS):
        return ()
    specials: list[Special] = []
    while not specials or (words and words.peek(1) != "="):
        specials.append(words.need(vocabulary.SPECIALS, "expected.specials"))
    return tuple(specials)


def write_rules(rules: HouseRules, *, only_changes: bool = False) -> str:
    keys = {*rules.changes} if only_changes else {*rules.changes, *_ALWAYS_WRITTEN}
    if rules.rounds:
        keys.discard("target")
    return " ".join(f"{key}={write_value(getattr(rules, key))}" for key in KEYS if key in keys)


def write_value(value: object) -> str:
    """A house rule's value, as it stands after its `=`."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (",".join(value) or "none") if isinstance(value, tuple) else str(value)
