"""What the workers do for these routes, besides calling `table`."""

from binary_matchbox.records import read_record
from binary_matchbox.rules import STANDARD
from binary_matchbox.table import Json, Strategies, replay_report
from binary_matchbox.table.coaching import MOST_ROUNDS


def replay_of(text: bytes) -> Json:
    return replay_report(read_record(text, most_rounds=MOST_ROUNDS))


def load_the_coach(strategy_for: Strategies) -> None:
    strategy_for(STANDARD)
