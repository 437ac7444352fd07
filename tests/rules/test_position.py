import pytest

from binary_matchbox import (
    L0,
    L1,
    PASS,
    R0,
    R1,
    A,
    B,
    HouseRules,
    IllegalMoveError,
    Phase,
    Special,
    Swap,
    delta,
    omega,
    phi,
    sigma,
)
from tests.games import deciding, placing

NO_BURNS = HouseRules(burns=False)


def rows_open_to_a(position):
    return {position.play(move).rows[A] for move in position.legal_moves()}


def test_a_1_may_not_go_on_the_left_of_a_row_that_starts_with_1():
    assert rows_open_to_a(placing("101", "000")) == {"0101", "1010", "1011"}


def test_a_row_that_starts_with_0_takes_any_card_at_either_end():
    assert rows_open_to_a(placing("011", "000")) == {"1011", "0111", "0011", "0110"}


def test_free_placement_lifts_the_restriction():
    assert "1101" in rows_open_to_a(placing("101", "000", rules=HouseRules(placement="free")))


def test_an_empty_row_has_one_end():
    assert placing("", "").legal_moves("01") == (R0, R1)


@pytest.mark.parametrize(
    ("swap", "rows"),
    [
        (delta(4, 8), ("0111", "0100")),
        (sigma(1, 8), ("1010", "1100")),
        (phi(8), ("1011", "0100")),
        (omega(2, 4), ("0101", "1100")),
        (phi(1), ("0010", "1101")),
        (omega(2, 1), ("0011", "1100")),
    ],
    ids=str,
)
def test_a_special_swaps_its_two_cards_and_is_gone(swap, rows):
    after = deciding("0011", "1100").play(swap)
    assert after.rows == rows
    assert set(after.specials) == set(Special) - {swap.special}


def test_a_special_ignores_the_restriction():
    assert deciding("011", "110").play(phi(4)).rows[A] == "111"


def test_the_lower_row_decides_on_a_special():
    after = placing("11", "1").play(R0)
    assert (after.phase, after.to_move) == (Phase.DECIDE, B)


def test_on_turn_1_only_delta_and_phi_have_enough_cards():
    assert deciding("0", "1").legal_moves() == (delta(1, 1), phi(1), PASS)


@pytest.mark.parametrize(
    "position",
    [
        pytest.param(placing("10", "1"), id="a tie"),
        pytest.param(placing("11", "1", specials=()), id="none left"),
        pytest.param(placing("1", "", specials=(Special.SIGMA,)), id="too few cards"),
        pytest.param(
            placing("11", "0", rules=NO_BURNS, specials=(Special.OMEGA,)), id="only burns"
        ),
    ],
)
def test_the_special_step_is_skipped_when_there_is_nothing_to_decide(position):
    after = position.play(R0)
    assert (after.phase, after.turn) == (Phase.PLACE, position.turn + 1)


def test_no_special_follows_turn_8():
    assert placing("11110000", "0000111").play(R1).phase is Phase.OVER


def test_the_lead_goes_to_the_higher_row_counted_after_the_special():
    position = deciding("10", "01", leader=A)
    assert position.play(PASS).leader is A
    assert position.play(phi(2)).leader is B


@pytest.mark.parametrize("leader", [A, B])
def test_on_a_tie_the_leader_stays(leader):
    assert deciding("10", "01", leader=leader).play(omega(2, 1)).leader is leader


@pytest.mark.parametrize(
    ("position", "move", "details", "rule"),
    [
        (placing("101", "000"), L1, {}, "restriction"),
        (placing("1", "0"), R1, {"hand": "00"}, "not_held"),
        (placing("1111", "1111"), R1, {}, "ninth_card"),
        (placing("0000", "0000"), L0, {}, "ninth_card"),
        (placing("1", "0"), R0, {"by": B}, "out_of_turn"),
        (placing("1", "0"), PASS, {}, "must_place"),
        (deciding("1", "0"), R0, {}, "must_decide"),
        (deciding("1", "0"), PASS, {"by": A}, "must_decide"),
        (deciding("1", "0"), phi(1), {"by": A}, "not_lower"),
        (placing("1", "1"), phi(1), {}, "tie"),
        (placing("0", "1"), phi(1), {}, "special_timing"),
        (placing("10", "1"), phi(1), {}, "special_timing"),
        (deciding("1", "0", specials=(Special.DELTA,)), phi(1), {}, "special_used"),
        (deciding("1", "0", rules=HouseRules(specials=["delta"])), phi(1), {}, "special_left_out"),
        (deciding("1", "0"), sigma(2, 1), {}, "needs_two_cards"),
        (deciding("100", "001"), phi(3), {}, "no_such_place"),
        (deciding("100", "001"), delta(1, 8), {}, "no_such_place"),
        (deciding("100", "001"), sigma(2, 2), {}, "sigma_cards"),
        (deciding("100", "001"), omega(4, 1), {}, "omega_cards"),
        (deciding("100", "001"), Swap(Special.PHI, 4, 1), {}, "phi_cards"),
        (deciding("100", "001", rules=NO_BURNS), phi(2), {}, "burn"),
        (placing("11110000", "0000111").play(R1), R0, {}, "round_over"),
    ],
    ids=repr,
)
def test_an_illegal_move_names_the_rule_that_it_breaks(position, move, details, rule):
    with pytest.raises(IllegalMoveError) as refusal:
        position.play(move, **details)
    assert refusal.value.code == f"illegal.{rule}"
    assert str(refusal.value).endswith(".")


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: placing("", "").play("R1"),
        lambda: placing("", "").play(R1, by="A"),
        lambda: HouseRules(burns="no"),
        lambda: HouseRules(target=500.0),
    ],
)
def test_a_value_of_the_wrong_type_is_not_misread(mistake):
    with pytest.raises(TypeError):
        mistake()
