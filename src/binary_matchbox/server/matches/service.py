"""What can be done with a match. Each change is saved before it is answered."""

import asyncio
import datetime
import hmac
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from binary_matchbox.players import Level
from binary_matchbox.records import write_record
from binary_matchbox.rules import A, B, HouseRules, MatchboxError, Pair, Seat
from binary_matchbox.server.infra.database.writer import Writer
from binary_matchbox.server.infra.identifiers import hashed, new_token
from binary_matchbox.server.infra.jobs import Job, every
from binary_matchbox.server.infra.logs import log
from binary_matchbox.server.infra.presence import Presence
from binary_matchbox.server.infra.pubsub import PubSub
from binary_matchbox.table import Json, Strategies, carry_out, open_table

from .cache import MatchCache
from .store import Change, MatchStore, drop_invitations
from .stored_match import TOPIC_KIND, StoredMatch, topic_of

INVITATION_LIFE = datetime.timedelta(days=7)
TIDYING_SECONDS = 600.0
IDLE_SECONDS = 30.0
CATCH_UP_SECONDS = 5.0


class MatchService:
    """Finds whose seat a request is for, changes the match, and tells those who follow it."""

    def __init__(
        self,
        store: MatchStore,
        writer: Writer,
        pubsub: PubSub,
        presence: Presence,
        strategy_for: Strategies,
        new_seed: Callable[[], str],
    ) -> None:
        self._store, self._writer = store, writer
        self._strategy_for, self._new_seed = strategy_for, new_seed
        self.pubsub, self.presence = pubsub, presence
        self.cache = MatchCache(store, writer, lambda match_id: pubsub.publish(topic_of(match_id)))

    async def start(
        self,
        level: Level | None,
        rules: HouseRules,
        leader: Seat | None,
        names: Pair[str],
        date: datetime.date | None,
        online: bool = False,
    ) -> Json:
        seed, strategies = self._new_seed(), self._strategy_for
        table = open_table(
            seed, strategies, level=level, rules=rules, leader=leader, names=names, date=date
        )
        tokens = {seat.name: new_token() for seat in ([A] if level or online else Seat)}
        a, b = (hashed(tokens[seat.name]) if seat.name in tokens else None for seat in Seat)
        match = StoredMatch(table, (a, b), online)
        await self.cache.add(match)
        _log(match.id, "invited" if online else "started")
        return {"id": match.id, "tokens": tokens}

    async def report(self, match_id: str, token: str | None) -> Json:
        match = await self.cache.read(match_id)
        return match.report(match.admit(token))

    async def record(self, match_id: str, token: str | None) -> str:
        match = await self.cache.read(match_id)
        match.admit(token)
        return write_record(match.table.public_record)

    async def summaries(self, tokens: list[str]) -> list[Json]:
        return await asyncio.to_thread(self._store.summaries, tokens)

    async def command(self, match_id: str, token: str, command: str, version: int) -> StoredMatch:
        def obey(old: StoredMatch) -> Change:
            seat = old.seat_of(token)
            if old.is_waiting:
                raise MatchboxError("invitation.waiting")
            table = carry_out(old.table, seat, command, version, self._strategy_for)
            return Change(old, replace(old, table=table))

        match = await self.cache.change(match_id, obey)
        if match.table.match.outcome:
            _log(match_id, "ended")
        return match

    async def join(self, match_id: str, name: str, key: str | None) -> str:
        """Takes seat B. The same `key` gets the same token again, in case an answer is lost."""
        key = key or new_token()

        def token_at(match: StoredMatch) -> str:
            request = f"{match.id}/{key}".encode(errors="replace")
            return hmac.new(match.table.seed.encode(), request, "sha256").hexdigest()[:36]

        def sit_down(old: StoredMatch) -> Change:
            old.admit(None)
            token_hashes = old.token_hashes[A], hashed(token_at(old))
            if old.token_hashes == token_hashes:
                return Change(old, old)
            if not old.is_waiting:
                raise MatchboxError("invitation.taken")
            _log(match_id, "joined")
            table = old.table.with_name(B, name)
            return Change(old, replace(old, table=table, token_hashes=token_hashes))

        await self.cache.read(match_id)  # the seat may be free again, after a restore
        return token_at(await self.cache.change(match_id, sit_down))

    async def withdraw(self, match_id: str, token: str) -> None:
        def delete(old: StoredMatch) -> Change:
            old.seat_of(token)
            if not old.is_waiting:
                raise MatchboxError("invitation.taken")
            return Change(old, None)

        await self.cache.change(match_id, delete)
        _log(match_id, "withdrawn")

    async def rematch(self, match_id: str, token: str, date: datetime.date | None) -> StoredMatch:
        """Asks for one. When both have, it starts, with the same seats and tokens."""

        def ask(old: StoredMatch) -> Change:
            seat, match = old.seat_of(token), old.table.match
            if not (old.online and match.outcome):
                raise MatchboxError("invitation.no_rematch")
            if old.rematch_id or old.rematch_by is seat:
                return Change(old, old)
            if old.rematch_by is None:
                return Change(old, replace(old, rematch_by=seat))
            seed, names = self._new_seed(), old.table.record.names
            table = open_table(seed, self._strategy_for, rules=match.rules, names=names, date=date)
            rematch = StoredMatch(table, old.token_hashes, online=True)
            return Change(old, replace(old, rematch_id=rematch.id), rematch)

        return await self.cache.change(match_id, ask)

    def hear_of(self, match_id: str, revision: int) -> None:
        if self.pubsub.has_subscribers(topic_of(match_id)):
            self.cache.hear_of(match_id, revision)

    def jobs(self) -> list[Job]:
        async def drop_old_invitations() -> None:
            too_old = datetime.datetime.now(datetime.UTC) - INVITATION_LIFE
            await self._writer.write("", partial(drop_invitations, before=too_old))

        async def catch_up() -> None:
            if followed := self.pubsub.subscribed_ids(TOPIC_KIND):
                await self.cache.compare(followed)

        async def make_room() -> None:
            self.cache.forget_idle(self.pubsub.subscribed_ids(TOPIC_KIND))

        return [
            self.cache.keep_refreshing(),
            every(TIDYING_SECONDS, drop_old_invitations),
            every(IDLE_SECONDS, make_room),
            every(CATCH_UP_SECONDS, catch_up),
        ]


def _log(match_id: str, event: str) -> None:
    """An id is an invitation, so only its start is written."""
    log.info("Match %s… %s", match_id[:4], event)
