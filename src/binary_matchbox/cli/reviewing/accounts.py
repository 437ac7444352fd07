"""Each player's marked moves, and where their margin came from."""

from collections.abc import Sequence

from rich.table import Column, Table
from rich.text import Text

from binary_matchbox.cli.hinting import signed
from binary_matchbox.cli.screen import SEAT_STYLES, Screen
from binary_matchbox.coach import Account, Grade, ReviewedRound
from binary_matchbox.coach.options import CHANCE_THRESHOLDS, thresholds
from binary_matchbox.coach.review import total_account
from binary_matchbox.rules import HouseRules, Seat


def show_accounts(screen: Screen, rounds: Sequence[ReviewedRound], rules: HouseRules) -> None:
    screen.say("review.accounts", "bold")
    names = (Column(Text(screen.name(seat), SEAT_STYLES[seat]), justify="right") for seat in Seat)
    table = Table("", *names, box=None, pad_edge=False)
    for grade in Grade:
        counts = (sum(round.marks(seat, grade) for round in rounds) for seat in Seat)
        table.add_row(screen.words(f"grade.{grade}", count=2).capitalize(), *map(str, counts))
    accounts = [account for seat in Seat if (account := total_account(rounds, seat))]
    for field in Account._fields if accounts else ():
        sign = -1 if field == "errors" else 1
        points = (signed(screen, sign * getattr(account, field)) for account in accounts)
        table.add_row(screen.words(f"account.{field}"), *points, style="bold" * (field == "result"))
    if not accounts:
        points = (signed(screen, -sum(round.errors(seat) for round in rounds)) for seat in Seat)
        table.add_row(screen.words("account.least_errors"), *points)
    screen.show(table)
    if accounts and not all(round.deal for round in rounds):
        screen.say("review.dealt_only", "dim")
    if rounds[-1].deal and not rounds[-1].is_over:
        screen.say("review.unfinished", "dim", round=rounds[-1].number)
    if accounts:
        screen.say("review.parts", "dim")
    screen.say(
        "review.thresholds", "dim", **{str(grade): at for grade, at in thresholds(rules).items()}
    )
    if any(round.is_last for round in rounds):
        percents = {str(grade): int(100 * at) for grade, at in CHANCE_THRESHOLDS.items()}
        screen.say("review.chance_thresholds", "dim", **percents)
    screen.say("review.accuracy_method", "dim")
