import re

from tests.games import ROOT
from tests.released import answers, examples, surface
from tests.released.ledger import HOW_TO_ADD

MANUAL = "\n".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))


def test_every_promise_is_kept():
    current = surface.current()
    once_required = {line.replace("=...)", ")") for line in current}  # it may gain a default
    assert surface.PROMISED.read() - current - once_required == set()


def test_nothing_becomes_public_by_accident():
    assert surface.current() - surface.PROMISED.read() == set(), HOW_TO_ADD


def test_every_public_name_and_flag_is_in_the_manual():
    names = {name for package in surface.PACKAGES for name in package.__all__}
    flags = {flag for options in surface.flags().values() for flag in options}
    code = " ".join(re.findall(r"`[^`]+`", MANUAL.replace("```", "`")))
    assert names | flags <= set(re.findall(r"--[\w-]+|\w+", code))


def test_the_examples_import_only_what_is_promised():
    public = surface.public()
    docstrings = [value.__doc__ or "" for value in (*surface.PACKAGES, *public.values())]
    private = examples.imported(docstrings) - {*public, *(one.__name__ for one in surface.PACKAGES)}
    assert private == set(), "use a public name, or add this one to surface.IN_EXAMPLES"


def test_every_route_and_json_command_has_a_promised_answer():
    promised = answers.PROMISED.read()
    forgotten = [
        start for start in answers.owed() if not any(line.startswith(start) for line in promised)
    ]
    assert forgotten == [], f"call it in api_tour.py or command_tour.py, and {HOW_TO_ADD}"
