"""What the client knows without a request must be what the game knows."""

import re

from binary_matchbox.players import LADDER, Level
from binary_matchbox.records.record import LONGEST_NAME
from tests.games import ROOT

WEB = ROOT / "src/binary_matchbox/web"


def test_the_clients_ladder_is_the_games():
    source = (WEB / "js/features/journey/record.js").read_text("utf-8")
    listed = re.search(r"LADDER = \[(.*?)\]", source, re.DOTALL)[1]
    assert re.findall(r'"(\w+)"', listed) == list(LADDER)


def test_the_clients_longest_name_is_the_games():
    assert f"LONGEST_NAME = {LONGEST_NAME};" in (WEB / "js/lib/words.js").read_text("utf-8")


def test_every_level_has_a_face_of_its_own():
    styles = (WEB / "css/pictures.css").read_text("utf-8")
    faces = dict(re.findall(r'portrait="(\w+)"\] \{\s+--face: url\("\.\./(.*?)"', styles))
    assert len({(WEB / faces[level]).read_bytes() for level in Level}) == len(Level)
