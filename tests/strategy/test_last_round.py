import shutil
from itertools import pairwise

import pytest

from binary_matchbox import STANDARD, HouseRules
from binary_matchbox.rules import PRESETS
from binary_matchbox.strategy import StrategyError, shipped
from binary_matchbox.strategy.last_round import (
    FAMILIES,
    INDEX,
    SPREADS,
    Family,
    family_of,
    result,
    shipped_family,
)

PACE = shipped_family(STANDARD).pace


def test_all_the_families_fit_in_4_mb():
    assert sum(file.stat().st_size for file in FAMILIES.glob("*/*")) <= 4_000_000


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_presets_bands_leave_no_gap_and_each_has_its_file(rules):
    family = family_of(shipped(rules))
    assert all(low.high + 1 == high.low for low, high in pairwise(family.bands))
    names = {INDEX, SPREADS, *(band.file_name for band in family.bands)}
    assert {file.name for file in family.folder.iterdir()} == names
    assert family.band_at(family.bands[0].low - 1) is None
    assert family.band_at(5000) == family.bands[-1]


def test_a_strategy_is_read_only_when_it_is_needed_and_a_bad_file_is_named(tmp_path):
    whole = shipped_family(STANDARD)
    needed, damaged = (whole.band_at(lead).file_name for lead in (-40, 0))
    for name in (INDEX, needed):
        shutil.copy(whole.folder / name, tmp_path)
    shutil.copy(whole.folder / needed, tmp_path / damaged)
    family = Family(STANDARD, tmp_path)
    assert family.strategy_in(6, (900, 940), STANDARD).version == whole.strategy_at(-40).version
    assert family.strategy_in(5, (600, 600), STANDARD) is None
    for lead in (0, 40):
        with pytest.raises(StrategyError, match=family.band_at(lead).file_name):
            family.strategy_at(lead)


@pytest.mark.parametrize(
    ("rules", "totals", "number", "is_last"),
    [
        (STANDARD, (0, 0), 1, False),
        (STANDARD, (840, 830), 6, False),
        (STANDARD, (400, 870), 6, True),
        (HouseRules(target=100), (0, 0), 1, True),
        (HouseRules(target=5000), (4000, 4000), 25, False),
        (HouseRules(target=5000), (4900, 4860), 31, True),
        (HouseRules(rounds=9), (1200, 1190), 8, False),
        (HouseRules(rounds=2), (170, 130), 2, True),
        (HouseRules(rounds=2), (340, 340), 3, True),
    ],
)
def test_a_round_is_the_last_if_it_is_likely_to_end_the_match(rules, totals, number, is_last):
    assert (
        PACE.is_last(totals, rules, number) == PACE.is_last(totals[::-1], rules, number) == is_last
    )


def test_equal_totals_count_a_half_and_a_full_row_beats_any_lead():
    assert [result(-40, margin, STANDARD) for margin in (39, 40, 41)] == [0, 0.5, 1]
    assert (result(-400, 255, STANDARD), result(255, -255, STANDARD)) == (1, 0)
