"""The report's parts in order, the guide, and what is said of the whole."""

from collections.abc import Sequence

from binary_matchbox.reporting.document import (
    Answer,
    Cell,
    Entry,
    Exhibit,
    Figures,
    Voice,
)
from binary_matchbox.rules import MOST_ROUNDS_BETWEEN_COMPUTERS, STANDARD
from binary_matchbox.rules.presets import preset_of

from .advice import advice
from .matches import matches, skill
from .rounds import fairness, last_turns
from .specials import specials
from .voice import LabVoice

_PLAYERS = ("perfect", "strong", "casual", "guide", "expert", "beginner")
_TERMS = ("margin", "spread", "luck", "error", "share")


def answers(figures: Figures, language: str) -> list[Answer]:
    """The six questions, and then the guide."""
    parts = (fairness, last_turns, advice, specials, matches, skill, _guide)
    return [part(LabVoice.of(figures, language), figures) for part in parts]


def rules_name(figures: Figures, language: str) -> str:
    voice = LabVoice.of(figures, language)
    rules = voice.rules
    if rules == STANDARD:
        return voice.words("lab.rules.standard")
    if name := preset_of(rules):
        return voice.words("lab.rules.preset", title=voice.words(f"preset.{name}"), rules=rules)
    return voice.words("lab.rules.house", rules=rules)


def _guide(voice: LabVoice, figures: Figures) -> Answer:
    words, duels, rules = voice.words, figures["duels"], voice.rules
    thieves = [words(f"special.{special}") for special in rules.specials if special.crosses]
    steps = ["zeros", "low" if thieves else "high"]
    steps += ["wait", "count", "finish"] if rules.specials else ["finish"]
    either = f" {words('lab.or')} ".join(thieves)
    perfect, casual = duels["perfect"]["guide"], duels["perfect"]["casual"]
    low, high = perfect["match_wins"]["ci95"]
    results = {rival: duels["guide"][rival] for rival in ("casual", "strong")}
    results["perfect"] = {
        "margin": -perfect["margin"],
        "match_wins": {"mean": 1 - perfect["match_wins"]["mean"], "ci95": [1 - high, 1 - low]},
    }
    lines = [
        Entry(voice.player(rival), [voice.margin(its["margin"]), voice.rate(its["match_wins"])])
        for rival, its in results.items()
    ]
    helps = casual["margin"] - perfect["margin"] > voice.negligible
    headings = [words("lab.against"), words("lab.points_a_round"), words("lab.matches_won")]
    return Answer(
        words("lab.guide"),
        words(
            "lab.guide.verdict.helps" if helps else "lab.guide.verdict.fails",
            guide=voice.points(perfect["margin"]),
            casual=voice.points(casual["margin"]),
        ),
        [],
        [Exhibit("table", words("lab.guide.results"), headings, lines, words("lab.guide.note"))],
        [words(f"lab.guide.step.{step}", count=len(thieves), specials=either) for step in steps],
    )


def glossary(voice: Voice) -> dict[str, str]:
    players = {voice.player(name): voice.words(f"lab.player.{name}.is") for name in _PLAYERS}
    return players | {voice.words(f"lab.{t}"): voice.words(f"lab.{t}.is") for t in _TERMS}


def method(voice: Voice, figures: Figures) -> str:
    sample = voice.number(figures["matches"], 0)
    most = MOST_ROUNDS_BETWEEN_COMPUTERS
    return voice.words("lab.method.text", matches=sample, seed=figures["seed"], most=most)


def at_a_glance(voice: Voice, studies: Sequence[Figures]) -> Exhibit:
    """The chief figures of several rule sets, side by side."""

    def chief(figures: Figures) -> dict[str, Cell]:
        perfect, duels = figures["play"]["perfect"], figures["duels"]["perfect"]
        own = LabVoice.of(figures, voice.language)
        return {
            "full_row": voice.number(own.rules.full_row, 0),
            "row": own.points(perfect["mean_row"]),
            "spread": own.points(perfect["spread"]),
            "value": own.margin(figures["value"], 2),
            "ties": voice.percent(perfect["ties"], 1),
            "zero_then_one": voice.percent(perfect["zero_then_one"]),
            "rounds": voice.average(perfect["match"]["rounds"]),
            "lead_changes": voice.average(perfect["match"]["lead_changes"]),
            "perfect_score": voice.rate(perfect["match"]["perfect_score"]),
            "strong": voice.rate(duels["strong"]["match_wins"]),
            "casual": own.margin(duels["casual"]["margin"]),
        }

    columns = [*map(chief, studies)]
    lines = [Entry(voice.words(f"lab.glance.{k}"), [its[k] for its in columns]) for k in columns[0]]
    headings = ["", *(rules_name(figures, voice.language) for figures in studies)]
    return Exhibit(
        "table", voice.words("lab.glance"), headings, lines, voice.words("lab.glance.note")
    )
