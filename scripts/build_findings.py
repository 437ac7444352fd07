"""Writes `docs/findings.md` from `docs/findings.json`, and the presets' table in `docs/lab.md`.

`--measure` first renews the JSON.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from textwrap import fill

from binary_matchbox.lab import Figures, answers
from binary_matchbox.lab.contest import Contest
from binary_matchbox.lab.contestants import contestants
from binary_matchbox.lab.report.sections import glossary, method
from binary_matchbox.lab.report.voice import LabVoice
from binary_matchbox.records import write_rules
from binary_matchbox.reporting.document import Cell, Entry, Exhibit, Voice
from binary_matchbox.rules import PRESETS, STANDARD, HouseRules
from binary_matchbox.strategy import shipped

PAGE = Path(__file__).resolve().parents[1] / "docs" / "findings.md"
FIGURES = PAGE.with_suffix(".json")
LAB_PAGE = PAGE.with_stem("lab")

_OPENING = """\
<!-- Written by scripts/build_findings.py. The words are in src/binary_matchbox/locale/lab. -->

# Findings

To play better, start with [five rules of thumb](#7-how-do-you-play-well). The rest is what
[the lab](lab.md) finds about Sr. Cataplana's game, under the standard rules. Perfect, strong and
casual are computer players, and a margin is your points in a round minus your rival's. The other
terms are explained [at the end](#who-played-and-how-it-was-measured).

`./matchbox lab` gives the same answers with charts, and [findings.json](findings.json) has every
figure."""

# Without its picture, this chart would only repeat the sentences above it.
_REPEATED = "lab.advice.costs"


def measured() -> Figures:
    """The command's figures, without the last digits, which may differ between machines."""
    command = [sys.executable, "-m", "binary_matchbox", "lab", "--json"]
    printed = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    figures: Figures = json.loads(printed, parse_float=lambda text: round(float(text), 9) + 0.0)
    return figures


def stored() -> Figures:
    figures: Figures = json.loads(FIGURES.read_bytes())
    return figures


def markdown(figures: Figures) -> str:
    return "\n\n".join(_blocks(figures)) + "\n"


def lab_page(figures: Figures) -> str:
    """The page as it stands, but for the table under its note."""
    table = _table(_preset_table(figures))
    return re.sub(r"(?<=-->\n\n)(\|.*\n)+", f"{table}\n", LAB_PAGE.read_text("utf-8"))


def _blocks(figures: Figures) -> Iterator[str]:
    voice = Voice("en")
    yield _OPENING
    for number, answer in enumerate(answers(figures, voice.language), 1):
        yield f"## {number}. {answer.question}"
        yield _wrapped(f"**{answer.verdict}**")
        if answer.steps:
            yield "\n".join(_wrapped(step, f"{n}. ") for n, step in enumerate(answer.steps, 1))
        if answer.paragraphs:
            yield "\n".join(
                _wrapped(f"*{topic}.* {text}", "- ") for topic, text in answer.paragraphs
            )
        for exhibit in answer.exhibits:
            if exhibit.title == voice.words(_REPEATED):
                continue
            yield _wrapped(f"**{exhibit.title}.** {exhibit.note}")
            yield _table(exhibit)
    yield f"## {voice.words('lab.method')}"
    yield _wrapped(method(voice, figures))
    yield "\n".join(_wrapped(f"*{term}.* {text}", "- ") for term, text in glossary(voice).items())


def _wrapped(text: str, marker: str = "") -> str:
    return fill(marker + text, 100, subsequent_indent=" " * len(marker), break_on_hyphens=False)


def _table(exhibit: Exhibit) -> str:
    rows = [[*exhibit.headings], *([line.label, *map(str, line.cells)] for line in exhibit.lines)]
    if exhibit.kind in ("columns", "stacks"):
        rows = [list(row) for row in zip(*rows, strict=True)]
    rows.insert(1, ["---", *["--:"] * (len(rows[0]) - 1)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _preset_table(standard: Figures) -> Exhibit:
    """The standard game's figures are given, since they take far longer."""
    columns = [
        dict(_preset_cells(rules, standard if rules == STANDARD else _preset_figures(rules)))
        for rules in PRESETS.values()
    ]
    lines = [Entry(label, [column[label] for column in columns]) for label in columns[0]]
    return Exhibit("table", "", ["", *(f"`{name}`" for name in PRESETS)], lines)


def _preset_figures(rules: HouseRules) -> Figures:
    """Part of what `lab --json` gives."""
    players, play, duels = contestants(shipped(rules)), {}, {}
    for level in ("perfect", "casual"):
        contest = Contest.between(players[level], players[level], rules)
        play[level] = contest.among_equals() | {"match": contest.match_figures("1")}
    for rival in ("strong", "casual"):
        contest = Contest.between(players["perfect"], players[rival], rules)
        duels[rival] = contest.duel(f"1/perfect/{rival}")
    return {"play": play, "duels": {"perfect": duels}}


def _preset_cells(rules: HouseRules, figures: Figures) -> Iterator[tuple[str, Cell]]:
    voice, play = LabVoice("en", rules=rules), figures["play"]
    changes = write_rules(rules, only_changes=True)
    yield "Rules", Cell(0, changes and f"`{changes}`")
    turns = rules.turns * play["perfect"]["match"]["rounds"]["mean"]
    yield "Turns in a match", voice.number(turns, 0)
    yield "Worth of leading turn 1", voice.number(play["perfect"]["value"], 2, sign="+")
    for level in ("perfect", "casual"):
        yield f"Tied rounds, {level}", voice.percent(play[level]["ties"], 1)
    for level in ("perfect", "casual"):
        share = play[level]["match"]["perfect_score"]["mean"]
        yield f"Matches ended by a full row, {level}", voice.percent(share, 1)
    for rival in ("strong", "casual"):
        share = figures["duels"]["perfect"][rival]["match_wins"]["mean"]
        yield f"Matches that perfect wins against {rival}", voice.percent(share)


def main() -> None:
    if "--measure" in sys.argv:
        FIGURES.write_bytes(json.dumps(measured(), indent=1).encode() + b"\n")
    PAGE.write_bytes(markdown(stored()).encode())
    LAB_PAGE.write_bytes(lab_page(stored()).encode())


if __name__ == "__main__":
    main()
