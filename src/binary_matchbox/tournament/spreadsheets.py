"""A room's results as CSV."""

from collections.abc import Iterable, Sequence

from binary_matchbox.locale import translate
from binary_matchbox.protocol.rooms import RoomReadings, RoomSide
from binary_matchbox.spreadsheets import as_text, csv_file

from .reports import Reports


def standings_csv(reports: Reports, readings: RoomReadings, language: str, separator: str) -> bytes:
    readers = {one["player"]: (one["asked"], one["right"]) for one in readings["readers"]}
    has_readings = any(asked for asked, _ in readers.values())
    columns = ["place", "name", "bot", "points", "played", "rivals_points", "beaten_points"]
    rows = (
        (
            line["place"],
            as_text(line["name"]),
            translate(language, "room.csv.yes") if line["is_bot"] else "",
            line["points"],
            line["played"],
            line["rivals_points"],
            line["beaten_points"],
            *(readers.get(line["player"], ("", "")) if has_readings else ()),
        )
        for line in reports.standings
    )
    return _written(columns + ["asked", "right"] * has_readings, rows, language, separator)


def matches_csv(reports: Reports, language: str, separator: str) -> bytes:
    def named(side: RoomSide) -> str:
        return as_text(side["name"]) if side["player"] else translate(language, "room.csv.computer")

    rows = (
        (
            match["number"],
            match["round"] or "",
            match["table"],
            named(match["sides"]["A"]),
            named(match["sides"]["B"]),
            named(match["sides"][match["winner"]]) if match["winner"] else "",
            translate(language, f"room.csv.{match['decided'] or 'in_play'}_match"),
            translate(language, "room.csv.yes" if match["counts"] else "room.csv.no"),
        )
        for match in reports.every_match()
    )
    columns = ["match", "round", "table", "a", "b", "winner", "decided", "counts"]
    return _written(columns, rows, language, separator)


def _written(
    columns: list[str], rows: Iterable[Sequence[object]], language: str, separator: str
) -> bytes:
    heading = [translate(language, f"room.csv.{column}") for column in columns]
    return csv_file([heading, *rows], separator)
