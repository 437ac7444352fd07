"""The answer about the designer's advice."""

from collections.abc import Callable

from binary_matchbox.lab.advice import last_early_turn
from binary_matchbox.reporting.document import (
    Answer,
    Cell,
    Entry,
    Exhibit,
    Figures,
    Kind,
    Paragraph,
)

from .voice import LabVoice


def advice(voice: LabVoice, figures: Figures) -> Answer:
    words, found = voice.words, figures["advice"]
    gains = {name: its["never_costs"] - its["always_costs"] for name, its in found.items()}
    sound = sum(gain > voice.negligible for gain in gains.values())
    verdict = "all" if sound == len(gains) else "some" if sound else "none"
    best = words(f"lab.advice.{max(gains, key=gains.__getitem__)}.named")
    middle, last = last_early_turn(voice.rules.turns), voice.rules.turns
    spans = {"early": voice.turns(1, middle), "late": voice.turns(middle + 1, last - 1)}

    def paragraph(name: str) -> Paragraph:
        if name == "stay_behind" and not voice.rules.specials:
            return Paragraph(words(f"lab.advice.{name}"), words("lab.advice.stay_behind.moot"))
        gain, its = gains[name], found[name]
        grade = "neutral" if abs(gain) <= voice.negligible else "sound" if gain > 0 else "unsound"
        never, always = voice.points(its["never_costs"]), voice.points(its["always_costs"])
        judgement = words(f"lab.advice.{grade}", never=never, always=always)
        means = words(f"lab.advice.{name}.means", **spans)
        return Paragraph(words(f"lab.advice.{name}"), f"{means} {judgement}")

    def follows(name: str, play: Figures) -> Cell:
        share = play["follows"][name]
        return Cell(0, "\N{EM DASH}") if share is None else voice.percent(share)

    def exhibit(
        kind: Kind, title: str, headings: list[str], cells: Callable[[str], list[Cell]]
    ) -> Exhibit:
        lines = [Entry(words(f"lab.advice.{name}"), cells(name)) for name in found]
        return Exhibit(kind, words(title), headings, lines, words(f"{title}.note"))

    return Answer(
        words("lab.advice"),
        words(f"lab.advice.verdict.{verdict}", best=best),
        [*map(paragraph, found)],
        [
            exhibit(
                "bars",
                "lab.advice.costs",
                ["", words("lab.advice.never"), words("lab.advice.always")],
                lambda name: [voice.points(found[name][f"{k}_costs"]) for k in ("never", "always")],
            ),
            exhibit(
                "table",
                "lab.advice.follows",
                voice.levels(figures),
                lambda name: [follows(name, play) for play in figures["play"].values()],
            ),
            exhibit(
                "bars",
                "lab.advice.beginner",
                ["", words("lab.points_a_round")],
                lambda name: [voice.margin(found[name]["beginner_gains"])],
            ),
        ],
    )
