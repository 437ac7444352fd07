"""Matches made by programs, which stand in for people's in tests. Nobody played them."""

from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count
from unittest.mock import patch

from binary_matchbox import A, B, HouseRules, Seat
from binary_matchbox.locale import Message
from binary_matchbox.players import Dice, Level
from binary_matchbox.players.levels import at_random
from binary_matchbox.playtest import Played, Survey, Unread
from binary_matchbox.records import write_record
from binary_matchbox.server.infra.database.engine import Database
from binary_matchbox.server.matches.queries import Change, statements_for
from binary_matchbox.server.matches.stored_match import StoredMatch, occupants_of
from binary_matchbox.strategy.library import knowledge_of
from binary_matchbox.table import MatchOptions, start_match, submit

SHORT = HouseRules(turns=4, rounds=2)
LONG_AGO = datetime(2020, 1, 2, 12, tzinfo=UTC)
NAMES = ("Xiomara", "Zacarías")


def table_of(
    seed, player=at_random, stop=lambda match: False, gaps=None, start=LONG_AGO, **options
):
    """Played until it ends or `stop` says so. `gaps` gives the seconds before each command."""
    options = MatchOptions(**{"rules": SHORT, "names": NAMES} | options)
    now, gaps = start, iter(gaps or count(3, 0))
    table = start_match(str(seed), options, knowledge_of, now)
    while not (match := table.match).outcome and not stop(match):
        seat, now = match.to_move, now + timedelta(seconds=next(gaps))
        command = player(match.view(seat), Dice(f"{seed}{seat}")) if seat else "next_round"
        table = submit(table, seat or A, str(command), table.version, knowledge_of, now)
    return table


def told(table, seat, command):
    return submit(table, seat, command, table.version, knowledge_of, LONG_AGO)


def at_turn(round, turn):
    return lambda match: (match.round_number, match.round.position.turn) == (round, turn)


def stored(table, at=LONG_AGO, is_open=False):
    hashes = {seat: None if is_open and seat is B else seat.name * 64 for seat in Seat}
    return StoredMatch(table, occupants_of(table, (hashes[A], hashes[B])), at, online=is_open)


def store(location, matches):
    """Adds them to a database, as a server would."""
    with closing(Database(location)) as database, database.writing() as connection:
        for match in matches:
            statements_for(Change(None, match))(connection)
    return location


def write_folder(folder, tables):
    folder.mkdir(exist_ok=True)
    for number, table in enumerate(tables):
        (folder / f"{number}.txt").write_text(write_record(table.record), "utf-8")
    return folder


def brief_self_play():
    """The computer then plays only the least number of matches."""
    return patch.multiple("binary_matchbox.playtest.self_play", ROUNDS_PLAYED=1, ROUNDS_REVIEWED=1)


@cache
def surveyed():
    stopped = [table_of(seed, stop=at_turn(1, 2 + seed % 2)) for seed in range(12)]
    tables = [
        *map(table_of, range(10)),
        *stopped[1:],
        told(stopped[0], A, "resign"),
        table_of(1, level=Level.CASUAL),
        table_of(1, rules=HouseRules(turns=4, specials=["phi", "delta"], burns=False, rounds=1)),
    ]
    played = (Played.of_table(table, timedelta(days=7)) for table in tables)
    survey = Survey([*played, Unread("x" * 80, Message("record.not_text"))])
    with brief_self_play():
        return survey, survey.figures(knowledge_of)
