"""What a room does by itself: it pairs those who are due, takes results, and ends."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from itertools import count
from math import ceil

from binary_matchbox.protocol import SeatName
from binary_matchbox.protocol.rooms import Decision
from binary_matchbox.rules.luck import Luck, Seeded

from .pairing import COMPUTER, Entrant, Pairs, everyone, swiss
from .room import Game, Room
from .standings import standings

BREAK_SECONDS = 15
REST_SECONDS = 6  # to see the result, before a continuous room pairs somebody again
PATIENCE_SECONDS = 16  # which leaves time to notice, pair and tell within the next
PAIRED_WITHIN_SECONDS = 20
MOST_GAMES = 2000  # 200 players, for 20 rounds


def decided(room: Room, number: int, how: Decision, winner: SeatName | None, now: float) -> Room:
    """With a game's result, which sets its players free if it was in play."""
    game = room.games[number]
    for player in () if game.decided else game.people:
        room = room.with_player(player, room.players[player]._replace(free_since=room.time_at(now)))
    return room.with_game(number, game._replace(decided=how, winner=winner))


def sent_away(room: Room, game: Game, seats: Collection[SeatName]) -> Room:
    """Those who are not at their match are paired no more, until they say that they are back."""
    for player in game.people:
        if game.seat_of(player) in seats:
            room = room.with_player(player, room.players[player]._replace(is_away=True))
    return room


def last_one_in(room: Room, game: Game) -> SeatName | None:
    """The seat whose rival has gone, if just one has."""
    a, b = (player == COMPUTER or room.players[player].is_in for player in (game.a, game.b))
    return None if a == b else "A" if a else "B"


def is_deserted(room: Room, game: Game) -> bool:
    return not all(room.players[player].is_in for player in game.people)


def seconds_left(room: Room, now: float) -> float:
    """Of a continuous room's time."""
    if room.phase not in ("lobby", "playing"):
        return 0
    used = room.time_at(now) - room.started_at if room.phase == "playing" else 0
    return max(0, 60 * room.choices.minutes - used)


def rounds_in(room: Room) -> int:
    """How many there will be, if nobody comes or goes."""
    if room.phase in ("finishing", "ended"):
        return room.round
    if room.choices.format == "swiss":
        return room.choices.rounds
    to_meet = _to_meet(room, set(room.present))
    if not any(to_meet):
        return room.round
    return room.round + max(*to_meet, ceil(sum(to_meet) / 2 / (len(to_meet) // 2)))


def advanced(room: Room, now: float) -> Room:
    """The room once it has seen what time it is, and which games are over."""
    for number, game in room.in_play.items():
        if not game.match_id and is_deserted(room, game):
            room = decided(room, number, "forfeit", last_one_in(room, game), now)
    if room.phase == "playing" and _is_time_to_finish(room, now):
        room = replace(room, phase="finishing")
    if room.phase == "finishing" and not room.in_play:
        return replace(room, phase="ended", next_round_at=None, paused_since=None)
    is_between_rounds = room.phase == "playing" and not room.is_continuous and not room.in_play
    if is_between_rounds and room.next_round_at is None:
        return replace(room, next_round_at=room.time_at(now) + BREAK_SECONDS)
    return room


def _is_time_to_finish(room: Room, now: float) -> bool:
    if len(room.games) >= MOST_GAMES:
        return True
    if room.is_continuous:
        return not seconds_left(room, now)
    if room.in_play or room.round < max(1, rounds_in(room)):
        return False
    # If the network has failed, and all but one are marked as away, they are waited for.
    listed = {number for number, player in room.players.items() if not player.is_removed}
    return (
        room.choices.format == "swiss" or len(room.present) > 1 or not any(_to_meet(room, listed))
    )


def _to_meet(room: Room, players: set[int]) -> list[int]:
    """How many of the others each has yet to meet."""
    return [len(players - {player, *room.rivals_of(player)}) for player in players]


def pairing_due(room: Room, now: float) -> Callable[[], Pairs] | None:
    """The work of pairing, if it is time for that. It can be sent to another process."""
    time = room.time_at(now)
    if room.phase != "playing" or room.is_paused:
        return None
    if room.is_continuous:
        free = [player for player in room.present if player not in room.busy]
        is_due = any(not _can_wait(room, player, time) for player in free)
        rested = [player for player in free if _has_rested(room, player, time)]
        return partial(swiss, _entrants(room, free, time)) if is_due or len(rested) > 1 else None
    if room.next_round_at is None or time < room.next_round_at or len(room.present) < 2:
        return None
    entrants = _entrants(room, room.present, time)
    if room.choices.format == "everyone":
        return partial(everyone, sorted(entrants), room.round)
    return partial(swiss, entrants)


def paired(room: Room, pairs: Pairs, now: float, new_id: Callable[[], str]) -> Room:
    """With a game for each pair that is to start now. Those on devices get a match's id."""
    if room.is_continuous:
        pairs = [pair for pair in pairs if _starts_now(room, *pair, room.time_at(now))]
    elif pairs:
        room = replace(room, round=room.round + 1, next_round_at=None)
    taken = {game.table for game in room.in_play.values()}
    tables = (table for table in count(1) if table not in taken)
    games = dict(room.games)
    # By number, so that nobody's table tells their rank.
    for a, b in sorted(pairs, key=lambda pair: (COMPUTER in pair, min(set(pair) - {COMPUTER}))):
        a, b = (a, b) if b == COMPUTER else sorted((a, b))
        counts = b != COMPUTER or room.choices.format != "everyone"
        game = Game(room.round, next(tables), a, b, counts=counts)
        if all(room.players[player].has_device for player in game.people):
            game = game._replace(match_id=new_id(), is_watched=True)
        elif b == COMPUTER:
            game = game._replace(decided="bye", winner="A" if counts else None)
        games[len(games) + 1] = game
    return replace(room, games=games) if pairs else room


def _entrants(room: Room, players: list[int], time: float) -> list[Entrant]:
    """In an order drawn by lot, which is the same in any process."""
    points = {line.player: line.points for line in standings(players, room.games.values())}
    return [
        Entrant(
            player,
            points[player],
            room.rivals_of(player),
            was_absent=len(room.games_of[player]) < room.round,
            has_device=room.players[player].has_device,
            can_wait=room.is_continuous and _waits_if_odd(room, player, time),
        )
        for player in Luck(Seeded(f"{room.id}/{len(room.games)}")).drawn(players)
    ]


def _has_rested(room: Room, player: int, time: float) -> bool:
    return not room.games_of[player] or time >= room.players[player].free_since + REST_SECONDS


def _can_wait(room: Room, player: int, time: float) -> bool:
    """For a new rival. There is no point in that unless somebody is playing or resting."""
    is_resting = bool(room.games) and time < room.last_freed_at + REST_SECONDS
    if not (room.in_play or is_resting):
        return False
    return time < room.players[player].free_since + PATIENCE_SECONDS


def _waits_if_odd(room: Room, player: int, time: float) -> bool:
    return _can_wait(room, player, time) or not room.players[player].has_device


def _starts_now(room: Room, one: int, other: int, time: float) -> bool:
    if other == COMPUTER:
        return not _waits_if_odd(room, one, time)
    if not (_can_wait(room, one, time) and _can_wait(room, other, time)):
        return True
    is_new = other not in room.rivals_of(one)
    return is_new and _has_rested(room, one, time) and _has_rested(room, other, time)
