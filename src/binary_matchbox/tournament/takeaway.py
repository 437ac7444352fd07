"""A room's matches as a folder of records, which `replay`, `review` and `playtest` can read."""

import io
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from zipfile import ZIP_DEFLATED, ZipFile

from binary_matchbox.records import write_record
from binary_matchbox.rules import Seat
from binary_matchbox.table import SaveError, Table, loads
from binary_matchbox.wording import Wording

from .reports import opinions_of
from .room import Room

OPINIONS_FILE = "opinions.json"


def name_of_program(table: Table, seat: Seat) -> str | None:
    """What a record calls the computer or a bot, by which `playtest` tells it from a person."""
    if table.computer and table.computer.seat is seat:
        return Wording("en").words("game.computer_at", level=table.computer.level)
    if seat in table.bots:
        return Wording("en").words("game.computer_at", level=table.names[seat] or "bot")
    return None


def opinions_file(room: Room) -> str:
    return json.dumps({"rules": room.choices.rules, **opinions_of(room.players.values())})


def records_zip(room: Room, saves: Mapping[str, str]) -> bytes:
    """`saves` are by match id. Each file has its match's number, as the CSV of results does."""
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for number, game in room.games.items():
            with suppress(SaveError):
                if game.match_id and game.match_id in saves:
                    table = loads(saves[game.match_id])
                    a, b = (name_of_program(table, seat) or table.names[seat] for seat in Seat)
                    record = replace(table.public_record, names=(a, b))
                    archive.writestr(f"{room.code}/{number:04}.txt", write_record(record))
        if room.choices.asks_opinions:
            archive.writestr(f"{room.code}/{OPINIONS_FILE}", opinions_file(room))
    return file.getvalue()
