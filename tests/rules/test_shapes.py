"""House rules that change the game's shape."""

import pytest

from binary_matchbox import (
    L0,
    L1,
    R0,
    R1,
    A,
    B,
    Deal,
    Ending,
    HouseRules,
    IllegalMoveError,
    Match,
    Placement,
    Round,
    Row,
    SetupError,
    perft,
)
from binary_matchbox.locale import LANGUAGES, catalogue
from binary_matchbox.players.duel import match_share
from binary_matchbox.records import RecordError, read_record, read_rules, write_rules
from binary_matchbox.rules import PRESETS, placements, settle
from tests.games import placing


@pytest.mark.parametrize(
    ("rules", "cards", "counts"),
    [
        ("turns=6", "100111001010", [116, 1895, 41945]),
        ("turns=5 ones=6 placement=mirror", "1001110110", [116, 1323, 25090]),
        ("turns=5 placement=strict", "1001110010", [70, 868, 14660]),
        ("turns=4", "10011100", [116, 1884, 30660]),
    ],
)
def test_the_move_counts_are_those_of_a_separate_program(rules, cards, counts):
    round = Round.start(Deal.of(cards), A, read_rules(rules))
    assert [perft(round, depth) for depth in (5, 7, 9)] == counts


def test_the_target_and_the_ones_follow_the_turns_unless_they_are_given():
    assert [HouseRules(turns=turns).target for turns in range(4, 9)] == [60, 125, 250, 500, 1000]
    assert read_rules("ones=3 target=10 turns=5") == HouseRules(10, turns=5, ones=3)
    assert read_rules("turnos=6 rondas=3") == HouseRules(250, turns=6, ones=6, rounds=3)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("turns=3", "turns"),
        ("turns=9", "turns"),
        ("ones=5", "ones"),
        ("ones=11", "ones"),
        ("turns=4 ones=2", "ones"),
        ("ones=7 turns=4", "ones"),
        ("rounds=0", "rounds"),
        ("rounds=21", "rounds"),
        ("target=9", "target"),
        ("target=301 turns=4", "target"),
        ("rounds=3 target=1000", "target_or_rounds"),
    ],
)
def test_a_value_out_of_range_is_refused_with_its_key(text, code):
    with pytest.raises(SetupError) as refused:
        read_rules(text)
    assert refused.value.code == f"setup.{code}"


def test_the_new_keys_are_written_only_where_they_are_not_standard():
    others = "scoring=both burns=yes placement=standard specials=delta,sigma,phi,omega"
    assert write_rules(read_rules("turns=8 ones=8")) == f"target=1000 {others}"
    assert write_rules(read_rules("turns=6 ones=6")) == f"target=250 {others} turns=6"
    assert write_rules(read_rules("rounds=2 ones=7")) == f"{others} ones=7 rounds=2"


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_can_be_named_in_either_language_and_changed(name):
    for language in LANGUAGES:
        assert read_rules(catalogue(language)[f"rule.{name}"]) == PRESETS[name]
    for ending in ("target=50", "rounds=9"):
        changed = read_rules(f"{name} {ending}")
        assert ending in write_rules(changed)
        assert changed.turns == PRESETS[name].turns


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("standard", ""),
        ("kids", "turns=5 specials=none rounds=3"),
        ("family", "turns=6 ones=5 specials=phi,omega target=200"),
        ("quick", "turns=6 ones=5 rounds=3"),
    ],
)
def test_a_record_that_names_a_preset_always_means_the_same_rules(name, rules):
    assert read_record(f"Rules: {name}\nRound 1\n1. A R1").match.rules == read_rules(rules)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("code", ["cli.rules", "expected.preset_or_rule"])
def test_help_and_errors_name_every_preset(language, code):
    words = catalogue(language)
    assert all(words[f"rule.{name}"] in words[code] for name in PRESETS)


@pytest.mark.parametrize(
    ("placement", "row", "barred"),
    [
        ("mirror", "101", {R1: "one_after_one"}),
        ("mirror", "110", {}),
        ("strict", "101", {L1: "restriction", R0: "zero_after_one"}),
        ("strict", "001", {R0: "zero_after_one"}),
        ("strict", "010", {}),
    ],
)
def test_a_restriction_bars_its_moves_and_names_itself(placement, row, barred):
    position = placing(row, "000", rules=HouseRules(placement=placement))
    assert set(position.legal_moves("01")) == {L0, L1, R0, R1} - set(barred)
    for move, name in barred.items():
        with pytest.raises(IllegalMoveError) as refused:
            position.play(move)
        assert refused.value.code == f"illegal.{name}"


@pytest.mark.parametrize("placement", Placement)
def test_a_placement_leaves_every_card_a_place_and_has_its_words(placement):
    for row in map(Row, ("", "0", "1", "01", "10")):
        assert placements(row, "0", placement)
        assert placements(row, "1", placement)
    for words in map(catalogue, LANGUAGES):
        assert words[f"rule.{placement}"] in words["expected.placement"]
        assert all(
            f"{kind}.{b.name}" in words for b in placement.bans for kind in ("help", "illegal")
        )


@pytest.mark.parametrize(
    ("scores", "totals", "number", "winner", "reason"),
    [
        ((9, 6), (500, 0), 2, None, None),
        ((9, 6), (0, 4), 3, B, Ending.ROUNDS),
        ((9, 6), (0, 3), 3, None, None),
        ((9, 6), (9, 9), 4, A, Ending.ROUNDS),
        ((0, 15), (50, 0), 1, B, Ending.PERFECT_SCORE),
    ],
)
def test_a_match_of_so_many_rounds_ignores_the_target(scores, totals, number, winner, reason):
    _, outcome = settle(scores, totals, HouseRules(turns=4, rounds=3), number)
    assert (outcome and outcome.winner, outcome and outcome.reason) == (winner, reason)


def test_a_match_can_be_joined_after_its_last_round_only_on_equal_totals():
    rules = HouseRules(rounds=2)
    assert Match.start(rules=rules, round_number=3, totals=(2000, 2000)).to_move is A
    with pytest.raises(SetupError, match="only 2 rounds"):
        Match.start(rules=rules, round_number=3, totals=(2, 1))


def test_a_deal_must_have_the_cards_of_its_own_game():
    with pytest.raises(SetupError, match="12 in the deck"):
        Round.start(Deal.of("10011100"))
    with pytest.raises(RecordError, match="5 zeros and 3 ones, but this one has 7 and 1"):
        read_record("Rules: turns=4 ones=3\nRound 1\nDeal A 10, B 00, deck 0000")


def test_computers_that_tie_for_ever_call_the_match_a_draw(monkeypatch):
    monkeypatch.setattr(Deal, "seeded", lambda *_: Deal("10", "10", "1100"))

    def copycat(view, _):
        return R1 if "1" in view.hand else R0

    assert match_share(copycat, copycat, HouseRules(turns=4), "") == 0.5


@pytest.mark.parametrize("title", ["Smith 3, Jones 2", "League: round 3", "Best of 3 rounds"])
def test_the_new_keys_leave_ordinary_titles_alone(title):
    assert read_record(f"{title}\nRound 1").skipped == (title,)


@pytest.mark.parametrize("heading", ["Turns: 6", "turnos 6", "Rounds 3", "turns=6"])
def test_a_new_key_outside_the_rules_line_is_not_passed_over(heading):
    with pytest.raises(RecordError):
        read_record(f"{heading}\nRound 1")
