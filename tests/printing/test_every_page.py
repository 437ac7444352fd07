"""What must hold on every page of every kit."""

import re
from io import BytesIO
from itertools import product
from math import hypot

import pytest
from PIL import Image, ImageChops, ImageStat
from pypdfium2 import raw

from binary_matchbox import End, Scoring
from binary_matchbox.locale import LANGUAGES, catalogue, translate
from binary_matchbox.printing import DOCUMENTS, Options, Paper, Size, make_document, make_images
from binary_matchbox.records import read_rules
from tests.games import ROOT
from tests.printing.kits import HOUSE_KITS, named
from tests.printing.paper import PAPER, pages, pdf, pictures, text
from tests.printing.typeset import typeset_once

KITS = [Options(*choices) for choices in product(LANGUAGES, Paper, Size)]
KITS.append(Options("es", "letter", low_ink=True))
# The widest and the tallest sheets of cards, and the largest and the smallest box.
EXTREMES = [
    Options("es", "a4", "mini", bleed=True, backs="fold", thickness=0.5),
    Options("es", "letter", "mini", bleed=True, thickness=0.5),
    Options("es", "a4", "pocket", bleed=True, backs="fold", thickness=0.5),
    Options("es", "letter", "pocket", bleed=True, thickness=0.1),
]
CUT_UP = ["cards", "box", "leaflet", "strip"]
PRINTERS_MARGIN = 6.35  # a quarter of an inch


def points(run):
    matrix = run.get_matrix()
    return run.get_font_size() * hypot(matrix.a, matrix.b)


def problems_in(name, options):
    for page in pages(name, options):
        size = page.width, page.height
        if sorted(size) != pytest.approx(PAPER[options.paper], abs=0.01):
            yield f"{name} is {size}"
        if page.objects(raw.FPDF_PAGEOBJ_IMAGE):
            yield f"{name} is not all vectors"
        if (smallest := min(map(points, page.objects(raw.FPDF_PAGEOBJ_TEXT)))) < 6:
            yield f"{name} has text of {smallest} pt"
        inked = ImageChops.invert(page.picture(4, grayscale=True)).getbbox()
        left, top, right, bottom = (at / 4 for at in inked)
        if (margin := min(left, top, size[0] - right, size[1] - bottom)) < PRINTERS_MARGIN:
            yield f"{name} has ink {margin} mm from the edge"


@pytest.mark.parametrize("options", KITS, ids=named)
def test_every_page_is_legible_and_within_a_home_printers_reach(options):
    names = DOCUMENTS if options.size == "mini" else CUT_UP  # the rest are alike in both sizes
    assert [problem for name in names for problem in problems_in(name, options)] == []
    counts = dict.fromkeys(["rules", "scores", "lesson", "worksheets", "answers"], 2)
    counts["cards"] = 4 if options.size == "mini" else 2
    assert [len(text(name, options)) for name in names] == [counts.get(name, 1) for name in names]


@pytest.mark.parametrize("options", HOUSE_KITS, ids=named)
def test_so_it_is_under_house_rules_which_every_page_names(options):
    assert [problem for name in DOCUMENTS for problem in problems_in(name, options)] == []
    counts = {"rules": 2, "scores": 2, "worksheets": 2, "answers": 2, "lesson": 2, "leaflet": 1}
    assert {name: len(pages(name, options)) for name in counts} == counts
    for page in (page for name in DOCUMENTS for page in pages(name, options)):
        keys = re.findall(r"(?:rules|Reglas[^:]*):((?: \w+=[\w,]+)+)", page.text)
        assert {read_rules(found) for found in keys} == {options.rules}


@pytest.mark.parametrize("options", EXTREMES, ids=named)
def test_so_are_the_most_crowded_sheets(options):
    assert [*problems_in("cards", options), *problems_in("box", options)] == []


@pytest.mark.parametrize("name", CUT_UP)
def test_each_sheet_that_is_cut_up_has_a_true_ruler(name):
    for page in pages(name, Options(paper="letter")):
        ticks = [a for a, *_ in page.lines if a.bottom < 15 and not a.size[0]]
        longest = [tick for tick in ticks if tick.size[1] > 2]
        zero, spine = min((tick.left, tick.bottom) for tick in longest)
        above = [tick.left - zero for tick in longest if tick.bottom == spine]
        below = [tick.left - zero for tick in longest if tick.bottom > spine]
        assert above == pytest.approx(range(0, 101, 10), abs=0.02)
        assert below == pytest.approx([0, 25.4, 50.8, 76.2, 101.6], abs=0.02)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["rules", "leaflet", "box"])
def test_the_designer_is_credited(name, language):
    assert translate(language, "web.credit") in text(name, Options(language))[0]


@pytest.mark.parametrize("name", ["cards", "box", "strip"])
def test_low_ink_takes_less_than_half_the_ink(name):
    def ink(options):
        return sum(765 - sum(ImageStat.Stat(sheet).mean) for sheet in pictures(name, options, 4))

    assert ink(Options("es", "letter", low_ink=True)) < ink(Options("es", "letter")) / 2


def test_the_same_options_give_the_same_bytes():
    assert make_document("box", Options()) == pdf("box", Options())


def test_no_message_of_the_kit_is_left_over():
    folder = ROOT / "src/binary_matchbox/printing"
    files = (*folder.glob("templates/*.typ"), *folder.glob("*.py"))
    source = "".join(file.read_text("utf-8") for file in files)
    words = set(re.findall(r"[a-z_]+", source)) | {*End, *Scoring}
    ids = [code.split(".") for code in catalogue("en") if code.startswith("kit.")]
    assert len(ids) > 50
    assert [parts for parts in ids if not words >= set(parts)] == []


@pytest.mark.parametrize(
    ("rules", "deck"),
    [
        ("", ["zero"] * 8 + ["one"] * 8 + ["delta", "sigma", "phi", "omega", "helper", "helper"]),
        ("turns=4 ones=3 specials=phi", ["zero"] * 5 + ["one"] * 3 + ["phi", "helper", "helper"]),
    ],
)
@typeset_once()
def test_the_sheet_for_tabletop_simulator_is_the_deck_and_then_the_hidden_face(rules, deck):
    files = make_images(Options("es", size="pocket", low_ink=True, rules=read_rules(rules)))
    images = {name[9:-4]: Image.open(BytesIO(data)).convert("RGB") for name, data in files.items()}
    sheet = images.pop("sheet-6x4")
    assert {image.size for image in images.values()} == {(440, 670)}
    assert sheet.size == (6 * 440, 4 * 670) < (4096, 4096)

    def face(row, column):
        slot = sheet.crop((column * 440, row * 670, (column + 1) * 440, (row + 1) * 670))
        differences = {name: ImageChops.difference(slot, image) for name, image in images.items()}
        return [name for name, seen in differences.items() if sum(ImageStat.Stat(seen).mean) < 1]

    assert set(images) == {*deck, "back"}
    expected = [*([name] for name in deck), *[[]] * (23 - len(deck)), ["back"]]
    assert [face(*slot) for slot in product(range(4), range(6))] == expected
