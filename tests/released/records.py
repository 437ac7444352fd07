"""Records that between them fill, and leave empty, each optional part of an answer."""

from tests.games import EXAMPLE

HEADING = "A: Ana\nB: Bea\nDate: 2025-03-01\nRules: target=100\nHelp: A\n"
OPENING, DEAL, *TURNS = EXAMPLE.splitlines(keepends=True)

WON = HEADING + EXAMPLE
AFTER_EACH_TURN = ["".join([OPENING, DEAL, *TURNS[:count]]) for count in range(len(TURNS))]
IN_PLAY = AFTER_EACH_TURN[2]
WITHOUT_DEAL = "".join([OPENING, *TURNS])
TIED = OPENING + "".join(f"{turn}. A R{turn % 2}, B R{turn % 2}\n" for turn in range(1, 9))
RECORDS = WON, IN_PLAY, WITHOUT_DEAL, TIED

MOVES = [move.split(maxsplit=1)[1] for turn in TURNS for move in turn[3:].strip().split(", ")]
TIED_MOVES = [f"R{turn % 2}" for turn in range(1, 9) for _ in "AB"]
