"""Writes `docs/findings.md` from `docs/findings.json`. `--measure` first renews that."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from textwrap import fill

from binary_matchbox.lab import Figures, answers
from binary_matchbox.lab.report.sections import glossary, method
from binary_matchbox.reporting.document import Exhibit, Voice

PAGE = Path(__file__).resolve().parents[1] / "docs" / "findings.md"
FIGURES = PAGE.with_suffix(".json")

_OPENING = """\
<!-- Written by scripts/build_findings.py. The words are in src/binary_matchbox/locale/lab. -->

# Findings

What [the lab](lab.md) finds about Sr. Cataplana's game, under the standard rules. `./matchbox lab`
gives the same answers with charts, and [findings.json](findings.json) has every figure. The players
and the terms are explained [at the end](#who-played-and-how-it-was-measured)."""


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


def main() -> None:
    if "--measure" in sys.argv:
        FIGURES.write_bytes(json.dumps(measured(), indent=1).encode() + b"\n")
    PAGE.write_bytes(markdown(stored()).encode())


if __name__ == "__main__":
    main()
