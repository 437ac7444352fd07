"""Records, tables, score sheets, the levels and the coach, under every kind of house rule."""

from random import Random

from binary_matchbox import A, B, Deal, Ending, Match, Seat, read_record, write_record
from binary_matchbox.coach import hints, review_match
from binary_matchbox.players import Level
from binary_matchbox.records import read_rules, write_rules
from binary_matchbox.rules import MOST_ROUNDS_BETWEEN_COMPUTERS, HouseRules
from binary_matchbox.table import dumps, loads, round_report, seat_report
from binary_matchbox.table.rule_book import rule_book
from binary_matchbox.table.scorekeeping import score_report
from binary_matchbox.wording import Wording
from tests.conformance.samples import EVERY_LENGTH, SHORTEST, for_each
from tests.tables import after, table_of

SOON_STUDIED = [rules for rules in EVERY_LENGTH if rules.turns <= 6]


def played_at_a_table(rules, level, most_rounds):
    table, random = table_of(1, level=level, rules=rules, leader=A), Random(0)
    while not table.match.outcome:
        moves = seat_report(table, A)["choices"]["moves"]
        if not moves and table.match.round_number == most_rounds:
            break
        table = after(table, A, random.choice(moves)["notation"] if moves else "next_round")
    return table


@for_each(EVERY_LENGTH)
def test_the_rules_are_read_as_they_were_written_in_either_language(rules):
    in_spanish = Wording("es").words("game.house_rules", rules=rules).partition(":")[2].rstrip(".")
    for text in (write_rules(rules), write_rules(rules, only_changes=True), in_spanish):
        assert read_rules(text) == rules


@for_each(EVERY_LENGTH)
def test_the_rule_book_gives_a_client_enough_to_write_the_same_rules(rules):
    book = rule_book(rules, "en")
    values = {key: one["value"] for key, one in (book["numbers"] | book["words"]).items()}
    values |= {key: ",".join(one["value"]) or "none" for key, one in book["sets"].items()}
    del values["target" if values["rounds"] else "rounds"]
    assert read_rules(" ".join(f"{key}={value}" for key, value in values.items())) == rules
    assert sum(book["geometry"]["places"]) == book["geometry"]["full_row"]


@for_each(EVERY_LENGTH)
def test_a_table_its_save_its_record_and_a_score_sheet_agree(rules):
    table = played_at_a_table(rules, Level.CASUAL, most_rounds=3)
    match, report = table.match, seat_report(table, A)
    assert loads(dumps(table)) == table
    assert read_record(write_record(table.record)).match == match
    for round in match.rounds.values():
        a, b = round.position.rows
        assert (len(a), len(b), (a + b).count("1")) == (rules.turns, rules.turns, rules.ones)
    first, *_, last = report["frames"]
    assert (first["deck"], last["deck"]) == (2 * rules.turns - 4, 0)
    by_move = [str(step.move) for round in match.rounds.values() for step in round.history]
    by_row = ["rows " + " ".join(round.position.rows) for round in match.rounds.values()]
    for entries in (by_move, by_row):
        sheet = score_report(["leads A", *entries], rules)
        for key in ("totals", "outcome", "results", "geometry"):
            assert sheet[key] == report[key]


@for_each(EVERY_LENGTH)
def test_a_follower_who_is_sent_one_frame_at_a_time_gets_the_same_frames(rules):
    table, random = table_of(1, rules=rules), Random(0)
    while seat := table.match.to_move:
        table = after(table, seat, random.choice(table.match.legal_moves))
        for reader in Seat:
            *earlier, last = round_report(table, reader)["frames"]
            assert round_report(table, reader, skip=len(earlier))["frames"] == [last]


@for_each(SHORTEST)
def test_a_match_ends_when_its_rules_say_and_no_sooner(rules):
    match, random = Match.start(Deal.seeded(0, 1, rules), A, rules), Random(0)
    while match.round_number <= MOST_ROUNDS_BETWEEN_COMPUTERS:
        while match.to_move:
            match = match.play(random.choice(match.legal_moves))
        a, b = match.totals
        is_due = match.round_number >= rules.rounds if rules.rounds else max(a, b) >= rules.target
        if "1" * rules.turns in (rows := match.round.position.rows):
            winner, reason = Seat(rows[B] > rows[A]), Ending.PERFECT_SCORE
        elif is_due and a != b:
            winner, reason = Seat(b > a), Ending.ROUNDS if rules.rounds else Ending.TARGET
        else:
            assert match.outcome is None
            match = match.next_round(Deal.seeded(0, match.round_number + 1, rules))
            continue
        assert (match.outcome.winner, match.outcome.reason) == (winner, reason)
        return


@for_each([HouseRules(), *SOON_STUDIED])
def test_strong_plays_and_the_coach_accounts_for_every_point(rules):
    match = played_at_a_table(rules, Level.STRONG, most_rounds=2).match
    for reviewed, round in zip(review_match(match), match.rounds.values(), strict=True):
        start, luck, swing, errors, rival_errors, result = reviewed.account(A)
        assert abs(start + luck + swing + rival_errors - errors - result) < 1e-6
        assert result == round.points[A] - round.points[B]
    opening = Match.start(Deal.seeded(2, 1, rules), A, rules).view(A)
    assert {move for hint in hints(opening) for move in hint.moves} == set(opening.legal_moves)
