"""The report's parts in order: what was read, each set of rules, and the method."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from binary_matchbox.playtest.estimates import LEAST_MATCHES
from binary_matchbox.playtest.opinions import QUESTIONS, opinion_figures
from binary_matchbox.playtest.self_play import ROUNDS_PLAYED, ROUNDS_REVIEWED
from binary_matchbox.playtest.survey import GROUPS, Survey
from binary_matchbox.records import read_rules
from binary_matchbox.reporting.charts import figure, tag
from binary_matchbox.reporting.document import Answer, Figures
from binary_matchbox.reporting.layout import brief, notes, section, whole_page
from binary_matchbox.rules import STANDARD
from binary_matchbox.rules.presets import preset_of
from binary_matchbox.wording import Wording

from .matches import lead, length
from .moves import errors, specials
from .reading import counted, passed_over, what_was_read
from .reporter import Reporter
from .stops import fates, stops


class Summary(NamedTuple):
    """A summary holds what is said of one set of rules."""

    heading: str
    answers: list[Answer]
    """None, if there is too little to tell."""


def summaries(figures: Figures, language: str) -> list[Summary]:
    return [_summary(Reporter(language, figures=its)) for its in figures["rule_sets"]]


def _summary(voice: Reporter) -> Summary:
    size = what_was_read(voice, voice.figures)
    questions = (length, stops, lead, specials, errors) if voice.figures["enough"] else ()
    return Summary(
        f"{_rules_name(voice, voice.figures['rules'])} · {size}",
        [answer(voice) for answer in questions],
    )


def _rules_name(voice: Wording, written: str) -> str:
    rules = read_rules(written)
    if rules == STANDARD:
        return voice.words("lab.rules.standard")
    if preset := preset_of(rules):
        return voice.words("playtest.preset", name=voice.words(f"preset.{preset}"), rules=rules)
    return voice.words("lab.rules.house", rules=rules)


def lists(wording: Wording, survey: Survey) -> dict[str, list[str]]:
    """By their headings: what players said in rooms, if any did, and what was passed over."""
    said = [
        wording.words(
            f"playtest.opinions.{question}",
            rules=_rules_name(wording, its["rules"]),
            rooms=counted(wording, "playtest.count.rooms", its["rooms"]),
            **its[question],
        )
        for its in opinion_figures(survey.opinions)
        for question in QUESTIONS
    ]
    opinions = {wording.words("playtest.opinions"): said} if said else {}
    return opinions | passed_over(wording, survey)


def page(survey: Survey, figures: Figures, language: str) -> str:
    """The survey has the causes of its refusals, which the figures give only in English."""
    voice = Reporter(language)
    words, found = voice.words, summaries(figures, language)
    parts = [_contents(voice, found)] if len(found) > 1 else []
    for number, (summary, its) in enumerate(zip(found, figures["rule_sets"], strict=True), 1):
        parts.append(_rule_set(Reporter(language, figures=its), summary, f"rules-{number}"))
    if not found:
        parts.append(tag("p", voice.verdict({}), kind="verdict"))
    parts += _lists(voice, survey)
    sizes = {"played": ROUNDS_PLAYED, "reviewed": ROUNDS_REVIEWED, "least": LEAST_MATCHES}
    topics = ("intervals", "players", "computer")
    texts = [words(f"playtest.method.{topic}", seed=survey.seed, **sizes) for topic in topics]
    glossary = {voice.who(group): words(f"playtest.who.{group}.is") for group in GROUPS}
    parts.append(notes(words("playtest.method"), texts, glossary))
    styles = Path(__file__).with_name("page.css").read_text("utf-8")
    subject = what_was_read(voice, figures)
    return whole_page(voice, words("playtest.title"), subject, parts, styles=styles)


def _contents(voice: Reporter, found: list[Summary]) -> Element:
    links = (tag("a", its.heading, href=f"#rules-{n}") for n, its in enumerate(found, 1))
    items = tag("ul", *(tag("li", link) for link in links))
    return tag("div", tag("h2", voice.words("playtest.contents")), items, kind="contents")


def _rule_set(voice: Reporter, summary: Summary, anchor: str) -> Element:
    if not summary.answers:
        words = tag("div", tag("p", voice.verdict({}), kind="verdict"))
        sides = tag("div", tag("div", words, tag("div", figure(fates(voice)))), kind="sides")
        return tag("article", tag("h2", summary.heading), sides, id=anchor)
    sections = (section(n, [its], [""], anchor) for n, its in enumerate(summary.answers, 1))
    return tag("article", brief(summary.heading, summary.answers, anchor), *sections, id=anchor)


def _lists(voice: Reporter, survey: Survey) -> Iterator[Element]:
    for heading, lines in lists(voice, survey).items():
        items = tag("ul", *(tag("li", line) for line in lines))
        yield tag("section", tag("h2", heading), items)
