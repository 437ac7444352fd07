"""Hands the facts to Typst, and collects the files."""

import json
from dataclasses import asdict
from pathlib import Path

from binary_matchbox.locale import catalogue
from binary_matchbox.rules import STANDARD, TURNS, Row
from binary_matchbox.table import teaching_report
from binary_matchbox.table.frames import scored

from .dimensions import BLEED, CARD, MATCHBOX_DEPTH, Box, sheets
from .examples import example_turns, worksheets
from .options import Options
from .typesetter import typesetter

DOCUMENTS = (
    "cards", "box", "rules", "leaflet", "strip", "scores", "lesson", "worksheets", "answers",
)  # fmt: skip

_IMAGES = ("zero", "one", "delta", "sigma", "phi", "omega", "helper", "back", "sheet-6x4")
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
    pages = _typeset("images", Options(options.language), as_images=True)
    assert isinstance(pages, list)
    return {f"tabletop/{name}.png": page for name, page in zip(_IMAGES, pages, strict=True)}


def _typeset(template: str, options: Options, *, as_images: bool) -> object:
    return typesetter().compile(
        _TEMPLATES / f"{template}.typ",
        root=_TEMPLATES.parents[1],  # to reach the artwork
        ignore_system_fonts=True,  # so that every machine prints the same kit
        format="png" if as_images else "pdf",
        ppi=_PIXELS_AN_INCH,
        sys_inputs={"facts": json.dumps(_facts(options))},
    )


def _facts(options: Options) -> dict[str, object]:
    return {
        "options": asdict(options),
        "words": catalogue(options.language),
        "card": CARD[options.size],
        "bleed": BLEED[options.size],
        "sheets": sheets(options),
        "box": asdict(Box.for_kit(options)),
        "matchbox_depth": MATCHBOX_DEPTH,
        "target": STANDARD.target,
        "pictures": teaching_report()["pictures"],
        "fullest": scored(Row("1" * TURNS)),
        "turns": example_turns(),
        "worksheets": worksheets(options.seed),
    }
