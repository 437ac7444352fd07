from itertools import chain

import pytest

from binary_matchbox import STANDARD, HouseRules, Position
from binary_matchbox.rules import PRESETS
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.forecast import forecast_for
from binary_matchbox.strategy.induction import entry, leaders_layers
from binary_matchbox.strategy.last_round import result
from binary_matchbox.strategy.open_hand import OpenHand
from binary_matchbox.strategy.spots import Spot
from binary_matchbox.strategy.spreads import Spreads

SMALL = [
    HouseRules(turns=4),
    HouseRules(turns=4, ones=6, scoring="winner", burns=False),
    HouseRules(turns=5, ones=3, placement="strict", specials=("phi", "sigma")),
    HouseRules(turns=5, ones=6, placement="mirror"),
]


def opening(spreads):
    return spreads.at(Spot.of(Position.opening(rules=spreads.rules)))


@pytest.mark.parametrize(("lead", "percent"), [(-20, 41.3), (-40, 16.0), (-64, 3.2), (-96, 0)])
def test_the_first_leaders_chance_is_what_a_separate_program_found(lead, percent):
    margins = [*chain(*chain(*opening(forecast_for(shipped().open_hand).spreads)))]
    assert len(margins) == STANDARD.orders
    chance = sum(result(lead, margin, STANDARD) for margin in margins) / len(margins)
    assert round(100 * chance, 1) == percent


@pytest.mark.parametrize("rules", SMALL, ids=str)
def test_one_spread_solves_the_game_of_reaching_any_margin(rules):
    spreads = opening(Spreads.worked_out(OpenHand.worked_out(rules)))
    specials = Spot.of(Position.opening(rules=rules)).specials
    margins = sorted({*chain(*chain(*spreads))})
    assert len(margins) > 2
    for need in margins[1 :: max(len(margins) // 4, 1)]:
        *_, (_, layer, _) = leaders_layers(rules, lambda a, b, n=need: rules.margin(a, b) >= n)
        for held in (0, 1):
            counts = [sum(margin >= need for margin in spread) for spread in spreads[held]]
            assert counts == [layer[0, 0][entry(held, rival, specials)] for rival in (0, 1)]


@pytest.mark.parametrize("rules", [*SMALL, STANDARD], ids=str)
def test_what_is_stored_follows_from_the_moves(rules):
    values = shipped().open_hand if rules == STANDARD else OpenHand.worked_out(rules)
    spreads = forecast_for(values).spreads
    every = Spot.of(Position.opening(rules=rules)).specials
    for spot in (Spot(0, 0, 0, every), Spot(3, 1, 0, every & every - 1)):
        as_lists = [[*map(list, pair)] for pair in spreads.at(spot)]
        assert as_lists == spreads.from_moves(spot)


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.solver] * (n == "standard")) for n in PRESETS]
)
def test_the_shipped_spreads_are_up_to_date(name):
    values = shipped(PRESETS[name]).open_hand
    assert forecast_for(values).spreads.stored == Spreads.worked_out(values).stored
