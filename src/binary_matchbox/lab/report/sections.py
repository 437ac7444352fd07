"""The report's parts in order, the guide, and what is said of the whole."""

from collections.abc import Sequence

from binary_matchbox.lab.contest import Figures
from binary_matchbox.records import read_rules
from binary_matchbox.reporting.document import NEGLIGIBLE, Answer, Cell, Entry, Exhibit, Voice
from binary_matchbox.rules import STANDARD

from .advice import advice
from .matches import matches, skill
from .rounds import fairness, last_turns
from .specials import specials

_PLAYERS = ("perfect", "strong", "casual", "guide", "expert", "beginner")
_TERMS = ("margin", "spread", "luck", "error", "share")


def answers(figures: Figures, language: str) -> list[Answer]:
    """The six questions, and then the guide."""
    parts = (fairness, last_turns, advice, specials, matches, skill, _guide)
    return [part(Voice(language), figures) for part in parts]


def rules_name(voice: Voice, figures: Figures) -> str:
    rules = read_rules(figures["rules"])
    if rules == STANDARD:
        return voice.words("lab.rules.standard")
    return voice.words("lab.rules.house", rules=rules)


def _guide(voice: Voice, figures: Figures) -> Answer:
    words, duels, rules = voice.words, figures["duels"], read_rules(figures["rules"])
    steps = ["zeros", "low" if any(special.crosses for special in rules.specials) else "high"]
    steps += ["wait", "count", "finish"] if rules.specials else ["finish"]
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
    helps = casual["margin"] - perfect["margin"] > NEGLIGIBLE
    headings = [words("lab.against"), words("lab.points_a_round"), words("lab.matches_won")]
    return Answer(
        words("lab.guide"),
        words(
            "lab.guide.verdict.helps" if helps else "lab.guide.verdict.fails",
            guide=voice.number(perfect["margin"]),
            casual=voice.number(casual["margin"]),
        ),
        [],
        [Exhibit("table", words("lab.guide.results"), headings, lines, words("lab.guide.note"))],
        [words(f"lab.guide.step.{step}") for step in steps],
    )


def glossary(voice: Voice) -> dict[str, str]:
    players = {voice.player(name): voice.words(f"lab.player.{name}.is") for name in _PLAYERS}
    return players | {voice.words(f"lab.{t}"): voice.words(f"lab.{t}.is") for t in _TERMS}


def method(voice: Voice, figures: Figures) -> str:
    sample = voice.number(figures["matches"], 0)
    return voice.words("lab.method.text", matches=sample, seed=figures["seed"])


def at_a_glance(voice: Voice, studies: Sequence[Figures]) -> Exhibit:
    """The chief figures of several rule sets, side by side."""

    def chief(figures: Figures) -> dict[str, Cell]:
        perfect, duels = figures["play"]["perfect"], figures["duels"]["perfect"]
        return {
            "value": voice.margin(figures["value"], 2),
            "row": voice.number(perfect["mean_row"]),
            "spread": voice.number(perfect["spread"]),
            "zero_then_one": voice.percent(perfect["zero_then_one"]),
            "rounds": voice.average(perfect["match"]["rounds"]),
            "lead_changes": voice.average(perfect["match"]["lead_changes"]),
            "strong": voice.rate(duels["strong"]["match_wins"]),
            "casual": voice.margin(duels["casual"]["margin"]),
        }

    columns = [*map(chief, studies)]
    lines = [Entry(voice.words(f"lab.glance.{k}"), [its[k] for its in columns]) for k in columns[0]]
    headings = ["", *(rules_name(voice, figures) for figures in studies)]
    return Exhibit(
        "table", voice.words("lab.glance"), headings, lines, voice.words("lab.glance.note")
    )
