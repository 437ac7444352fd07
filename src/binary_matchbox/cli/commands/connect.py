"""`connect`: seats a bot or a level at an invitation, or in a room."""

import json
import secrets
from contextlib import AbstractContextManager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from binary_matchbox.bots.bot import Bot
from binary_matchbox.bots.online.addresses import Address, read_address
from binary_matchbox.bots.player import SECONDS_TO_MOVE
from binary_matchbox.cli.entrants import MoveTime, bot_player, entrant_named, playing
from binary_matchbox.cli.folders import check_writable, data_folder, save
from binary_matchbox.cli.screen import Screen
from binary_matchbox.locale import Message
from binary_matchbox.players import Level, Player
from binary_matchbox.records import read_rules
from binary_matchbox.records.record import LONGEST_NAME
from binary_matchbox.rules import HouseRules, MatchboxError

DEFAULT_PACE, SLOWEST_PACE = 0.5, 10


def connect(
    context: typer.Context,
    player_name: Annotated[str, typer.Argument(metavar="PLAYER", help="cli.player")],
    link: Annotated[str, typer.Argument(metavar="LINK", help="cli.connect.link")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="cli.connect.name")
    ] = None,
    once: Annotated[bool, typer.Option("--once", help="cli.connect.once")] = False,
    pace: Annotated[
        float, typer.Option(min=0, max=SLOWEST_PACE, metavar="SECONDS", help="cli.connect.pace")
    ] = DEFAULT_PACE,
    passcode: Annotated[
        str | None, typer.Option(metavar="CODE", help="cli.connect.passcode")
    ] = None,
    seconds: MoveTime = SECONDS_TO_MOVE,
) -> None:
    # Imported here, since the other commands would start later for them.
    from binary_matchbox.bots.online import visits  # noqa: PLC0415
    from binary_matchbox.bots.online.api import Api  # noqa: PLC0415
    from binary_matchbox.bots.online.match import Guest  # noqa: PLC0415

    screen: Screen = context.obj
    if "#/" in player_name and "#/" not in link:
        player_name, link = link, player_name
    entrant, address = entrant_named(player_name), read_address(link)
    if passcode and not address.is_room:
        raise MatchboxError("connect.passcode_needs_room")
    seat = KeptSeat(address, entrant, name)

    def tell(message: Message) -> None:
        screen.console.print(screen.tell(message), soft_wrap=True)

    def player_for(rules: HouseRules) -> AbstractContextManager[Player]:
        # Each match loads a bot afresh, so that a rematch plays what has been edited since.
        if isinstance(entrant, Bot):
            return bot_player(screen, entrant, seconds)
        return playing(screen, entrant, rules)

    api = Api(address.server, screen.language, tell, is_known=seat.was_kept)
    guest = Guest(api, name or _name_of(screen, entrant), player_for, pace)
    try:
        room = visits.find_room(api, address.name) if address.is_room else None
        rules = room["rules"] if room else visits.rules_of_invitation(api, address.name)
        with playing(screen, entrant, read_rules(rules)):
            seat.keep()  # now that it is known to be able to play
        if room:
            ticket = visits.enter_room(guest, room["id"], seat.key, passcode or seat.passcode)
            seat.keep(passcode)
            visits.play_room(guest, ticket)
        else:
            visits.play_invitation(guest, address.name, seat.key, once)
    except KeyboardInterrupt:
        screen.show()
        tell(Message("connect.left"))


def _name_of(screen: Screen, entrant: Level | Bot) -> str:
    name = entrant.short_name if isinstance(entrant, Bot) else screen.words(f"rival.{entrant}")
    return name[:LONGEST_NAME]


class KeptSeat:
    """This keeps the secret with which the same command gets the same seat again."""

    def __init__(self, address: Address, entrant: Level | Bot, name: str | None) -> None:
        who = entrant if isinstance(entrant, Level) else (entrant.folder, entrant.command[-1])
        # Without the port, which `serve` may have to change.
        which = urlsplit(address.server).hostname, address.name.upper(), who, name
        digest = sha256(json.dumps(which, default=str).encode()).hexdigest()
        self._file: Path = data_folder() / "seats" / f"{digest[:32]}.json"
        self.key, self.passcode, self.was_kept = secrets.token_hex(16), None, False
        with suppress(OSError, ValueError, LookupError, TypeError):
            kept = json.loads(self._file.read_bytes())
            self.key, self.passcode, self.was_kept = kept["key"], kept["passcode"], True

    def keep(self, passcode: str | None = None) -> None:
        check_writable(self._file, ".json", "file.unwritable")
        self._file.parent.chmod(0o700)
        kept = {"key": self.key, "passcode": passcode or self.passcode}
        save(self._file, json.dumps(kept).encode())
