"""Hosts tables: finds whose seat a request is for, and saves each change before answering."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from binary_matchbox.players import Level
from binary_matchbox.records import write_record
from binary_matchbox.rules import A, HouseRules, Pair, Seat
from binary_matchbox.strategy import Strategy
from binary_matchbox.table import Json, carry_out, open_table, seat_report

from .store import Store


@dataclass(frozen=True)
class Host:
    store: Store
    strategy_for: Callable[[HouseRules], Strategy]
    new_seed: Callable[[], str] = secrets.token_hex

    def start(
        self, level: Level | None, rules: HouseRules, leader: Seat | None, names: Pair[str]
    ) -> Json:
        table = open_table(
            self.new_seed(), self.strategy_for, level=level, rules=rules, leader=leader, names=names
        )
        match_id = secrets.token_urlsafe(9)
        tokens = {seat: secrets.token_urlsafe(18) for seat in ([A] if level else Seat)}
        self.store.add(match_id, table, tokens)
        return {"id": match_id, "tokens": {seat.name: token for seat, token in tokens.items()}}

    def report(self, match_id: str, token: str) -> Json:
        return seat_report(*self.store.load(match_id, token))

    def command(self, match_id: str, token: str, command: str, version: int) -> Json:
        table, seat = self.store.load(match_id, token)
        changed = carry_out(table, seat, command, version, self.strategy_for)
        self.store.replace(match_id, table, changed)
        return seat_report(changed, seat)

    def record(self, match_id: str, token: str) -> str:
        table, _ = self.store.load(match_id, token)
        return write_record(table.public_record)
