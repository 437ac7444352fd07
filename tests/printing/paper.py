"""Reads a kit's PDFs back, as someone with a ruler would. Lengths are in millimetres."""

from functools import cache, lru_cache
from io import BytesIO
from typing import NamedTuple

import pdfplumber
import pypdfium2

from binary_matchbox.printing import make_document

MM = 72 / 25.4
CARD = {"mini": (44, 67), "pocket": (31, 46)}
PAPER = {"a4": (210, 297), "letter": (215.9, 279.4)}


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def of(shape):
        return Area(*(round(shape[side] / MM, 2) for side in ("x0", "top", "x1", "bottom")))

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    def moved(self, x, y):
        return Area(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def holds(self, other):
        x, y = (other.left + other.right) / 2, (other.top + other.bottom) / 2
        return self.left < x < self.right and self.top < y < self.bottom


@cache
def pdf(name, options):
    return make_document(name, options)


@lru_cache(maxsize=16)  # parsed pages are large
def pages(name, options):
    return pdfplumber.open(BytesIO(pdf(name, options))).pages


def text(name, options):
    """Each page's words, in the order in which they were set."""
    with pypdfium2.PdfDocument(pdf(name, options)) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def pictures(name, options, pixels_a_mm):
    with pypdfium2.PdfDocument(pdf(name, options)) as document:
        return [page.render(scale=pixels_a_mm / MM).to_pil().convert("RGB") for page in document]


def rectangles(page, size):
    """Those of this size to within 0.1 mm, in reading order."""
    areas = {Area.of(shape) for shape in page.rects}
    found = (a for a in areas if all(abs(x - y) < 0.1 for x, y in zip(a.size, size, strict=True)))
    return sorted(found, key=lambda area: (area.top, area.left))


def printed_in(page, area):
    return "".join(char["text"] for char in page.chars if area.holds(Area.of(char)))


def is_dashed(shape):
    return bool(shape.get("dash") and shape["dash"][0])


def folds(page):
    """The dashed lines. The striker's dots are dashes too, but far shorter."""
    lines = (line for line in page.lines if is_dashed(line) and min(line["dash"][0]) > MM / 2)
    return [Area.of(line) for line in lines]


def colour(shape):
    return bytes(round(255 * part) for part in shape["non_stroking_color"]).hex()


def drawn_digits(page):
    """Each 0 and 1 of the artwork, known by its ring of smoke or by its match."""
    rings = [(Area.of(c), "0") for c in page.curves if c["fill"] and colour(c) == "4d555d"]
    holes = [a for a, _ in rings if any(b.holds(a) and b.size > a.size for b, _ in rings)]
    heads = [(Area.of(c), "1") for c in page.curves if c["fill"] and colour(c) == "b52615"]
    return [(area, digit) for area, digit in rings if area not in holes] + heads


def drawn_rows(page, card_width):
    """The rows that are pictured with cards of this width, in the order in which they were set."""
    share = {"0": 27 / 44, "1": 9.4 / 44}  # of a card's width
    order = {Area.of(curve): index for index, curve in enumerate(page.curves)}
    rows, last = [], None
    for area, digit in sorted(drawn_digits(page), key=lambda found: order[found[0]]):
        if abs(area.size[0] / share[digit] / card_width - 1) < 0.02:
            middle = (area.left + area.right) / 2
            if last is None or not 0 < middle - last < 1.3 * card_width:
                rows.append("")
            rows[-1] += digit
            last = middle
    return rows
