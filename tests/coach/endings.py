"""Records of a match's last round."""

GAMBLE = """Totals A 860, B 900
Round 1, A leads
Deal A 00, B 01, deck 011101101100
1. A R0, B R0
2. A R0, B R1, A pass
3. B R1, A R1, A omega 4 2
4. B L0, A L0, A pass
5. B R1, A L0, A phi 2
6. B R1, A R1, A delta 1 4
7. B R0, A R0, A sigma 32 4
8. A L1, B L1
"""
"""Between perfect players. A's `phi 2` gives up points for a chance of catching up."""

THROWN_AWAY = """Totals A 900, B 880
Round 1, A leads
Deal A 00, B 11, deck 101001100011
1. A R0, B R1, A pass
2. B R1, A R0, A pass
3. B R1, A R0, A pass
4. B R1, A L1, A pass
5. B L0, A R0, B phi 8
6. A R0, B L1, B sigma 8 1
7. A R1, B R1, B delta 32 64
8. B R0, A R0
"""
"""A loses the match on turn 5, and loses more points than that on turn 7."""

DECIDED = THROWN_AWAY.replace("A 900, B 880", "A 300, B 990")
"""The same moves, in a match that A has lost already."""


def as_first_round(record):
    return record.partition("\n")[2]
