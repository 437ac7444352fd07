"""Hosts tables: finds whose seat a request is for, and saves each change before answering."""

import asyncio
import hmac
import secrets
from collections.abc import Callable
from dataclasses import replace

from fastapi.concurrency import run_in_threadpool

from binary_matchbox.players import Level
from binary_matchbox.records import write_record
from binary_matchbox.rules import A, B, HouseRules, MatchboxError, Pair, Seat
from binary_matchbox.table import Json, Strategies, carry_out, open_table

from .async_store import AsyncStore
from .audience import Audience
from .hosted import Hosted, hashed, new_token
from .logs import note
from .store import Change, Store


class ConflictError(MatchboxError):
    """The match is not at the stage where this can be done."""


class Host:
    def __init__(
        self,
        store: Store,
        strategy_for: Strategies,
        new_seed: Callable[[], str] = secrets.token_hex,
    ) -> None:
        self.store, self.strategy_for, self._new_seed = store, strategy_for, new_seed
        self.audience = Audience()
        self.matches = AsyncStore(store, on_change=self.audience.ring)

    async def start(
        self,
        level: Level | None,
        rules: HouseRules,
        leader: Seat | None,
        names: Pair[str],
        online: bool = False,
    ) -> Json:
        seed, strategies = self._new_seed(), self.strategy_for
        table = await run_in_threadpool(
            open_table, seed, strategies, level=level, rules=rules, leader=leader, names=names
        )
        tokens = {seat.name: new_token() for seat in ([A] if level or online else Seat)}
        a, b = (hashed(tokens[seat.name]) if seat.name in tokens else None for seat in Seat)
        hosted = Hosted(table, (a, b), online)
        await self.matches.add(hosted)
        note(hosted.id, "invited" if online else "started")
        return {"id": hosted.id, "tokens": tokens}

    async def report(self, match_id: str, token: str | None) -> Json:
        hosted = await self.matches.read(match_id)
        return hosted.report(hosted.admit(token))

    async def record(self, match_id: str, token: str | None) -> str:
        hosted = await self.matches.read(match_id)
        hosted.admit(token)
        return write_record(hosted.table.public_record)

    async def summaries(self, tokens: list[str]) -> list[Json]:
        return await asyncio.to_thread(self.store.summaries, tokens)

    async def command(self, match_id: str, token: str, command: str, version: int) -> Hosted:
        async def obey(old: Hosted) -> Change:
            order = old.table, old.seat_of(token), command, version, self.strategy_for
            if old.is_waiting:
                raise ConflictError("invitation.waiting")
            # Only the computer's reply takes long enough to be worth a thread.
            thinks = old.table.computer is not None
            table = await run_in_threadpool(carry_out, *order) if thinks else carry_out(*order)
            return Change(old, replace(old, table=table))

        hosted = await self.matches.change(match_id, obey)
        if hosted.table.match.outcome:
            note(match_id, "ended")
        return hosted

    async def join(self, match_id: str, name: str, key: str | None) -> str:
        """Take seat B. The same `key` gets the same token again, in case an answer is lost."""
        key = key or new_token()

        def token_at(hosted: Hosted) -> str:
            request = f"{hosted.id}/{key}".encode()
            return hmac.new(hosted.table.seed.encode(), request, "sha256").hexdigest()[:36]

        async def sit_down(old: Hosted) -> Change:
            old.admit(None)
            token_hashes = old.token_hashes[A], hashed(token_at(old))
            if old.token_hashes == token_hashes:
                return Change(old, old)
            if not old.is_waiting:
                raise ConflictError("invitation.taken")
            table = old.table.with_name(B, name)
            return Change(old, replace(old, table=table, token_hashes=token_hashes))

        hosted = await self.matches.change(match_id, sit_down)
        note(match_id, "joined")
        return token_at(hosted)

    async def withdraw(self, match_id: str, token: str) -> None:
        async def delete(old: Hosted) -> Change:
            old.seat_of(token)
            if not old.is_waiting:
                raise ConflictError("invitation.taken")
            return Change(old, None)

        await self.matches.change(match_id, delete)
        note(match_id, "withdrawn")

    async def rematch(self, match_id: str, token: str) -> Hosted:
        """Ask for one. When both have, it starts, with the same seats and tokens."""

        async def ask(old: Hosted) -> Change:
            seat, match = old.seat_of(token), old.table.match
            if not (old.online and match.outcome):
                raise ConflictError("invitation.no_rematch")
            if old.rematch_id or old.rematch_by is seat:
                return Change(old, old)
            if old.rematch_by is None:
                return Change(old, replace(old, rematch_by=seat))
            names = old.table.record.names
            table = open_table(self._new_seed(), self.strategy_for, rules=match.rules, names=names)
            rematch = Hosted(table, old.token_hashes, online=True)
            return Change(old, replace(old, rematch_id=rematch.id), rematch)

        return await self.matches.change(match_id, ask)
