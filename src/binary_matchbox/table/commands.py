"""What a seat may ask of its table."""

from binary_matchbox.players import Player
from binary_matchbox.records import read_move
from binary_matchbox.rules import MatchboxError, Seat

from .table import Table


class StaleError(MatchboxError):
    """The command answers a state that the match has since left."""

    def __init__(self) -> None:
        super().__init__("table.stale")


def obey(table: Table, seat: Seat, command: str, version: int, player: Player | None) -> Table:
    """The table after a move, `next_round`, `help` or `resign`, and after the computer's reply.

    `version` is the one that the sender saw, so a command that arrives twice acts once.
    """
    if version != table.version:
        raise StaleError
    if command == "resign":
        return table.resign(seat)
    if command == "help":
        return table.with_help(seat)
    table = table.next_round() if command == "next_round" else table.play(seat, read_move(command))
    return let_computer_move(table, player)


def let_computer_move(table: Table, player: Player | None) -> Table:
    while player and table.computer and table.match.to_move is table.computer.seat:
        table = table.play_computer(player)
    return table
