"""A room's results as CSV, which a spreadsheet opens with its columns, accents and names whole."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from binary_matchbox.locale import translate
from binary_matchbox.protocol.rooms import RoomReadings, RoomSide

from .reports import Reports

SEPARATORS = {"en": ",", "es": ";"}  # a spreadsheet with decimal commas expects semicolons

_TRUTHS = ("true", "false", "verdadero", "falso")
_LIKE_A_DATE = re.compile(
    r"(jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sep|oct|nov|dec|dic)[a-z]*[\s./-]*\d", re.I
)
_FORMULA_AFTER_A_SEPARATOR = re.compile(r"""(?<=[,;])(?=[\s"]*[=+@-])""")


def as_text(name: str) -> str:
    """With an apostrophe wherever a spreadsheet would see a formula, a number or a date.

    >>> [as_text(name) for name in ("Mar", "=1+1", "007", "Mar 3", "a;=1")]
    ['Mar', "'=1+1", "'007", "'Mar 3", "a;'=1"]
    """
    is_plain = name[:1].isalpha() and name.lower() not in _TRUTHS and not _LIKE_A_DATE.match(name)
    # A spreadsheet that expects the other separator would start a cell there.
    name = _FORMULA_AFTER_A_SEPARATOR.sub("'", name)
    return name if is_plain else f"'{name}"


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
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(translate(language, f"room.csv.{column}") for column in columns)
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
