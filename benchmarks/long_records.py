"""Records that are as long as wanted."""

from itertools import count
from random import Random

from binary_matchbox import Deal, Match, Record, write_record


def tied_rounds(rounds: int) -> str:
    """One round, over and over. It is a tie, and so are the totals, so nobody ever wins."""
    for seed in count():
        deal, random = Deal.seeded(seed), Random(seed)
        match = Match.start(deal, round_number=9, totals=(1000, 1000))
        while match.to_move:
            match = match.play(random.choice(match.legal_moves))
        last = match.round
        if last.winner is None and last.position.leader is last.first_leader:
            break
    for _ in range(rounds - 1):
        match = match.next_round(deal)
        for step in last.history:
            match = match.play(step.move)
    return write_record(Record(match))
