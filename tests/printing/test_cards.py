from collections import Counter
from dataclasses import replace
from itertools import groupby, product

import pytest
from PIL import ImageChops, ImageFilter

from binary_matchbox import Special
from binary_matchbox.printing import Backs, Options, Size, deck
from tests.conformance.samples import many_rules
from tests.printing.kits import HOUSE_KITS, named
from tests.printing.paper import (
    CARD,
    Area,
    drawn_digits,
    folds,
    pages,
    pictures,
    printed_in,
    rectangles,
    text,
)

LAYOUTS = [
    Options(paper=paper, size=size, backs=backs, bleed=bleed)
    for size, backs in product(Size, Backs)
    for paper, bleed in (("a4", False), ("letter", True))
    if not (bleed and backs == "none")
]
in_every_layout = pytest.mark.parametrize("options", [*LAYOUTS, *HOUSE_KITS], ids=named)
LETTERS = dict(zip(Special, "ΔΣΦΩ", strict=True))


def cards_on(page, options):
    """What each card shows: a face by its four corner indices, a side of the helper, or a back."""

    def face(printed):
        if len(set(printed[:4])) == 1:
            return printed[0]
        return "back" if not printed else "helper" if printed[0].isdigit() else "helper's back"

    return {area: face(printed_in(page, area)) for area in rectangles(page, CARD[options.size])}


def sheets(options):
    """Each sheet's fronts and backs, and the line about which the one is turned onto the other."""
    printed = pages("cards", options)
    if options.backs == "duplex":
        for front, back in zip(printed[::2], printed[1::2], strict=True):
            yield cards_on(front, options), cards_on(back, options), front.width / 2
        return
    for page in printed:
        cards = cards_on(page, options)
        axis = folds(page)[0].left if options.backs == "fold" else page.width
        fronts = {area: face for area, face in cards.items() if area.left < axis}
        yield fronts, {area: cards[area] for area in cards if area not in fronts}, axis


@in_every_layout
def test_there_are_the_games_cards_and_two_helpers_of_the_right_size(options):
    faces = Counter(face for fronts, _, _ in sheets(options) for face in fronts.values())
    rules = options.rules
    specials = {LETTERS[special]: 1 for special in rules.specials}
    assert faces == {"0": rules.zeros, "1": rules.ones, **specials, "helper": 2}


def test_under_any_rules_every_card_has_a_place_and_no_sheet_gives_its_cards_away():
    for rules, size, backs in product(many_rules(100), Size, Backs):
        planned = deck.sheets(Options(size=size, backs=backs, rules=rules))
        faces = [Counter(face for row in sheet for face in row if face) for sheet in planned]
        assert sum(faces, Counter()) == Counter(deck.deck(rules) + ["target"] * (backs == "duplex"))
        assert all(faces)
        for found in faces:
            assert bool(found["zero"]) == bool(found["one"])
            assert abs(found["zero"] - found["one"]) <= abs(rules.zeros - rules.ones)


def test_each_picture_agrees_with_its_indices():
    for page in pages("cards", Options())[::2]:
        digits = drawn_digits(page)
        numbers = {area: face for area, face in cards_on(page, Options()).items() if face in "01"}
        drawn = {area: "".join(d for at, d in digits if area.holds(at)) for area in numbers}
        assert drawn == numbers != {}


@in_every_layout
def test_each_back_lies_behind_its_front(options):
    for fronts, backs, axis in sheets(options):
        if options.backs == "none":
            assert backs == {}
            continue
        assert len(backs) == len(fronts)
        for area, face in fronts.items():
            mirrored = Area(2 * axis - area.right, area.top, 2 * axis - area.left, area.bottom)
            behind = [backs[at] for at in backs if at == pytest.approx(mirrored, abs=0.02)]
            assert behind == ["helper's back" if face == "helper" else "back"]


def test_an_offset_moves_only_the_backs():
    plain = Options()
    shifted = replace(plain, offset_x=1.5, offset_y=-2)
    assert pictures("cards", shifted, 2)[::2] == pictures("cards", plain, 2)[::2]
    for before, after in zip(
        pages("cards", plain)[1::2], pages("cards", shifted)[1::2], strict=True
    ):
        expected = [shape.area.moved(1.5, -2) for shape in before.outlines]
        found = [shape.area for shape in after.outlines]
        assert found == [pytest.approx(area, abs=0.02) for area in expected] != []


@pytest.mark.parametrize("options", [Options(), HOUSE_KITS[0]], ids=named)
def test_the_cross_for_finding_the_offset_meets_its_scale(options):
    front, back = pages("cards", options)[2:]

    def arms(page):
        areas = (line.area for line in page.lines)
        return sorted(area for area in areas if max(area.size) == pytest.approx(14, abs=0.02))

    mirrored = sorted(Area(210 - a.right, a.top, 210 - a.left, a.bottom) for a in arms(front))
    assert arms(back) == [pytest.approx(area, abs=0.02) for area in mirrored] != []


@in_every_layout
def test_every_edge_has_a_crop_mark_at_both_ends_and_none_touches_a_card(options):
    printed = pages("cards", options)[:: 2 if options.backs == "duplex" else 1]
    for page, (fronts, backs, _) in zip(printed, sheets(options), strict=True):
        marks = [line.area for line in page.lines if line.pen == 0.5]
        cards = [*fronts, *(backs if options.backs == "fold" else ())]
        assert not any(card.holds(mark) for card in cards for mark in marks)
        for card in fronts:
            for x in (card.left, card.right):
                assert {m.top < card.top for m in marks if m.left == m.right == x} == {True, False}
            for y in (card.top, card.bottom):
                assert {m.left < card.left for m in marks if m.top == m.bottom == y} == {
                    True,
                    False,
                }


@pytest.mark.parametrize(("bleed", "gap"), [(False, 0), (True, 4)])
def test_bleed_gives_each_card_its_own_margin(bleed, gap):
    page = pages("cards", Options(paper="letter" if bleed else "a4", bleed=bleed))[0]
    first, second, *_ = rectangles(page, (44, 67))
    assert second.left - first.right == pytest.approx(gap, abs=0.02)
    assert len(rectangles(page, (48, 71))) == 12


@pytest.mark.parametrize("options", LAYOUTS, ids=named)
def test_every_row_and_column_has_as_many_zeros_as_ones(options):
    for fronts, _, _ in sheets(options):
        for line in (lambda area: area.left, lambda area: area.top):
            for _, areas in groupby(sorted(fronts, key=line), key=line):
                faces = [fronts[area] for area in areas]
                assert faces.count("0") == faces.count("1")


@pytest.mark.parametrize("options", [o for o in LAYOUTS if o.size == "mini" and not o.bleed])
def test_so_has_each_slot_over_all_the_sheets(options):
    placed = Counter(card for fronts, _, _ in sheets(options) for card in fronts.items())
    assert all(placed[area, "0"] == placed[area, "1"] for area, _ in placed)


@pytest.mark.parametrize("low_ink", [False, True])
def test_backs_look_alike_when_miscut_or_turned_round(low_ink):
    options = Options(low_ink=low_ink)

    def cut(sheet, area):
        card = sheet.crop([round(8 * side) for side in area])
        return card.filter(ImageFilter.BoxBlur(4)).crop((3, 3, card.width - 3, card.height - 3))

    def alike(cards):
        return all(max(ImageChops.difference(cards[0], card).tobytes()) < 48 for card in cards)

    drawn = [page.picture(8).convert("RGB") for page in pages("cards", options)[1::2]]
    rears = zip(drawn, sheets(options), strict=True)
    backs = [(sheet, at) for sheet, (_, found, _) in rears for at in found if found[at] == "back"]
    assert len(backs) == 20
    for slip in ((2, 2), (-2, -2)):
        assert alike([cut(sheet, area.moved(*slip)) for sheet, area in backs])
    assert alike([cut(*backs[0]), cut(*backs[0]).rotate(180)])
    assert not alike([cut(*backs[0]), cut(backs[0][0], backs[0][1].moved(2, 2))])


def test_the_helper_has_all_four_reminders_on_its_front():
    [page] = text("cards", Options(size="pocket", backs="none"))
    assert page.count("128 64 32 16 8 4 2 1 128 + 64 + 1 = 193") == 2
    assert page.count("No 1 on the left of a row that starts with 1.") == 2
    assert page.count("Ω two of yours, side by side") == 2
