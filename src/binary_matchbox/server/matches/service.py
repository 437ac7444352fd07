"""What can be done with a match. Each change is saved before it is answered."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial
from typing import TypeVar, cast

from sqlalchemy import Connection

from binary_matchbox.operations.operation import TableChange
from binary_matchbox.protocol import ListedMatch, Ticket, Tokens
from binary_matchbox.protocol.commands import CallOff, Command, Forfeit, SetName, SetPaused
from binary_matchbox.rules import A, B, Ending, MatchboxError, Seat
from binary_matchbox.server.infra.identifiers import derived_token, hashed, new_token
from binary_matchbox.server.infra.jobs import Job, every
from binary_matchbox.server.infra.outbox import Outbox
from binary_matchbox.server.infra.services import Services
from binary_matchbox.table import MatchOptions, Strategies, Table, after_command, start_match
from binary_matchbox.table.events import bot_seated, milliseconds
from binary_matchbox.table.timekeeping import deadline_of

from .arrangement import Arrangement
from .cache import MatchCache
from .endings import MatchEnded, log_ending, log_event
from .queries import Change, MatchQueries, delete_matches, drop_invitations, statements_for
from .stored_match import TOPIC_KIND, NoSeatError, Person, StoredMatch, occupants_of, topic_of
from .timekeeper import Timekeeper

R = TypeVar("R")

INVITATION_LIFE = timedelta(days=7)
TIDYING_SECONDS = 600.0
IDLE_SECONDS = 30.0
CATCH_UP_SECONDS = 5.0


class MatchService:
    """Finds whose seat a request is for, changes the match, and tells those who follow it."""

    def __init__(
        self, services: Services, strategy_for: Strategies, new_seed: Callable[[], str]
    ) -> None:
        self.services, self._strategy_for, self._new_seed = services, strategy_for, new_seed
        self._queries = MatchQueries(services.engine)
        self.endings = Outbox[MatchEnded]("match_ended", services)
        """Other features subscribe to this, to act once on each match that ends."""
        self.endings.subscribe("log", log_ending)
        self.cache = MatchCache(services, self._queries, self.endings)
        self.timekeeper = Timekeeper(services, self._queries, self.cache, strategy_for)

    async def start(self, options: MatchOptions, online: bool = False) -> Ticket:
        """With `online`, seat B is left open to whoever has the match's id."""
        now = self.services.clock()
        table = start_match(self._new_seed(), options, self._strategy_for, now)
        taken = B if online else table.computer and table.computer.seat
        tokens = {seat.name: new_token() for seat in Seat if seat is not taken}
        a, b = (hashed(tokens[seat.name]) if seat.name in tokens else None for seat in Seat)
        deadline = now + INVITATION_LIFE if online else None
        match = StoredMatch(table, occupants_of(table, (a, b)), now, online, deadline=deadline)
        await self.cache.add(match)
        log_event(match.id, "invited" if online else "started")
        return {"id": match.id, "tokens": cast(Tokens, tokens)}

    def arranged(self, arrangement: Arrangement) -> StoredMatch:
        """A match that is not stored yet: see `insert`. This may be called in any thread."""
        return arrangement.match(self._new_seed(), self._strategy_for, self.services.clock())

    @staticmethod
    def insert(connection: Connection, match: StoredMatch) -> None:
        """Stores an arranged match, in the transaction of the feature that arranged it."""
        statements_for(Change(None, match))(connection)

    @staticmethod
    def delete(connection: Connection, ids: Collection[str]) -> None:
        """No ending is told. Whoever follows one of them finds it gone within a few seconds."""
        delete_matches(connection, ids)

    async def summaries(self, tokens: list[str]) -> list[ListedMatch]:
        return await asyncio.to_thread(self._queries.summaries, tokens)

    async def act(
        self, match_id: str, token: str, change: TableChange[R], request: R
    ) -> StoredMatch:
        """Changes the table for the token's seat."""

        def edit(old: StoredMatch, table: Table, now: datetime) -> Table:
            seat = old.seat_of(token)
            _check_begun(old)
            return change(table, seat, request, self._strategy_for, now)

        return await self.timekeeper.change(match_id, edit)

    async def forfeit(self, match_id: str, seat: Seat, reason: Ending) -> StoredMatch:
        """Ends the match against that seat. This is for other features, and takes no token."""
        return await self._order(match_id, Forfeit(seat, reason))

    async def call_off(self, match_id: str) -> StoredMatch:
        """Ends the match with no winner. Like the next two, it leaves one that is over as it is."""
        return await self._order(match_id, CallOff(), unless_over=True)

    async def pause(self, match_id: str) -> StoredMatch:
        return await self._order(match_id, SetPaused(True), unless_over=True)

    async def resume(self, match_id: str) -> StoredMatch:
        return await self._order(match_id, SetPaused(False), unless_over=True)

    async def rename(self, match_id: str, seat: Seat, name: str) -> StoredMatch:
        return await self._order(match_id, SetName(seat, name))

    async def reseat(self, match_id: str, seat: Seat, token_hash: str) -> StoredMatch:
        """Gives a person's seat to another token. The old one then holds nothing."""

        def edit(old: StoredMatch, _: datetime) -> Change:
            if not isinstance(old.occupants[seat], Person):
                raise NoSeatError
            occupants = seat.pair(Person(token_hash), old.occupants[seat.rival])
            return Change(
                old, old if occupants == old.occupants else replace(old, occupants=occupants)
            )

        await self.cache.read(match_id)  # a change that seems needless is not checked
        return await self.cache.change(match_id, edit)

    async def _order(
        self, match_id: str, command: Command, unless_over: bool = False
    ) -> StoredMatch:
        def edit(old: StoredMatch, table: Table, now: datetime) -> Table:
            _check_begun(old)
            return table if unless_over and table.is_over else after_command(table, command, now)

        await self.cache.read(match_id)  # a change that seems needless is not checked
        return await self.timekeeper.change(match_id, edit)

    async def join(self, match_id: str, name: str, key: str | None, is_bot: bool = False) -> str:
        """Takes seat B. The same `key` gets the same token again, in case an answer is lost."""
        match = await self.cache.read(match_id)
        match.admit(None)
        token = derived_token(match.table.seed, f"{match_id}/{key or new_token()}")

        def edit(old: StoredMatch, now: datetime) -> Change:
            occupants = old.occupants[A], Person.holding(token)
            if old.occupants == occupants:
                return Change(old, old)
            _check_waiting(old)
            table = after_command(old.table, SetName(B, name), now)
            if is_bot:
                table = table.after([bot_seated(milliseconds(now), B)])
            return Change(old, replace(old.with_table(table, now), occupants=occupants))

        await self.cache.change(match_id, edit)
        if match.is_waiting:
            log_event(match_id, "joined")
        return token

    async def withdraw(self, match_id: str, token: str) -> None:
        def edit(old: StoredMatch, _: datetime) -> Change:
            old.seat_of(token)
            _check_waiting(old)
            return Change(old, None)

        await self.cache.change(match_id, edit)
        log_event(match_id, "withdrawn")

    async def rematch(self, match_id: str, token: str, today: date | None) -> StoredMatch:
        """Asks for one. When both have, it starts, with the same occupants."""

        def edit(old: StoredMatch, now: datetime) -> Change:
            seat, table = old.seat_of(token), old.table
            if table.timing.organiser:
                raise MatchboxError("invitation.arranged")
            if not (old.online and table.is_over):
                raise MatchboxError("invitation.no_rematch")
            if old.rematch_id or old.rematch_by is seat:
                return Change(old, old)
            if old.rematch_by is None:
                return Change(old, replace(old, rematch_by=seat))
            options = MatchOptions(
                rules=table.match.rules,
                names=table.names,
                date=today,
                clock=table.timing.clock.control if table.timing.clock else None,
                bots=table.bots,
            )
            table = start_match(self._new_seed(), options, self._strategy_for, now)
            # A moment later than the match that it follows, so that it comes first in a list.
            rematch = StoredMatch(
                table, old.occupants, now + now.resolution, online=True, deadline=deadline_of(table)
            )
            return Change(old, replace(old, rematch_id=rematch.id), rematch)

        return await self.cache.change(match_id, edit)

    def hear_of(self, match_id: str, revision: int) -> None:
        if self.services.pubsub.has_subscribers(topic_of(match_id)):
            self.cache.hear_of(match_id, revision)

    def jobs(self) -> list[Job]:
        pubsub = self.services.pubsub

        async def drop_old_invitations() -> None:
            now = self.services.clock()
            await self.services.writer.write("", partial(drop_invitations, now=now))

        async def catch_up() -> None:
            if followed := pubsub.subscribed_ids(TOPIC_KIND):
                await self.cache.compare(followed)

        async def make_room() -> None:
            self.cache.forget_idle(pubsub.subscribed_ids(TOPIC_KIND))

        return [
            self.cache.keep_refreshing(),
            self.endings.run(),
            *self.timekeeper.jobs(),
            every(TIDYING_SECONDS, drop_old_invitations),
            every(IDLE_SECONDS, make_room),
            every(CATCH_UP_SECONDS, catch_up),
        ]


def _check_begun(match: StoredMatch) -> None:
    if match.is_waiting:
        raise MatchboxError("invitation.waiting")


def _check_waiting(match: StoredMatch) -> None:
    if not match.is_waiting:
        raise MatchboxError("invitation.taken")
