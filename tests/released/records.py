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

# Which reasons a position has depends on the coach. These have the rarer keys, or no reason at all.
RARE_REASONS = {
    "01": "1. A R0, B R1\n2. B R1, A L1, A omega 2 1\n3. B L0, A L0\n"
    "4. B R1, A R0, A phi 1\n5. B L0",
    "00": "1. A R1, B R0, B phi 1\n2. B R0, A R0\n3. B R0, A L1\n4. B R1, A R1\n"
    "5. B R1, A R0, A sigma 8 2\n6. A R0, B R1, B omega 8 4",
}
RARE_PUZZLES = "04838", "09107", "095f3"
RARE_FAULT = """Round 1, B leads
Deal A 11, B 10, deck 100010110100
1. B R1, A R1
2. B R0, A R0
3. B L0, A R0, B delta 1 1
4. A R1, B R0, B sigma 8 4
5. A R1, B R1, B phi 4
6. A R1, B R1, B omega 4 2
"""

MOVES = [move.split(maxsplit=1)[1] for turn in TURNS for move in turn[3:].strip().split(", ")]
TIED_MOVES = [f"R{turn % 2}" for turn in range(1, 9) for _ in "AB"]
