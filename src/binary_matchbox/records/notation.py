"""Moves and house rules as text. Reading a move does not judge it."""

from dataclasses import replace

from binary_matchbox.rules import (
    PASS,
    STANDARD,
    HouseRules,
    Move,
    Special,
    delta,
    omega,
    phi,
    sigma,
)

from . import vocabulary
from .errors import UnreadableError
from .words import Words

_TWO_PLACES = {Special.DELTA: delta, Special.SIGMA: sigma, Special.OMEGA: omega}


def read_move(text: str) -> Move:
    """The move that the text names, in either language, or `UnreadableError`.

    >>> read_move("d1"), read_move("Σ 1 32")
    (R1, sigma(32, 1))
    """
    words = Words(text)
    move = need_move(words)
    words.need_end()
    return move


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
    """House rules from `key=value` pairs. A key left out keeps its standard value.

    >>> write_rules(read_rules("objetivo=500 specials=phi,delta"))
    'target=500 scoring=both burns=yes placement=standard specials=delta,phi'
    """
    return need_rules(Words(text))


def need_rules(words: Words) -> HouseRules:
    rules, seen = STANDARD, set()
    while words:
        key = words.need(vocabulary.RULE_KEYS, "expected.rule")
        if key in seen:
            raise UnreadableError("unreadable.rule_twice", key=key)
        seen.add(key)
        words.need_word({"="}, "expected.equals")
        rules = _with_rule(rules, key, words)
    return rules


def _with_rule(rules: HouseRules, key: str, words: Words) -> HouseRules:
    match key:
        case "target":
            if words.peek(1).isdecimal():  # "1,000"
                raise UnreadableError("unreadable.separators")
            return replace(rules, target=words.need_number("expected.target"))
        case "scoring":
            return replace(rules, scoring=words.need(vocabulary.SCORINGS, "expected.scoring"))
        case "burns":
            return replace(rules, burns=words.need(vocabulary.BURNS, "expected.burns"))
        case "placement":
            return replace(rules, placement=words.need(vocabulary.PLACEMENTS, "expected.placement"))
        case _:
            return replace(rules, specials=_need_specials(words))


def _need_specials(words: Words) -> tuple[Special, ...]:
    if words.skip(vocabulary.NO_SPECIALS):
        return ()
    specials: list[Special] = []
    while not specials or (words and words.peek(1) != "="):
        specials.append(words.need(vocabulary.SPECIALS, "expected.specials"))
    return tuple(specials)


def write_rules(rules: HouseRules, *, only_changes: bool = False) -> str:
    left_out = _rule_words(STANDARD) if only_changes else []
    return " ".join(word for word in _rule_words(rules) if word not in left_out)


def _rule_words(rules: HouseRules) -> list[str]:
    return [
        f"target={rules.target}",
        f"scoring={rules.scoring}",
        f"burns={'yes' if rules.burns else 'no'}",
        f"placement={rules.placement}",
        f"specials={','.join(rules.specials) or 'none'}",
    ]
