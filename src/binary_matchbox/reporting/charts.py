"""Draws an exhibit. Charts are SVG with no fixed scale, so they fit any screen and theme."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from xml.etree.ElementTree import Element

from .document import Cell, Entry, Exhibit

_HEIGHT = 120  # of the tallest column, in pixels
_HEADROOM = 18  # for its figure
_MOST_FIGURES = 9  # above grouped columns; with more, only each group's tallest has one


def tag(name: str, /, *children: Element | str, **attributes: object) -> Element:
    """`kind` is the class. Text goes in as text, and is escaped when the page is written."""
    named = {"class" if key == "kind" else key: str(value) for key, value in attributes.items()}
    element = Element(name, {key.replace("_", "-"): value for key, value in named.items()})
    for child in children:
        if not isinstance(child, str):
            element.append(child)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + child
        else:
            element.text = (element.text or "") + child
    return element


def cards(faces: Iterable[str]) -> Element:
    return tag("span", *(tag("i", data_face=face) for face in faces), kind="cards")


def figure(exhibit: Exhibit, alongside: Sequence[Exhibit] = ()) -> Element:
    """Charts that are to be compared with it share its scale."""
    scaled = [line for its in (exhibit, *alongside) for line in its.lines]
    match exhibit.kind:
        case "table" | "heat":
            body = [_table(exhibit)]
        case "bars":
            body = [*_legend(exhibit), _bars(exhibit, scaled)]
        case "columns" | "stacks":
            unseen = tag("div", _table(exhibit), kind="unseen")  # for screen readers
            body = [*_legend(exhibit), _columns(exhibit, scaled), unseen]
    note = [tag("p", exhibit.note, kind="aside")] if exhibit.note else []
    return tag("figure", tag("figcaption", exhibit.title), *body, *note, kind=exhibit.kind)


def _figure_of(cell: Cell) -> list[Element | str]:
    return [cell.text, " ", tag("small", cell.interval)] if cell.interval else [cell.text]


def _table(exhibit: Exhibit) -> Element:
    hottest = max(cell.value for line in exhibit.lines for cell in line.cells) or 1

    def data(cell: Cell) -> Element:
        if exhibit.kind != "heat":
            return tag("td", *_figure_of(cell))
        return tag("td", cell.text, style=f"--heat: {cell.value / hottest:.2f}")

    head = [tag("th", text, scope="col") if text else tag("td") for text in exhibit.headings]
    rows = [
        tag("tr", tag("th", line.label, scope="row"), *map(data, line.cells))
        for line in exhibit.lines
    ]
    return tag("table", tag("thead", tag("tr", *head)), tag("tbody", *rows))


def _legend(exhibit: Exhibit) -> list[Element]:
    names = exhibit.headings[1:]
    keys = (tag("span", name, data_series=series) for series, name in enumerate(names))
    return [tag("p", *keys, kind="legend", aria_hidden="true")] if len(names) > 1 else []


def _bars(exhibit: Exhibit, scaled: Sequence[Entry]) -> Element:
    values = [0, *(cell.value for line in scaled for cell in line.cells)]
    lowest, span = min(values), max(values) - min(values) or 1

    def bar(series: int, cell: Cell) -> Element:
        start, zero = (min(cell.value, 0) - lowest) / span, f"{-lowest / span:.1%}"
        drawing = tag(
            "svg",
            tag("rect", x=f"{start:.1%}", y=2, width=f"{abs(cell.value) / span:.1%}", height=14),
            tag("line", x1=zero, x2=zero, y1=-2, y2=20),
            aria_hidden="true",
        )
        name = tag("span", f"{exhibit.headings[series + 1]}: ", kind="unseen")
        return tag("p", drawing, tag("span", name, *_figure_of(cell)), data_series=series)

    def group(line: Entry) -> Element:
        label = tag("p", *([cards(line.cards)] if line.cards else []), line.label)
        return tag("div", label, tag("div", *(bar(*its) for its in enumerate(line.cells))))

    return tag("div", *map(group, exhibit.lines), kind="groups")


def _columns(exhibit: Exhibit, scaled: Sequence[Entry]) -> Element:
    stacked, lines = exhibit.kind == "stacks", exhibit.lines
    tallest = max((sum if stacked else max)([c.value for c in line.cells]) for line in scaled)
    floor, slot = _HEADROOM + _HEIGHT, 1 / len(lines)
    has_room, marks = sum(len(line.cells) for line in lines) <= _MOST_FIGURES, []
    for index, line in enumerate(lines):
        heights = [_HEIGHT * cell.value / tallest for cell in line.cells]
        tops = [floor - height for height in (accumulate(heights) if stacked else heights)]
        width = 0.8 * slot / (1 if stacked else len(heights))
        for series, (cell, height, top) in enumerate(zip(line.cells, heights, tops, strict=True)):
            x = (index + 0.1) * slot + (0 if stacked else series * width)
            box = {"x": f"{x:.2%}", "width": f"{width:.2%}", "y": f"{top:.1f}"}
            tip = tag("title", f"{exhibit.headings[series + 1]}: {cell.text}")
            marks.append(tag("rect", tip, **box, height=f"{height:.1f}", data_series=series))
            if not stacked and height >= 1 and (has_room or series == heights.index(max(heights))):
                marks.append(_label(cell.text, x + width / 2, top - 4))
        centre = (index + 0.5) * slot
        if stacked:
            total = sum(cell.value for cell in line.cells)
            marks.append(_label(f"{total:.0%}", centre, tops[-1] - 4))
        marks.append(_label(line.label, centre, floor + 16))
    marks.append(tag("line", x1=0, x2="100%", y1=floor, y2=floor))
    marks.append(_label(exhibit.headings[0], 0.5, floor + 32))
    return tag("svg", *marks, height=floor + 38, aria_hidden="true")


def _label(text: str, x: float, y: float) -> Element:
    return tag("text", text, x=f"{x:.2%}", y=f"{y:.1f}")
