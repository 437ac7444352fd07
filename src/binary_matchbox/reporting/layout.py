"""A report as one HTML page, which loads nothing and runs nothing."""

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from binary_matchbox.rules import DIGITS, Special

from .charts import cards, figure, tag
from .document import Answer, Exhibit, Voice

_WEB = Path(__file__).parents[1] / "web"
_SHARED_STYLES = re.compile(r"^(?::root|body|\.striker|\.unseen|\.aside) \{[^}]*\}", re.MULTILINE)
_DARK_COLOURS = re.compile(r'data-theme="dark"[^{]*(\{[^}]*\})')
_EMBLEM = "11000001"  # the row that wins the designer's example round


def whole_page(
    voice: Voice,
    title: str,
    subject: str,
    parts: Iterable[Element],
    side_by_side: int = 1,
    styles: str = "",
) -> str:
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", f"{title} · {subject}"),
        tag("link", rel="icon", href=_art("icon")),
        tag("style", _styles(), styles),
    )
    striker = tag("div", kind="striker")
    header = tag("header", cards(_EMBLEM), tag("h1", title), tag("p", subject), striker)
    footer = tag("footer", voice.words("lab.credit"), kind="aside")
    body = tag("body", header, tag("main", *parts), footer, data_studies=side_by_side)
    html = tag("html", head, body, lang=voice.language)
    return f"<!doctype html>\n{tostring(html, encoding='unicode', method='html')}\n"


def brief(heading: str, answers: Iterable[Answer], anchor: str = "part") -> Element:
    """The verdicts, each with a link to the section that has the same number and `anchor`."""
    items = (
        tag("li", tag("a", answer.question, href=f"#{anchor}-{number}"), " ", answer.verdict)
        for number, answer in enumerate(answers, 1)
    )
    return tag("nav", tag("h2", heading), tag("ol", *items))


def section(
    number: int, found: Sequence[Answer], names: Sequence[str], anchor: str = "part"
) -> Element:
    """One question, with its answer under each of these names."""
    exhibits = [exhibit for answer in found for exhibit in answer.exhibits]

    def drawn(exhibit: Exhibit) -> Element:
        alike = (its for its in exhibits if its.kind == exhibit.kind)
        return figure(exhibit, [its for its in alike if its.headings == exhibit.headings])

    def side(answer: Answer, name: str) -> Element:
        parts = [tag("h3", name)] if len(found) > 1 else []
        parts.append(tag("p", answer.verdict, kind="verdict"))
        if answer.steps:
            parts.append(tag("ol", *(tag("li", step) for step in answer.steps), kind="steps"))
        parts += (tag("p", tag("b", f"{topic}."), " ", text) for topic, text in answer.paragraphs)
        return tag("div", tag("div", *parts), tag("div", *map(drawn, answer.exhibits)))

    heading = tag("h2", tag("span", str(number), kind="number"), " ", found[0].question)
    sides = tag("div", *map(side, found, names), kind="sides")
    return tag("section", heading, sides, id=f"{anchor}-{number}")


def notes(heading: str, texts: Iterable[str], glossary: Mapping[str, str]) -> Element:
    terms = (tag("div", tag("dt", term), tag("dd", text)) for term, text in glossary.items())
    paragraphs = (tag("p", text) for text in texts)
    return tag("section", tag("h2", heading), *paragraphs, tag("dl", *terms))


def _art(name: str) -> str:
    drawing = (_WEB / "art" / f"{name}.svg").read_bytes()
    return f"data:image/svg+xml;base64,{b64encode(drawing).decode()}"


def _styles() -> str:
    """The game's own colours and cards, and then the report's layout."""
    sheets = (_WEB / "css" / f"{name}.css" for name in ("theme", "base", "pictures"))
    css = "".join(sheet.read_text("utf-8") for sheet in sheets)
    dark = f"@media (prefers-color-scheme: dark) {{ :root {_DARK_COLOURS.findall(css)[0]} }}"
    shared = [*_SHARED_STYLES.findall(css), dark]
    files = dict(zip(DIGITS, ("zero", "one"), strict=True)) | {s.value: s.value for s in Special}
    faces = (f'[data-face="{f}"] {{ --face: url("{_art(file)}") }}' for f, file in files.items())
    return "\n".join([*shared, *faces, Path(__file__).with_name("page.css").read_text("utf-8")])
