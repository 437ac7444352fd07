"""The report as one HTML page, which loads nothing and runs nothing."""

import re
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from binary_matchbox.lab.contest import Figures
from binary_matchbox.rules import DIGITS, Special

from .charts import cards, figure, tag
from .document import Answer, Exhibit, Voice
from .sections import answers, at_a_glance, glossary, method, rules_name

_WEB = Path(__file__).parents[2] / "web"
_SHARED_STYLES = re.compile(r"^(?::root|body|\.striker|\.unseen|\.aside) \{[^}]*\}", re.MULTILINE)
_EMBLEM = "11000001"  # the row that wins the designer's example round


def page(studies: Sequence[Figures], language: str) -> str:
    """The report on one set of rules, or on two side by side."""
    voice = Voice(language)
    names = [rules_name(voice, figures) for figures in studies]
    questions = list(zip(*(answers(figures, language) for figures in studies), strict=True))
    subject, title = " · ".join(names), voice.words("lab.title")
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", f"{title} · {subject}"),
        tag("link", rel="icon", href=_art("icon")),
        tag("style", _styles()),
    )
    striker = tag("div", kind="striker")
    header = tag("header", cards(_EMBLEM), tag("h1", title), tag("p", subject), striker)
    summary = figure(at_a_glance(voice, studies)) if len(studies) > 1 else _brief(voice, questions)
    sections = (_section(number, its, names) for number, its in enumerate(questions, 1))
    main = tag("main", summary, *sections, _method(voice, studies))
    footer = tag("footer", voice.words("lab.credit"), kind="aside")
    body = tag("body", header, main, footer, data_studies=len(studies))
    html = tostring(tag("html", head, body, lang=language), encoding="unicode", method="html")
    return f"<!doctype html>\n{html}\n"


def _brief(voice: Voice, questions: Sequence[Sequence[Answer]]) -> Element:
    items = (
        tag("li", tag("a", answer.question, href=f"#part-{number}"), " ", answer.verdict)
        for number, (answer,) in enumerate(questions, 1)
    )
    return tag("nav", tag("h2", voice.words("lab.brief")), tag("ol", *items))


def _section(number: int, found: Sequence[Answer], names: Sequence[str]) -> Element:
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
    return tag("section", heading, sides, id=f"part-{number}")


def _method(voice: Voice, studies: Sequence[Figures]) -> Element:
    texts = dict.fromkeys(method(voice, figures) for figures in studies)
    terms = (tag("div", tag("dt", t), tag("dd", text)) for t, text in glossary(voice).items())
    heading = tag("h2", voice.words("lab.method"))
    return tag("section", heading, *(tag("p", text) for text in texts), tag("dl", *terms))


def _art(name: str) -> str:
    drawing = (_WEB / "art" / f"{name}.svg").read_bytes()
    return f"data:image/svg+xml;base64,{b64encode(drawing).decode()}"


def _styles() -> str:
    """The game's own colours and cards, and then the report's layout."""
    shared = _SHARED_STYLES.findall((_WEB / "css" / "base.css").read_text("utf-8"))
    files = dict(zip(DIGITS, ("zero", "one"), strict=True)) | {s.value: s.value for s in Special}
    faces = (f'[data-face="{f}"] {{ --face: url("{_art(file)}") }}' for f, file in files.items())
    return "\n".join([*shared, *faces, Path(__file__).with_name("page.css").read_text("utf-8")])
