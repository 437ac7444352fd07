"""Time is passed in. Only the edges of the program ask what time it is."""

import re

from tests.games import ROOT

PACKAGE = ROOT / "src" / "binary_matchbox"
READS_THE_CLOCK = re.compile(r"\b(datetime\.now|utcnow|date\.today|time\.time)\b")


def test_only_the_terminal_the_offline_engine_and_the_servers_clock_read_the_date():
    readers = {
        file.relative_to(PACKAGE).as_posix()
        for file in PACKAGE.rglob("*.py")
        if READS_THE_CLOCK.search(file.read_text("utf-8"))
    }
    assert {name for name in readers if not name.startswith("cli/")} == {
        "offline/engine.py",
        "server/infra/clock.py",
    }
