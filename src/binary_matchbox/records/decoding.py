"""From a file's bytes to lines of text, however it was saved."""

import codecs
import re
from typing import NamedTuple

from .characters import visible
from .errors import UnreadableError

MAX_BYTES = 1_000_000

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_DOCUMENTS = ("{\\rtf", "%PDF")


class Line(NamedTuple):
    number: int
    text: str


def lines_of(source: str | bytes) -> list[Line]:
    """The lines that are not blank, with single spaces and nothing invisible."""
    if len(source) > MAX_BYTES:
        raise UnreadableError("record.too_big")
    text = visible(source if isinstance(source, str) else decode(source))
    if "\0" in text or text.startswith(_DOCUMENTS):
        raise UnreadableError("record.not_text")
    # A word processor's soft break ends a line too, but editors do not count it.
    return [
        Line(number, " ".join(words))
        for number, counted in enumerate(re.split(r"\r\n?|\n", text), 1)
        for line in re.split("[\v\f\x85\u2028\u2029]", counted)
        if (words := line.split())
    ]


def decode(data: bytes) -> str:
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise UnreadableError("record.not_text")


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    # In UTF-16 without a mark, half of every Latin letter is a zero byte.
    for encoding, halves in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if halves.count(0) > len(halves) / 2:
            return [encoding]
    return ["utf-8", "windows-1252"]
