"""Reads a kit's PDFs back, as someone with a ruler would. Lengths are in millimetres."""

import atexit
from ctypes import c_float, c_int, c_uint
from functools import cache, cached_property
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from binary_matchbox.printing import make_document
from tests.printing.typeset import typeset_once

MM = 72 / 25.4
MOST_CORNERS = 9  # of an outline that is measured corner by corner
CARD = {"mini": (44, 67), "pocket": (31, 46)}
PAPER = {"a4": (210, 297), "letter": (215.9, 279.4)}


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(points):
        across, down = zip(*points, strict=True)
        return Area(min(across), min(down), max(across), max(down))

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    def moved(self, x, y):
        return Area(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def holds(self, other):
        x, y = (other.left + other.right) / 2, (other.top + other.bottom) / 2
        return self.left < x < self.right and self.top < y < self.bottom


class Shape(NamedTuple):
    area: Area
    corners: list[tuple[float, float]]
    fill: str | None
    pen: float | None  # its width, in points
    dash: float

    @property
    def is_line(self):
        return len(self.corners) == 2


class Letter(NamedTuple):
    area: Area
    text: str
    colour: str


class Page:
    """Each part is read when it is first asked for, and then shared by all the tests."""

    def __init__(self, page):
        self._page = page
        self.width, self.height = (side / MM for side in page.get_size())

    @cached_property
    def text(self):
        """Its words, in the order in which they were set."""
        return " ".join(self._page.get_textpage().get_text_range().split())

    def runs(self, font=""):
        """The pieces of text in such a font. Unlike `text`, they keep their order upside down."""
        found = self._page.get_objects([raw.FPDF_PAGEOBJ_TEXT], textpage=self._page.get_textpage())
        return [run.extract() for run in found if font in run.get_font().get_base_name()]

    @cached_property
    def letters(self):
        page = self._page.get_textpage()
        real = (n for n in range(page.count_chars()) if not raw.FPDFText_IsGenerated(page, n))
        return [self._letter(page, number) for number in real]

    @cached_property
    def shapes(self):
        return [self._shape(path) for path in self.objects(raw.FPDF_PAGEOBJ_PATH)]

    @property
    def lines(self):
        return [shape for shape in self.shapes if shape.is_line]

    @property
    def outlines(self):
        return [shape for shape in self.shapes if not shape.is_line]

    def objects(self, kind):
        return list(self._page.get_objects([kind]))

    def picture(self, pixels_a_mm, **options):
        return self._page.render(scale=pixels_a_mm / MM, **options).to_pil()

    def _point(self, x, y):
        return round(x / MM, 2), round(self.height - y / MM, 2)

    def _area(self, left, bottom, right, top):
        return Area(*self._point(left, top), *self._point(right, bottom))

    def _letter(self, page, number):
        return Letter(
            self._area(*page.get_charbox(number, loose=True)),
            chr(raw.FPDFText_GetUnicode(page, number)),
            _colour(raw.FPDFText_GetFillColor, page, number),
        )

    def _shape(self, path):
        is_filled, is_stroked = _read(raw.FPDFPath_GetDrawMode, [c_int] * 2, path)
        corners, dashes = [], (c_float * 8)()
        if (count := raw.FPDFPath_CountSegments(path)) <= MOST_CORNERS:
            matrix = path.get_matrix()
            segments = (raw.FPDFPath_GetPathSegment(path, number) for number in range(count))
            points = (_read(raw.FPDFPathSegment_GetPoint, [c_float] * 2, each) for each in segments)
            corners = [self._point(*matrix.on_point(*point)) for point in points]
        raw.FPDFPageObj_GetDashArray(path, dashes, len(dashes))
        return Shape(
            Area.around(corners) if corners else self._area(*path.get_bounds()),
            corners,
            _colour(raw.FPDFPageObj_GetFillColor, path) if is_filled else None,
            _read(raw.FPDFPageObj_GetStrokeWidth, [c_float], path)[0] if is_stroked else None,
            dashes[0] / MM,
        )


def _read(function, kinds, *arguments):
    answers = [kind() for kind in kinds]
    assert function(*arguments, *answers)
    return [answer.value for answer in answers]


def _colour(function, *arguments):
    return bytes(_read(function, [c_uint] * 4, *arguments)[:3]).hex()


@typeset_once()
def pdf(name, options):
    return make_document(name, options)


@cache
def pages(name, options):
    document = pypdfium2.PdfDocument(pdf(name, options))
    atexit.register(document.close)
    return [Page(page) for page in document]


def text(name, options):
    return [page.text for page in pages(name, options)]


def pictures(name, options, pixels_a_mm):
    return [page.picture(pixels_a_mm).convert("RGB") for page in pages(name, options)]


def rectangles(page, size):
    """Those of this size to within 0.1 mm, in reading order."""
    areas = {shape.area for shape in page.outlines if shape.corners}
    found = (a for a in areas if all(abs(x - y) < 0.1 for x, y in zip(a.size, size, strict=True)))
    return sorted(found, key=lambda area: (area.top, area.left))


def printed_in(page, area):
    return "".join(letter.text for letter in page.letters if area.holds(letter.area))


def folds(page):
    """The dashed lines. The striker's dots are dashes too, but far shorter."""
    return [line.area for line in page.lines if line.dash > 0.5]


def drawn_digits(page):
    """Each 0 and 1 of the artwork, known by its ring of smoke or by its match."""
    digits = {"4d555d": "0", "b52615": "1"}
    return [(shape.area, digits[shape.fill]) for shape in page.shapes if shape.fill in digits]


def drawn_rows(page, card_width):
    """The rows that are pictured with cards of this width, in the order in which they were set."""
    share = {"0": 27 / 44, "1": 9.4 / 44}  # of a card's width
    rows, last = [], None
    for area, digit in drawn_digits(page):
        if abs(area.size[0] / share[digit] / card_width - 1) < 0.02:
            middle = (area.left + area.right) / 2
            if last is None or not 0 < middle - last < 1.3 * card_width:
                rows.append("")
            rows[-1] += digit
            last = middle
    return rows
