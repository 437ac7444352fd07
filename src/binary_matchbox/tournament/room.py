"""A room as a value: its choices, its players and its games.

Times are in seconds. Those of play are on the room's own clock, which stands still in a pause.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from binary_matchbox.protocol import SeatName
from binary_matchbox.protocol.clocks import ClockSetting
from binary_matchbox.protocol.rooms import Decision, Opinion, RoomFormat, RoomPhase

from .pairing import COMPUTER


class Choices(NamedTuple):
    """What the organiser has chosen. `protocol.rooms.RoomChoices` describes each."""

    rules: str = ""
    clock: ClockSetting | None = None
    level: str = "casual"
    format: RoomFormat = "swiss"
    rounds: int = 4
    minutes: int = 20
    reads_rows: bool = False
    hides_rankings: bool = False
    asks_opinions: bool = False
    is_locked: bool = False


class Player(NamedTuple):
    """Somebody who has joined, or whom the organiser has added."""

    name: str
    token_hash: str
    """With no device, nobody has the token. The hash then only tells a repeated request."""
    has_device: bool = True
    is_bot: bool = False
    is_away: bool = False
    is_removed: bool = False
    free_since: float = 0
    fun: Opinion | None = None
    clear: Opinion | None = None

    @property
    def is_in(self) -> bool:
        return not (self.is_away or self.is_removed)


class Game(NamedTuple):
    """A pairing and its result. On devices it has a match, which the server keeps apart."""

    round: int
    table: int
    a: int
    b: int
    """Or `COMPUTER`."""
    match_id: str | None = None
    counts: bool = True
    decided: Decision | None = None
    winner: SeatName | None = None
    is_watched: bool = False
    """Whether its match may still be running, or may have an old name or token in a seat."""

    @property
    def people(self) -> tuple[int, ...]:
        return (self.a,) if self.b == COMPUTER else (self.a, self.b)

    def seat_of(self, player: int) -> SeatName:
        return "A" if player == self.a else "B"

    def rival_of(self, player: int) -> int:
        return self.b if player == self.a else self.a


class Pass(NamedTuple):
    """A passcode that has yet to be used, and the real time until which it works."""

    code: str
    player: int | None
    until: float


@dataclass(frozen=True)
class Room:
    """Players and games are numbered from 1, in the order that they came, and never dropped."""

    id: str
    code: str
    choices: Choices
    organisers: tuple[str, ...]
    """The hashes of the tokens of the organiser's devices."""
    players: Mapping[int, Player] = field(default_factory=dict)
    games: Mapping[int, Game] = field(default_factory=dict)
    passes: tuple[Pass, ...] = ()
    phase: RoomPhase = "lobby"
    round: int = 0
    started_at: float = 0
    next_round_at: float | None = None
    paused_since: float | None = None
    paused_for: float = 0

    @property
    def is_paused(self) -> bool:
        return self.paused_since is not None

    @property
    def is_continuous(self) -> bool:
        return self.choices.format == "continuous"

    def time_at(self, now: float) -> float:
        """What the room's own clock shows at that real time."""
        return (now if self.paused_since is None else self.paused_since) - self.paused_for

    @cached_property
    def present(self) -> list[int]:
        return [number for number, player in self.players.items() if player.is_in]

    @cached_property
    def last_freed_at(self) -> float:
        return max((self.players[number].free_since for number in self.present), default=0)

    @cached_property
    def in_play(self) -> dict[int, Game]:
        return {number: game for number, game in self.games.items() if not game.decided}

    @cached_property
    def watched(self) -> dict[int, Game]:
        return {number: game for number, game in self.games.items() if game.is_watched}

    @cached_property
    def busy(self) -> dict[int, int]:
        """The number of the game that each player has in play."""
        return {player: number for number, game in self.in_play.items() for player in game.people}

    @cached_property
    def games_of(self) -> dict[int, list[int]]:
        """The numbers of each player's games, from the first."""
        numbers: dict[int, list[int]] = {player: [] for player in self.players}
        for number, game in self.games.items():
            for player in game.people:
                numbers[player].append(number)
        return numbers

    @cached_property
    def by_token_hash(self) -> dict[str, int]:
        return {player.token_hash: number for number, player in self.players.items()}

    def rivals_of(self, player: int) -> tuple[int, ...]:
        return tuple(self.games[number].rival_of(player) for number in self.games_of[player])

    def with_player(self, number: int, player: Player) -> Room:
        if self.players.get(number) == player:
            return self
        return replace(self, players={**self.players, number: player})

    def with_game(self, number: int, game: Game) -> Room:
        if self.games.get(number) == game:
            return self
        return replace(self, games={**self.games, number: game})
