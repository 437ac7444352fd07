"""What a client needs to know of the rules, so that it needs none of its own."""

from .clocks import ClockPreset
from .fields import Shape, ShortText


class Geometry(Shape):
    """The geometry gives the shape of the game that is being played."""

    turns: int
    places: list[int]
    """The place values of a full row, from the left."""
    zeros: int
    ones: int
    full_row: int
    """What a row of all 1s scores. It wins the match."""
    rounds: int | None
    """If it is given, the match ends after that many rounds, and the target is ignored."""


class RulesRequest(Shape, total=False):
    """This asks about some house rules."""

    rules: ShortText
    """House rules, as on a record's Rules line (`target=500`), or a preset's name."""


class NumberOption(Shape):
    """This house rule takes a whole number."""

    value: int | None
    default: int | None
    lowest: int
    highest: int


class WordOption(Shape):
    """This house rule takes one of some words. The catalogue has `rule.<word>`."""

    value: str
    default: str
    words: list[str]


class SetOption(Shape):
    """This house rule takes any of some words, joined by commas, or `none`."""

    value: list[str]
    default: list[str]
    words: list[str]


class Preset(Shape):
    """A preset is a set of house rules with a name. `perfect` can play every one."""

    name: str
    title: str
    about: str
    """One line, in the reader's language, as the title is."""
    rules: str
    geometry: Geometry


class RuleBook(Shape):
    """The rule book says what some house rules mean, and how they can be changed."""

    rules: str
    """In their canonical form, with only what differs from the standard game."""
    geometry: Geometry
    restrictions: list[str]
    """A message of the catalogue for each way of placing that is forbidden."""
    numbers: dict[str, NumberOption]
    """By key. The limits are those for this number of turns. `rounds` replaces `target`."""
    words: dict[str, WordOption]
    sets: dict[str, SetOption]
    presets: list[Preset]
    clocks: list[ClockPreset]
