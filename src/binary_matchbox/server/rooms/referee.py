"""Keeps a room and its matches in agreement, by comparing them and not by being told.

The room's row says what should be so, and a match's row says how it ended. A process that dies
between changing one and the other therefore loses nothing: the next look finds the difference.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import cast

from binary_matchbox.players import Level
from binary_matchbox.protocol.clocks import time_control_of
from binary_matchbox.protocol.rooms import RoomScore
from binary_matchbox.records import read_rules
from binary_matchbox.rules import Ending, MatchboxError, Pair, Seat
from binary_matchbox.server.matches.arrangement import Arrangement
from binary_matchbox.server.matches.queries import MatchQueries
from binary_matchbox.server.matches.service import MatchService
from binary_matchbox.server.matches.stored_match import Person, StoredMatch
from binary_matchbox.table import by_seat
from binary_matchbox.table.frames import name_of
from binary_matchbox.tournament.pairing import COMPUTER
from binary_matchbox.tournament.room import Game, Room
from binary_matchbox.tournament.schedule import decided, is_deserted, last_one_in, sent_away

IDLE = timedelta(minutes=5)
ORDERS_AT_A_TIME = 10

_Order = Callable[[], Awaitable[object]]


class Referee:
    """Watches the matches of one room."""

    def __init__(self, matches: MatchService) -> None:
        self._matches, self._clock = matches, matches.services.clock
        self._queries = MatchQueries(matches.services.engine)
        self._seen: dict[str, StoredMatch] = {}
        self._watching_since = self._clock()  # nobody was idle while the server was down

    def arranged(self, room: Room, game: Game) -> StoredMatch:
        assert game.match_id
        choices, a, b = room.choices, room.players[game.a], room.players.get(game.b)
        arrangement = Arrangement(
            read_rules(choices.rules),
            (a.name, b.name if b else ""),
            (a.token_hash, b.token_hash if b else Level(choices.level)),
            time_control_of(choices.clock),
            f"room/{room.id}",
            frozenset(seat for seat, who in zip(Seat, (a, b), strict=True) if who and who.is_bot),
            today=self._clock().date(),
        )
        match = replace(self._matches.arranged(arrangement), id=game.match_id)
        self._seen[match.id] = match
        return match

    async def look(self, room: Room) -> None:
        """Finds out how the matches stand. One that is missing or damaged can only be settled."""
        ids = [game.match_id for game in room.watched.values() if game.match_id]
        stamps = await asyncio.to_thread(self._queries.stamps, ids) if ids else {}
        cache, seen = self._matches.cache, {}
        for match_id, stamp in stamps.items():
            with suppress(MatchboxError):
                match = self._seen.get(match_id)
                if not match or match.stamp != stamp:
                    match = await cache.recall(match_id)
                seen[match_id] = match if match.stamp == stamp else await cache.read(match_id)
        self._seen = seen

    def with_results(self, room: Room, now: float) -> Room:
        for number, game in room.watched.items():
            match = self._seen.get(game.match_id or "")
            if match and not game.decided:
                room = self._with_result(room, number, match, now)
            game = room.games[number]
            if game.decided and not (match and any(self._orders(room, game, match))):
                room = room.with_game(number, game._replace(is_watched=False))
        return room

    async def enforce(self, room: Room) -> bool:
        """Makes the matches as the room says that they are, and tells if any had to change."""
        if any(game.match_id not in self._seen for game in room.watched.values()):
            await self.look(room)
        orders = [
            order
            for game in room.watched.values()
            if (match := self._seen.get(game.match_id or ""))
            for order in self._orders(room, game, match)
        ]
        for start in range(0, len(orders), ORDERS_AT_A_TIME):
            await asyncio.gather(*map(_carry_out, orders[start : start + ORDERS_AT_A_TIME]))
        return bool(orders)

    def scores(self, room: Room) -> dict[int, RoomScore]:
        return {
            number: {
                "round": match.table.match.round_number,
                "totals": by_seat(match.table.match.totals),
                "rows": by_seat(cast(Pair[str], match.table.match.round.position.rows)),
                "to_move": name_of(match.table.to_move),
            }
            for number, game in room.in_play.items()
            if (match := self._seen.get(game.match_id or ""))
        }

    def _with_result(self, room: Room, number: int, match: StoredMatch, now: float) -> Room:
        table, game = match.table, room.games[number]
        if outcome := table.match.outcome:
            has_gone = outcome.reason is Ending.ABANDONMENT
            if has_gone and not is_deserted(room, game):
                room = sent_away(room, game, [name_of(outcome.winner.rival)])
            return decided(
                room, number, "forfeit" if has_gone else "played", name_of(outcome.winner), now
            )
        if table.called_off:
            absent = table.called_off["absent"]
            room = sent_away(room, game, [absent] if absent else [])
            return decided(room, number, "no_show", last_one_in(room, game), now)
        if self._is_idle(room, match):  # between rounds, either of them could have gone on
            return sent_away(
                room, game, [*map(name_of, [table.to_move] if table.to_move else Seat)]
            )
        return room

    def _is_idle(self, room: Room, match: StoredMatch) -> bool:
        timing = match.table.timing
        if timing.clock or timing.is_paused or room.is_paused or not timing.has_begun:
            return False  # it stands still, or keeps its own time
        return self._clock() - max(match.updated_at, self._watching_since) >= IDLE

    def _orders(self, room: Room, game: Game, match: StoredMatch) -> Iterator[_Order]:
        matches, table = self._matches, match.table
        for seat, number in zip(Seat, (game.a, game.b), strict=True):
            if number != COMPUTER:
                player = room.players[number]
                if table.names[seat] != player.name:
                    yield partial(matches.rename, match.id, seat, player.name)
                if match.occupants[seat] != Person(player.token_hash):
                    yield partial(matches.reseat, match.id, seat, player.token_hash)
        if table.is_over:
            return
        if game.decided or is_deserted(room, game):
            # An organiser's result is the room's alone: nobody left, and it may yet be corrected.
            if not game.decided and (winner := last_one_in(room, game)):
                yield partial(matches.forfeit, match.id, Seat[winner].rival, Ending.ABANDONMENT)
            else:
                yield partial(matches.call_off, match.id)
        elif room.is_paused != table.timing.is_paused:
            yield partial(matches.pause if room.is_paused else matches.resume, match.id)


async def _carry_out(order: _Order) -> None:
    with suppress(MatchboxError):  # the match has moved on, and the next look will see how
        await order()
