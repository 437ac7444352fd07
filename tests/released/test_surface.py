import re

from tests.games import ROOT
from tests.released import surface

MANUAL = "\n".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))


def test_every_promise_is_kept():
    assert surface.promised() - surface.current() == set()


def test_nothing_becomes_public_by_accident():
    assert surface.current() - surface.promised() == set(), "run -m tests.released.surface"


def test_every_public_name_and_flag_is_in_the_manual():
    names = {name for package in surface.PACKAGES for name in package.__all__}
    flags = {flag for options in surface.flags().values() for flag in options}
    code = " ".join(re.findall(r"`[^`]+`", MANUAL.replace("```", "`")))
    assert names | flags <= set(re.findall(r"--[\w-]+|\w+", code))
