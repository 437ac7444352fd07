"""Starts a match against the computer from a moment of a record, and plays it in the terminal."""

from contextlib import suppress

from binary_matchbox.bots.bot import Bot
from binary_matchbox.players import LADDER, Level
from binary_matchbox.playtest.played import names_the_computer
from binary_matchbox.records import Record
from binary_matchbox.rules import MatchboxError, Seat
from binary_matchbox.table import MatchOptions, Moment
from binary_matchbox.table.computer import levels_on_offer

from .commands.options import seed_or_new
from .opponents import opponent_at, table_against
from .saves import Slot, saved_numbers
from .screen import Screen
from .strategies import library
from .terminal import Game


def play_on(
    screen: Screen,
    record: Record,
    round_number: int,
    moves: int,
    seat: Seat,
    level: Level | Bot | None = None,
    hand: str | None = None,
) -> None:
    """The person takes `seat`, after so many moves of that round. `hand` is the mover's.

    Without a level, it is the one played last, or else the best that can play under these rules.
    """
    rules, strategies = record.match.rules, library(screen)
    moment = Moment.of(record.match, round_number, moves, hand).with_a_as(seat)
    if level is None:
        offered, _ = levels_on_offer(rules, strategies)
        best = next(level for level in reversed(LADDER) if level in offered)
        level = last if (last := _last_level()) in offered else best
    name = "" if names_the_computer(record.names[seat]) else record.names[seat]
    options = MatchOptions(rules=rules, names=(name, ""), moment=moment)
    table = table_against(screen, level, seed_or_new(None), options)
    has_deal = record.match.rounds[round_number].deal is not None
    screen.say("play_on.same_cards" if has_deal else "play_on.fitting_cards", round=round_number)
    with opponent_at(screen, table) as player:
        Game(screen, table, Slot(), player).run()


def _last_level() -> Level:
    for number in saved_numbers():
        with suppress(MatchboxError):
            if (computer := Slot(number).load().computer) and not computer.bot:
                return computer.level
    return Level.CASUAL
