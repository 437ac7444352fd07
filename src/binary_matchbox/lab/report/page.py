"""The lab's report as a page."""

from collections.abc import Sequence

from binary_matchbox.reporting.charts import figure
from binary_matchbox.reporting.document import Figures, Voice
from binary_matchbox.reporting.layout import brief, notes, section, whole_page

from .sections import answers, at_a_glance, glossary, method, rules_name


def page(studies: Sequence[Figures], language: str) -> str:
    """The report on one set of rules, or on two side by side."""
    voice = Voice(language)
    names = [rules_name(figures, language) for figures in studies]
    questions = list(zip(*(answers(figures, language) for figures in studies), strict=True))
    if len(studies) > 1:
        summary = figure(at_a_glance(voice, studies))
    else:
        summary = brief(voice.words("lab.brief"), (answer for (answer,) in questions))
    sections = (section(number, its, names) for number, its in enumerate(questions, 1))
    methods = dict.fromkeys(method(voice, figures) for figures in studies)
    parts = [summary, *sections, notes(voice.words("lab.method"), methods, glossary(voice))]
    return whole_page(voice, voice.words("lab.title"), " · ".join(names), parts, len(studies))
