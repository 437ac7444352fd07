"""What must hold on every page of every kit."""

import re
from io import BytesIO
from itertools import product
from math import hypot

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat
from pypdfium2 import raw

from binary_matchbox.locale import LANGUAGES, catalogue, translate
from binary_matchbox.printing import DOCUMENTS, Options, Paper, Size, make_document, make_images
from tests.games import ROOT
from tests.printing.paper import MM, PAPER, Area, pages, pdf, pictures, text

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


def named(options):
    return "-".join(str(value) for value in vars(options).values())


def points(run):
    matrix = run.get_matrix()
    return run.get_font_size() * hypot(matrix.a, matrix.b)


def problems_in(name, options):
    with pypdfium2.PdfDocument(pdf(name, options)) as document:
        for page in document:
            size = [side / MM for side in page.get_size()]
            if sorted(size) != pytest.approx(PAPER[options.paper], abs=0.01):
                yield f"{name} is {size}"
            if list(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])):
                yield f"{name} is not all vectors"
            runs = page.get_objects([raw.FPDF_PAGEOBJ_TEXT])
            if (smallest := min(map(points, runs))) < 6:
                yield f"{name} has text of {smallest} pt"
            picture = page.render(scale=4 / MM, grayscale=True).to_pil()
            left, top, right, bottom = (at / 4 for at in ImageChops.invert(picture).getbbox())
            if (margin := min(left, top, size[0] - right, size[1] - bottom)) < PRINTERS_MARGIN:
                yield f"{name} has ink {margin} mm from the edge"


@pytest.mark.parametrize("options", KITS, ids=named)
def test_every_page_is_legible_and_within_a_home_printers_reach(options):
    names = DOCUMENTS if options.size == "mini" else CUT_UP  # the rest are alike in both sizes
    assert [problem for name in names for problem in problems_in(name, options)] == []
    counts = dict.fromkeys(["rules", "scores", "worksheets", "answers"], 2)
    counts["cards"] = 4 if options.size == "mini" else 2
    assert [len(text(name, options)) for name in names] == [counts.get(name, 1) for name in names]


@pytest.mark.parametrize("options", EXTREMES, ids=named)
def test_so_are_the_most_crowded_sheets(options):
    assert [*problems_in("cards", options), *problems_in("box", options)] == []


@pytest.mark.parametrize("name", CUT_UP)
def test_each_sheet_that_is_cut_up_has_a_true_ruler(name):
    for page in pages(name, Options(paper="letter")):
        ticks = [area for area in map(Area.of, page.lines) if area.bottom < 15 and not area.size[0]]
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
    templates = (ROOT / "src/binary_matchbox/printing/templates").glob("*.typ")
    source = "".join(file.read_text("utf-8") for file in templates)
    words = set(re.findall(r"[a-z_]+", source)) | {"duplex", "none"}
    ids = [code.split(".") for code in catalogue("en") if code.startswith("kit.")]
    assert len(ids) > 50
    assert [parts for parts in ids if not words >= set(parts)] == []


def test_the_sheet_for_tabletop_simulator_is_the_deck_and_then_the_hidden_face():
    files = make_images(Options("es", size="pocket", low_ink=True))
    images = {name[9:-4]: Image.open(BytesIO(data)).convert("RGB") for name, data in files.items()}
    sheet = images.pop("sheet-6x4")
    assert {image.size for image in images.values()} == {(440, 670)}
    assert sheet.size == (6 * 440, 4 * 670) < (4096, 4096)

    def face(row, column):
        slot = sheet.crop((column * 440, row * 670, (column + 1) * 440, (row + 1) * 670))
        differences = {name: ImageChops.difference(slot, image) for name, image in images.items()}
        return [name for name, seen in differences.items() if sum(ImageStat.Stat(seen).mean) < 1]

    deck = ["zero"] * 8 + ["one"] * 8 + ["delta", "sigma", "phi", "omega", "helper", "helper"]
    expected = [*([name] for name in deck), [], ["back"]]
    assert [face(*slot) for slot in product(range(4), range(6))] == expected
