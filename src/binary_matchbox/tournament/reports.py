"""What an onlooker, the organiser and each player are told of a room."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2s

from binary_matchbox.players import Level
from binary_matchbox.protocol import Ticket
from binary_matchbox.protocol.rooms import (
    Opinion,
    OpinionCounts,
    OrganiserReport,
    PlayerReport,
    PlayerWait,
    RoomMatch,
    RoomOpinions,
    RoomPlace,
    RoomPlayer,
    RoomReport,
    RoomScore,
    RoomSide,
    RoomState,
    RoomWait,
)
from binary_matchbox.records import read_rules
from binary_matchbox.rules.presets import preset_of

from .pairing import COMPUTER
from .room import Player, Room
from .schedule import PAIRED_WITHIN_SECONDS, rounds_in, seconds_left
from .standings import PODIUM_PLACES, standings

LINES_FOR_A_PLAYER = 10
MATCHES_FOR_A_PLAYER = 5


@dataclass(frozen=True)
class Reports:
    """The reports of one moment of a room. What they share is worked out once for all readers."""

    room: Room
    revision: int = 0
    deletes_at: float = 0
    scores: Mapping[int, RoomScore] = field(default_factory=dict)
    """By the number of a game that is in play."""

    def state(self, now: float) -> RoomState:
        room, choices = self.room, self.room.choices
        next_round_at = None if room.is_paused else room.next_round_at
        return {
            "id": room.id,
            "code": room.code,
            "rules": choices.rules,
            "preset": self._preset,
            "clock": choices.clock,
            "level": Level(choices.level),
            "format": choices.format,
            "rounds": self._rounds,
            "minutes": choices.minutes if room.is_continuous else None,
            "reads_rows": choices.reads_rows,
            "hides_rankings": choices.hides_rankings,
            "asks_opinions": choices.asks_opinions,
            "is_locked": choices.is_locked,
            "is_paused": room.is_paused,
            "phase": room.phase,
            "round": room.round,
            "seconds_left": round(seconds_left(room, now), 1) if room.is_continuous else None,
            "next_round_in": None if next_round_at is None else self._until(next_round_at, now),
            "player_count": len(room.present),
            "matches_in_play": len(room.in_play),
        }

    def for_onlooker(self, now: float) -> RoomReport:
        return self._report(now, is_organiser=False)

    def for_organiser(self, now: float) -> OrganiserReport:
        return {
            **self._report(now, is_organiser=True),
            "opinions": opinions_of(self.room.players.values()),
            "passcodes": [one.code for one in self.room.passes if now < one.until],
            "deletes_in": round(self.deletes_at - now),
        }

    def for_player(self, number: int, token: str, now: float) -> PlayerReport:
        room, player = self.room, self.room.players[number]
        waiting_for, current = self._wait_of(number), room.busy.get(number)
        tickets: list[Ticket] = []
        if current and (match_id := room.games[current].match_id):
            is_a = room.games[current].a == number
            tickets = [{"id": match_id, "tokens": {"A": token} if is_a else {"B": token}}]
        is_promised = waiting_for == "rival" and room.is_continuous and player.has_device
        due_at = player.free_since + PAIRED_WITHIN_SECONDS
        over = [game for game in reversed(room.games_of[number]) if game != current]
        line, shows = self._lines.get(number), not room.choices.hides_rankings
        return {
            "tag": self.tag_for(number),
            "room": self.state(now),
            "you": self._listed(number),
            "waiting_for": waiting_for,
            "paired_in": self._until(due_at, now) if is_promised else None,
            "tickets": tickets,
            "table": self._match(current) if current else None,
            "history": [self._match(game) for game in over[:MATCHES_FOR_A_PLAYER]],
            "points": line["points"] if line else 0,
            "played": line["played"] if line else 0,
            "place": line["place"] if line and shows else None,
            "standings": self.standings[:LINES_FOR_A_PLAYER] if shows else None,
            "podium": self._podium if shows else None,
            "fun": player.fun,
            "clear": player.clear,
        }

    def tag_for(self, player: int | None) -> str:
        """Differs when that player, or with None anybody else, has to be told at once."""
        return _digest(self.concerns_of(player)) if player else self._tag

    def concerns_of(self, number: int) -> tuple[object, ...]:
        """This leaves out the others, so that somebody who joins does not wake 199."""
        room = self.room
        if number not in room.players:  # the database has gone back to an earlier copy
            return ()
        games = [room.games[game] for game in room.games_of[number][-2:]]
        podium = None if room.choices.hides_rankings else self._podium
        shared = room.choices, room.phase, room.round, room.is_paused, podium
        return room.players[number], self._wait_of(number), games, shared

    @cached_property
    def _tag(self) -> str:
        return _digest((self.revision, self.deletes_at, self.scores))

    @cached_property
    def standings(self) -> list[RoomPlace]:
        players = self.room.players
        listed = [number for number, player in players.items() if not player.is_removed]
        return [
            {
                "place": line.place,
                "player": line.player,
                "name": players[line.player].name,
                "is_bot": players[line.player].is_bot,
                "points": line.points,
                "played": line.played,
                "rivals_points": line.rivals_points,
                "beaten_points": line.beaten_points,
            }
            for line in standings(listed, self.room.games.values())
        ]

    def every_match(self) -> list[RoomMatch]:
        return [self._match(number, is_organiser=True) for number in self.room.games]

    def _match(self, number: int, is_organiser: bool = False) -> RoomMatch:
        game = self.room.games[number]
        return {
            "number": number,
            "round": game.round,
            "table": game.table,
            "sides": {"A": self._side(game.a, is_organiser), "B": self._side(game.b, is_organiser)},
            "match": game.match_id,
            "counts": game.counts,
            "decided": game.decided,
            "winner": game.winner,
        }

    def _report(self, now: float, is_organiser: bool) -> RoomReport:
        room = self.room
        shows = is_organiser or not room.choices.hides_rankings
        listed = (n for n, player in room.players.items() if is_organiser or not player.is_removed)
        return {
            "tag": self._tag,
            "room": self.state(now),
            "waiting_for": self._wait,
            "players": [*map(self._listed, listed)],
            "tables": self._tables(is_organiser),
            "standings": self.standings if shows else None,
            "podium": self._podium if shows else None,
        }

    def _tables(self, is_organiser: bool) -> list[RoomMatch]:
        room = self.room
        latest = (number for number, game in room.games.items() if game.round == room.round)
        tables = [
            self._match(n, is_organiser) for n in (room.in_play if room.is_continuous else latest)
        ]
        for table in tables:
            if score := self.scores.get(table["number"]):
                table["score"] = score
        return sorted(tables, key=lambda table: table["table"])

    def _side(self, number: int, is_organiser: bool) -> RoomSide:
        if number == COMPUTER:
            return {"player": None, "name": "", "is_bot": False}
        player = self.room.players[number]
        name = player.name if is_organiser or not player.is_removed else ""
        return {"player": number, "name": name, "is_bot": player.is_bot}

    def _listed(self, number: int) -> RoomPlayer:
        player = self.room.players[number]
        listed: RoomPlayer = {
            "player": number,
            "name": player.name,
            "is_bot": player.is_bot,
            "has_device": player.has_device,
            "status": "playing" if number in self.room.busy else "waiting",
        }
        if not player.is_in:
            listed["status"] = "removed" if player.is_removed else "away"
        return listed

    @cached_property
    def _wait(self) -> RoomWait:
        room = self.room
        if room.phase == "ended":
            return "nothing"
        if room.phase == "lobby":
            return "players" if len(room.present) < 2 else "start"
        if room.is_paused:
            return "resume"
        if room.in_play:
            on_devices = any(game.match_id for game in room.in_play.values())
            return "matches" if on_devices else "results"
        if len(room.present) < 2:
            return "players"
        return "matches" if room.is_continuous else "next_round"

    def _wait_of(self, number: int) -> PlayerWait:
        room, player = self.room, self.room.players[number]
        if player.is_removed:
            return "readmission"
        if room.phase == "ended":
            return "nothing"
        if player.is_away:
            return "return"
        if room.phase == "lobby":
            return "start"
        if room.is_paused:
            return "resume"
        if game := room.busy.get(number):
            return "match" if room.games[game].match_id else "cards"
        if room.phase == "finishing" or (room.in_play and not room.is_continuous):
            return "others"
        return "rival" if room.is_continuous or len(room.present) < 2 else "next_round"

    @cached_property
    def _lines(self) -> dict[int, RoomPlace]:
        return {line["player"]: line for line in self.standings}

    @cached_property
    def _podium(self) -> list[RoomPlace] | None:
        if self.room.phase != "ended":
            return None
        return [one for one in self.standings if one["place"] <= PODIUM_PLACES and one["points"]]

    @cached_property
    def _rounds(self) -> int | None:
        return None if self.room.is_continuous else rounds_in(self.room)

    @cached_property
    def _preset(self) -> str | None:
        return preset_of(read_rules(self.room.choices.rules))

    def _until(self, time: float, now: float) -> float:
        return round(max(0, time - self.room.time_at(now)), 1)


def opinions_of(players: Collection[Player]) -> RoomOpinions:
    def counted(answers: Iterable[Opinion | None]) -> OpinionCounts:
        counts = Counter(answers)
        return {"yes": counts["yes"], "partly": counts["partly"], "no": counts["no"]}

    kept = [player for player in players if not player.is_removed]
    return {"fun": counted(one.fun for one in kept), "clear": counted(one.clear for one in kept)}


def _digest(values: object) -> str:
    return blake2s(repr(values).encode(), digest_size=8).hexdigest()
