"""How often a short match on the journey is won by a player as good as the next rival up."""

from itertools import pairwise

from binary_matchbox import HouseRules
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.players import LADDER, player_at
from binary_matchbox.players.duel import match_share, win_rate
from binary_matchbox.rules import STANDARD

DEALS = 200
LENGTHS = (1, 2, 3)


def main() -> None:
    players = {level: player_at(level, strategy_for(STANDARD)) for level in LADDER}
    print("| Rival |", " | ".join(f"rounds={rounds}" for rounds in LENGTHS), "|")
    for rival, learner in pairwise(LADDER):
        cells = []
        for rounds in LENGTHS:
            match = (players[learner], players[rival], HouseRules(rounds=rounds))
            rate = win_rate([match_share(*match, f"journey/{deal}") for deal in range(DEALS)])
            cells.append(f"{rate.mean:.0%} ({rate.low:.0%} to {rate.high:.0%})")
        print(f"| `{rival}` |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
