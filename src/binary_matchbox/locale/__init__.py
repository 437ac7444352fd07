"""Every sentence that the product says, in English and Spanish.

The `.po` files are the source. `scripts/build_catalogue.py` turns them into the JSON read here.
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


@cache
def catalogue(language: str) -> Mapping[str, str | list[str]]:
    """Templates by message id. One that depends on a count is a list: singular, then plural."""
    templates: dict[str, str | list[str]] = json.loads(
        Path(__file__).with_name(f"{language}.json").read_bytes()
    )
    return templates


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
