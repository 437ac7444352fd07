"""House rules as plain data: the game's shape, and the options for changing it."""

from functools import lru_cache

from binary_matchbox import protocol
from binary_matchbox.locale import translate
from binary_matchbox.protocol.clocks import setting_of
from binary_matchbox.records import write_rules
from binary_matchbox.records.notation import write_value
from binary_matchbox.rules import CLOCK_PRESETS, PRESETS, HouseRules, Row, allowed_values


@lru_cache(maxsize=64)
def geometry(rules: HouseRules) -> protocol.Geometry:
    return {
        "turns": rules.turns,
        "places": list(Row.scoring(0, rules.turns).places),
        "zeros": rules.zeros,
        "ones": rules.ones,
        "full_row": rules.full_row,
        "rounds": rules.rounds,
    }


def rule_book(rules: HouseRules, language: str) -> protocol.RuleBook:
    book: protocol.RuleBook = {
        "rules": write_rules(rules, only_changes=True),
        "geometry": geometry(rules),
        "restrictions": [f"help.{ban.name}" for ban in rules.placement.bans],
        "numbers": {},
        "words": {},
        "sets": {},
        "presets": [_preset(name, language) for name in PRESETS],
        "clocks": [{"name": name, "clock": setting_of(one)} for name, one in CLOCK_PRESETS.items()],
    }
    for key, allowed in allowed_values(rules.turns).items():
        value = getattr(rules, key)
        default = getattr(HouseRules() if key == "turns" else HouseRules(turns=rules.turns), key)
        if isinstance(value, tuple):
            words = list(max(allowed, key=len))
            book["sets"][key] = {"value": list(value), "default": list(default), "words": words}
        elif isinstance(value, str | bool):
            value, default, *words = map(write_value, (value, default, *allowed))
            book["words"][key] = {"value": value, "default": default, "words": words}
        else:
            book["numbers"][key] = {
                "value": value,
                "default": default,
                "lowest": allowed[0],
                "highest": allowed[-1],
            }
    return book


def _preset(name: str, language: str) -> protocol.Preset:
    return {
        "name": name,
        "title": translate(language, f"preset.{name}"),
        "about": translate(language, f"preset.{name}.about"),
        "rules": write_rules(PRESETS[name], only_changes=True),
        "geometry": geometry(PRESETS[name]),
    }
