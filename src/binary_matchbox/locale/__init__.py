"""Every sentence that the product says, in English and Spanish.

Each part of the product has a folder here. Its `.po` files are the source, and
`scripts/build_catalogue.py` turns them into the JSON that is read.
"""

import json
import os
from collections.abc import Iterable, Mapping
from functools import cache
from locale import getlocale
from pathlib import Path
from typing import Literal, TypeAlias, get_args

Language: TypeAlias = Literal["en", "es"]
LANGUAGES: tuple[str, ...] = get_args(Language)

Catalogue: TypeAlias = Mapping[str, str | list[str]]
"""Templates by message id. One that depends on a count is a list: singular, then plural."""

_NEVER_IN_A_BROWSER = ("kit", "lab", "research")


@cache
def catalogue(language: str) -> Catalogue:
    return _read(language, without=())


@cache
def browser_catalogue(language: str) -> Catalogue:
    return _read(language, without=_NEVER_IN_A_BROWSER)


def _read(language: str, without: tuple[str, ...]) -> Catalogue:
    files = sorted(Path(__file__).parent.glob(f"*/{language}.json"))
    parts = (json.loads(file.read_bytes()) for file in files if file.parent.name not in without)
    return {code: template for part in parts for code, template in part.items()}


def translate(language: str, message: str, /, **params: object) -> str:
    """The message with its parameters filled in. One named `count` chooses the plural."""
    template = catalogue(language)[message]
    if isinstance(template, list):
        template = template[params["count"] != 1]
    return template.format_map(params)


class Message:
    """Something to say, not yet in any language: an id in the catalogue, and its parameters."""

    def __init__(self, code: str, /, **params: object) -> None:
        self.code = code
        self.params = params

    def __str__(self) -> str:
        return translate("en", self.code, **self.params)


def preferred_language(names: Iterable[str]) -> str:
    """The first of these locales or language tags that we speak, or English."""
    codes = (name.strip().lower().replace("spanish", "es")[:2] for name in names)
    return next((code for code in codes if code in LANGUAGES), "en")


def system_language() -> str:
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of those variables, and names its locales like "Spanish_Spain".
    preferred = next(filter(None, settings), None) or getlocale()[0] or ""
    return preferred_language(preferred.split(":"))
