"""The box is measured from its fold lines, and folded up in arithmetic."""

from itertools import pairwise, product

import pytest

from binary_matchbox.printing import Options, Size
from tests.printing.kits import HOUSE_KITS, named
from tests.printing.paper import CARD, Area, folds, pages, text

OFFICE_PAPER = 0.1
KITS = [
    Options(size=size, thickness=thickness, backs=backs)
    for size, (thickness, backs) in product(Size, [(0.1, "none"), (0.3, "duplex"), (0.5, "fold")])
]


def measured(options):
    """The tray's and the sleeve's width, length and height, from fold to fold."""
    lines = [line for page in pages("box", options) for line in folds(page) if line.top > 28]
    *tray, first, _, _, _ = lines
    floor_and_walls = sorted({line.left for line in tray if line.size[0] == 0})
    end, length, other_end = (b - a for a, b in pairwise(floor_and_walls))
    sides = sorted({line.top for line in tray if line.size[1] == 0})
    side, width, other_side = (b - a for a, b in pairwise(sides))
    assert [end, other_end, other_side] == pytest.approx([side] * 3, abs=0.03)

    sheet = next(page for page in pages("box", options) if first in folds(page))
    areas = (shape.area for shape in sheet.outlines)
    outline = [area for area in areas if (area.top, area.bottom) == (first.top, first.bottom)]
    edges = [min(area.left for area in outline), *(line.left for line in lines[-4:])]
    # The tab, at the far end, is glued inside the first of these.
    wall, top, other_wall, bottom = (b - a for a, b in pairwise(edges))
    assert [bottom, wall] == pytest.approx([top, other_wall], abs=0.03)
    return (width, length, side), (top, first.size[1], wall)


@pytest.mark.parametrize("options", [*KITS, *HOUSE_KITS], ids=named)
def test_the_deck_fits_the_tray_and_the_tray_slides_in_the_sleeve(options):
    (width, length, height), (sleeve_width, sleeve_length, sleeve_height) = measured(options)
    sheet, (card_width, card_length) = options.thickness, CARD[options.size]
    # A fold takes half a sheet from the inside. Each wall has a flap, and each end a tab too.
    assert 1 <= width - 3 * sheet - card_width <= 2
    assert 1 <= length - 5 * sheet - card_length <= 2
    plies = 2 if options.backs == "fold" else 1
    cards = 2 * options.rules.turns + len(options.rules.specials) + 2
    assert 1 <= height - sheet - (cards * plies * sheet + (12 + 9) * OFFICE_PAPER) <= 4

    assert 0.2 <= (sleeve_width - 2 * sheet) - (width + sheet) <= 0.6  # the tab lies against a wall
    assert 0.2 <= (sleeve_height - sheet) - (height + sheet) <= 0.6
    assert sleeve_length == pytest.approx(length + sheet, abs=0.03)


@pytest.mark.parametrize("options", [Options(), Options(size="pocket"), *HOUSE_KITS], ids=named)
def test_the_leaflet_and_the_strip_fold_to_fit_the_tray(options):
    (width, length, _), _ = measured(options)
    [leaflet], [strip] = pages("leaflet", options), pages("strip", options)
    for page, counts in ((leaflet, range(3, 6)), (strip, [options.rules.turns - 1])):
        creases = [line for line in folds(page) if line.size[0] == 0]
        panel = (
            creases[1].left - creases[0].left,
            creases[0].size[1] / (2 if page is leaflet else 1),
        )
        assert len(creases) in counts
        assert min(panel) < width - 3 * options.thickness
        assert max(panel) < length - 5 * options.thickness
    assert panel[0] > CARD[options.size][0]  # each place of the strip has room for a card


def test_the_pocket_kit_is_no_larger_than_a_real_matchbox_and_has_labels_for_one():
    options = Options(size="pocket")
    _, sleeve = measured(options)
    outside = [round(side + options.thickness, 1) for side in sleeve]
    assert all(side <= real for side, real in zip(outside, (35, 50, 15), strict=True))
    [page] = pages("box", options)
    outlines = [shape.area.size for shape in page.outlines if shape.pen]
    assert outlines.count(pytest.approx((49, 34), abs=0.1)) == 2
    assert "holds about 13 mm" not in " ".join(text("box", options))
    assert "holds about 13 mm" in " ".join(text("box", KITS[-1]))


@pytest.mark.parametrize("low_ink", [False, True])
def test_no_solid_line_runs_along_a_fold(low_ink):
    [page] = pages("box", Options(low_ink=low_ink))
    solid = [shape for shape in page.shapes if shape.pen and not shape.dash]
    edges = {Area.around(edge) for shape in solid for edge in pairwise(shape.corners)}
    creases = folds(page)
    assert len(creases) == 1 + 12 + 4  # the legend, the tray and the sleeve
    assert edges.isdisjoint(creases)
    assert text("box", Options(low_ink=low_ink))[0].count("glue ") >= 5
