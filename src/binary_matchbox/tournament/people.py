"""Coming into a room and going. Each of these changes nothing if it has been done already."""

from dataclasses import replace

from binary_matchbox.protocol.rooms import MOST_PLAYERS, PlayerChange, PlayerRequest
from binary_matchbox.records.characters import fold
from binary_matchbox.records.record import tidy_name
from binary_matchbox.rules import MatchboxError

from .room import Pass, Player, Room

MOST_IN_EVERYONE = 16
MOST_EVER = 2 * MOST_PLAYERS  # with those who were removed
MOST_DEVICES = 5
PASSCODE_SECONDS = 600


def joined(room: Room, player: Player, now: float) -> Room:
    """The organiser can add somebody with no device even to a room that is locked."""
    if player.token_hash in room.by_token_hash:
        return room
    if room.phase in ("finishing", "ended"):
        raise MatchboxError("room.ended")
    if room.choices.is_locked and player.has_device:
        raise MatchboxError("room.locked")
    number, name = len(room.players) + 1, _free_name(room, player.name)
    if number > MOST_EVER:
        raise MatchboxError("room.full", most=MOST_EVER)
    return _checked(
        room.with_player(number, player._replace(name=name, free_since=room.time_at(now)))
    )


def changed(room: Room, number: int, change: PlayerChange, now: float) -> Room:
    if number not in room.players:
        raise MatchboxError("room.no_player")
    old = room.players[number]
    new = old._replace(
        name=_free_name(room, change["name"], number) if "name" in change else old.name,
        is_away=change.get("is_away", old.is_away),
        is_removed=change.get("is_removed", old.is_removed),
    )
    if new.is_in and not old.is_in:
        new = new._replace(free_since=room.time_at(now))
    room = _checked(room.with_player(number, new))
    return room if new.name == old.name else _with_matches_watched(room, number)


def with_own_word(room: Room, number: int, said: PlayerRequest, now: float) -> Room:
    """With what a player says of themselves."""
    if room.players[number].is_removed:
        raise MatchboxError("room.removed")
    if ("fun" in said or "clear" in said) and not room.choices.asks_opinions:
        raise MatchboxError("room.not_asked")
    if "is_away" in said:
        room = changed(room, number, {"is_away": said["is_away"]}, now)
    player = room.players[number]
    fun, clear = said.get("fun", player.fun), said.get("clear", player.clear)
    return room.with_player(number, player._replace(fun=fun, clear=clear))


def passcode_for(room: Room, player: int | None, now: float) -> str | None:
    return next((one.code for one in room.passes if one.player == player and now < one.until), None)


def with_pass(room: Room, player: int | None, code: str, now: float) -> Room:
    if player is not None and player not in room.players:
        raise MatchboxError("room.no_player")
    others = (one for one in room.passes if one.player != player and now < one.until)
    return replace(room, passes=(*others, Pass(code, player, now + PASSCODE_SECONDS)))


def entered(room: Room, code: str, token_hash: str, now: float) -> Room:
    """A player's new device takes the place of the old. The organiser's is one more."""
    if token_hash in room.by_token_hash or token_hash in room.organisers:
        return room
    used = next((one for one in room.passes if one.code == code and now < one.until), None)
    if used is None:
        raise MatchboxError("room.bad_passcode")
    room = replace(room, passes=tuple(one for one in room.passes if one != used))
    if used.player is None:
        return replace(room, organisers=(*room.organisers, token_hash)[-MOST_DEVICES:])
    player = room.players[used.player]._replace(token_hash=token_hash, has_device=True)
    back: PlayerChange = {"is_away": False, "is_removed": False}
    room = _with_matches_watched(room.with_player(used.player, player), used.player)
    return changed(room, used.player, back, now)


def _with_matches_watched(room: Room, player: int) -> Room:
    for number in room.games_of[player]:
        if room.games[number].match_id:
            room = room.with_game(number, room.games[number]._replace(is_watched=True))
    return room


def _checked(room: Room) -> Room:
    is_small = room.choices.format == "everyone" and room.phase != "lobby"
    most = MOST_IN_EVERYONE if is_small else MOST_PLAYERS
    players = [player for player in room.players.values() if not player.is_removed]
    if len(players) > most:
        raise MatchboxError("room.full", most=most)
    if any(one.is_bot for one in players) and not all(one.has_device for one in players):
        raise MatchboxError("room.bots_and_cards")
    return room


def _free_name(room: Room, typed: str, owner: int | None = None) -> str:
    """Names that differ only in case or accents would be taken for each other."""
    if not (name := tidy_name(typed)):
        raise MatchboxError("room.no_name")
    others = (player.name for number, player in room.players.items() if number != owner)
    if fold(name) in map(fold, others):
        raise MatchboxError("room.name_taken", name=name)
    return name
