"""Hosts tables: finds whose seat a request is for, and saves each change before answering."""

import datetime
import secrets
from collections.abc import Callable
from dataclasses import dataclass

from binary_matchbox.players import Level, Player, player_at
from binary_matchbox.records import write_record
from binary_matchbox.rules import A, HouseRules, Pair, Seat
from binary_matchbox.strategy import Strategy
from binary_matchbox.table import Json, Table, let_computer_move, obey, seat_report

from .store import Store


@dataclass(frozen=True)
class Host:
    store: Store
    strategy_for: Callable[[HouseRules], Strategy]
    new_seed: Callable[[], str] = secrets.token_hex

    def start(
        self, level: Level | None, rules: HouseRules, leader: Seat | None, names: Pair[str]
    ) -> Json:
        strategy = self._strategy(level, rules)
        table = Table.open(
            self.new_seed(),
            level=level,
            strategy_version=strategy.version if strategy else None,
            rules=rules,
            leader=leader,
            names=names,
            date=datetime.date.today(),
        )
        match_id = secrets.token_urlsafe(9)
        tokens = {seat: secrets.token_urlsafe(18) for seat in ([A] if level else Seat)}
        self.store.add(match_id, let_computer_move(table, self._player(table)), tokens)
        return {"id": match_id, "tokens": {seat.name: token for seat, token in tokens.items()}}

    def report(self, match_id: str, token: str) -> Json:
        return seat_report(*self.store.load(match_id, token))

    def command(self, match_id: str, token: str, command: str, version: int) -> Json:
        table, seat = self.store.load(match_id, token)
        player = None if command == "resign" else self._player(table)
        changed = obey(table, seat, command, version, player)
        self.store.replace(match_id, table, changed)
        return seat_report(changed, seat)

    def record(self, match_id: str, token: str) -> str:
        table, _ = self.store.load(match_id, token)
        return write_record(table.public_record)

    def _strategy(self, level: Level | None, rules: HouseRules) -> Strategy | None:
        return self.strategy_for(rules) if level and level.needs_strategy else None

    def _player(self, table: Table) -> Player | None:
        if table.computer is None:
            return None
        level = table.computer.level
        return player_at(level, self._strategy(level, table.match.rules))
