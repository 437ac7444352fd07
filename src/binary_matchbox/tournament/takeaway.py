"""A room's matches as a folder of records, which `replay`, `review` and `playtest` can read."""

import io
import json
from collections.abc import Mapping
from contextlib import suppress
from zipfile import ZIP_DEFLATED, ZipFile

from binary_matchbox.records import write_record
from binary_matchbox.table import SaveError, loads

from .reports import opinions_of
from .room import Room

OPINIONS_FILE = "opinions.json"


def opinions_file(room: Room) -> str:
    return json.dumps({"rules": room.choices.rules, **opinions_of(room.players.values())})


def records_zip(room: Room, saves: Mapping[str, str]) -> bytes:
    """`saves` are by match id. Each file has its match's number, as the CSV of results does."""
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for number, game in room.games.items():
            with suppress(SaveError):
                if game.match_id and game.match_id in saves:
                    record = loads(saves[game.match_id]).public_record
                    archive.writestr(f"{room.code}/{number:04}.txt", write_record(record))
        if room.choices.asks_opinions:
            archive.writestr(f"{room.code}/{OPINIONS_FILE}", opinions_file(room))
    return file.getvalue()
