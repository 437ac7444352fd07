"""Every sentence that the product says, in English and Spanish.

Each part of the product has a folder here. Its `.po` files are the source, and
`scripts/build_catalogue.py` turns them into the JSON that is read.
"""

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from locale import LC_CTYPE, setlocale
from pathlib import Path
from typing import Literal, TypeAlias, get_args

Language: TypeAlias = Literal["en", "es"]
LANGUAGES: tuple[str, ...] = get_args(Language)

Catalogue: TypeAlias = Mapping[str, str | list[str]]
"""Templates by message id. One that depends on a count is a list: singular, then plural."""

_NEVER_IN_A_BROWSER = ("bots", "install", "kit", "lab", "playtest", "research")
_ONLINE = ("clocks", "profiles", "ratings", "room_screens", "rooms")
_LOCALE_NAMES = {"english": "en", "spanish": "es"}  # as Windows has them
_LONGEST_HEADER = 1000
_WEIGHTED_RANGE = re.compile(
    r"(?P<range>\*|[a-z]{1,8}([-_][a-z0-9]{1,8})*)"
    r"(\s*;\s*q=(?P<weight>0(\.[0-9]{0,3})?|1(\.0{0,3})?))?"
)


@cache
def catalogue(language: str) -> Catalogue:
    return _read(language, lambda _: True)


@cache
def browser_catalogue(language: str, online: bool = False) -> Catalogue:
    """The words that Home waits for, or the further ones of the screens that need a server."""
    words = _read(
        language, lambda part: part not in _NEVER_IN_A_BROWSER and (part in _ONLINE) is online
    )
    return {code: template for code, template in words.items() if not code.startswith("cli.")}


def _read(language: str, is_wanted: Callable[[str], bool]) -> Catalogue:
    files = sorted(Path(__file__).parent.glob(f"*/{language}.json"))
    parts = (json.loads(file.read_bytes()) for file in files if is_wanted(file.parent.name))
    return {code: template for part in parts for code, template in part.items()}


def translate(language: str, message: str, /, **params: object) -> str:
    """The message with its parameters filled in. One named `count` chooses the plural."""
    template = catalogue(language)[message]
    if isinstance(template, list):
        template = template[params["count"] != 1]
    return template.format_map(params)


class Message:
    """A message is something to say, in no language yet: a catalogue id and its parameters."""

    def __init__(self, code: str, /, **params: object) -> None:
        self.code = code
        self.params = params

    def __str__(self) -> str:
        return translate("en", self.code, **self.params)


def preferred_language(names: Iterable[str]) -> str:
    """The first of these locales or language tags that we speak, or English."""
    return next(filter(None, map(_language_of, names)), "en")


def system_language() -> str:
    """As gettext chooses: the list in LANGUAGE and then the locale, unless that is plain C."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next(filter(None, settings), None)
    if chosen in ("C", "POSIX"):
        return "en"
    # Windows sets none of those variables. With no second argument, `setlocale` only reads.
    names = [*os.environ.get("LANGUAGE", "").split(":"), chosen or setlocale(LC_CTYPE)]
    return preferred_language(names)


def accepted_language(header: str) -> str:
    """The language that an Accept-Language header likes best (RFC 9110, section 12.5.4).

    >>> accepted_language("ca, en;q=0.5, es-MX;q=0.8"), accepted_language("es;q=0, en")
    ('es', 'en')
    """
    ranges = _weighted_ranges(header)
    refused = {name for name, weight in ranges if not weight}
    named = {_language_of(name) for name, weight in ranges if weight}
    allowed = [language for language in LANGUAGES if language not in refused]
    others = [language for language in allowed if language not in named]
    # The sort is stable, so equals stay in the header's order.
    for name, weight in sorted(ranges, key=lambda range: (-range[1], range[0] == "*")):
        for language in others if name == "*" else [_language_of(name)]:
            if weight and language in allowed:
                return language
    return preferred_language(allowed)


def _weighted_ranges(header: str) -> list[tuple[str, float]]:
    """Malformed parts are left out, and so is the end of an overlong header."""
    parts = header[:_LONGEST_HEADER].lower().split(",")
    if len(header) > _LONGEST_HEADER:
        parts.pop()  # it may have lost its weight
    matches = filter(None, (_WEIGHTED_RANGE.fullmatch(part.strip()) for part in parts))
    return [(match["range"], float(match["weight"] or 1)) for match in matches]


def _language_of(name: str) -> str | None:
    """Reads `es-419`, `es_ES.UTF-8@euro` and `Spanish_Spain.1252` alike."""
    first_word = re.split(r"[-_.@ ]", name.strip().lower(), maxsplit=1)[0]
    return first_word if first_word in LANGUAGES else _LOCALE_NAMES.get(first_word)
