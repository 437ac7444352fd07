"""Writes CSV that a spreadsheet opens with its columns, accents and names whole."""

import csv
import io
import re
from collections.abc import Iterable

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


def csv_file(rows: Iterable[Iterable[object]], separator: str) -> bytes:
    """Pass whatever a user has written through `as_text` first."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
