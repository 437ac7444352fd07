"""Hands the facts to Typst, and collects the files."""

import json
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path

from binary_matchbox.locale import catalogue
from binary_matchbox.rules import Row
from binary_matchbox.table.frames import scored
from binary_matchbox.table.teaching import pictures

from .deck import deck, sheets
from .dimensions import BLEED, CARD, MATCHBOX_DEPTH, Box
from .examples import example_turns, helper_moves, restrictions
from .options import Options
from .sample_play import example_round
from .score_tables import score_tables
from .sentences import sentences
from .typesetter import typesetter
from .worksheets import worksheets

DOCUMENTS = (
    "cards", "box", "rules", "leaflet", "strip", "scores", "lesson", "worksheets", "answers",
)  # fmt: skip

_PIXELS_AN_INCH = 254  # ten to the millimetre, so that each card of the sheet starts on a pixel
_TEMPLATES = Path(__file__).parent / "templates"


def make_kit(options: Options) -> dict[str, bytes]:
    """Every file, by its name. The same options always give the same bytes."""
    return make_documents(options) | make_images(options)


def make_documents(options: Options) -> dict[str, bytes]:
    return {f"{name}.pdf": make_document(name, options) for name in DOCUMENTS}


def make_document(name: str, options: Options) -> bytes:
    """The PDF of one of `DOCUMENTS`."""
    pdf = _typeset(name, options, as_images=False)
    assert isinstance(pdf, bytes)
    return pdf


def make_images(options: Options) -> dict[str, bytes]:
    """The cards for a virtual table, where neither ink nor room is short."""
    pages = _typeset("images", Options(options.language, rules=options.rules), as_images=True)
    assert isinstance(pages, list)
    names = (*dict.fromkeys(deck(options.rules)), "back", "sheet-6x4")
    return {f"tabletop/{name}.png": page for name, page in zip(names, pages, strict=True)}


def _typeset(template: str, options: Options, *, as_images: bool) -> object:
    return typesetter().compile(
        _TEMPLATES / f"{template}.typ",
        root=_TEMPLATES.parents[1],  # to reach the artwork
        ignore_system_fonts=True,  # so that every machine prints the same kit
        format="png" if as_images else "pdf",
        ppi=_PIXELS_AN_INCH,
        sys_inputs={"facts": _facts(options)},
    )


@lru_cache(maxsize=1)  # a kit's documents are made one after another
def _facts(options: Options) -> str:
    rules = options.rules
    facts = {
        "options": asdict(options),
        "words": catalogue(options.language),
        "sentences": sentences(options.language, rules),
        "card": CARD[options.size],
        "bleed": BLEED[options.size],
        "deck": deck(rules),
        "sheets": sheets(options),
        "box": asdict(Box.for_kit(options)),
        "matchbox_depth": MATCHBOX_DEPTH,
        "pictures": pictures(rules),
        "restrictions": restrictions(rules),
        "helper_moves": helper_moves(rules),
        "fullest": scored(Row("1" * rules.turns)),
        "turns": example_turns(rules),
        "banked": example_round(rules).points,
        "score_tables": score_tables(rules),
        "worksheets": worksheets(options.seed, rules),
    }
    return json.dumps(facts)
