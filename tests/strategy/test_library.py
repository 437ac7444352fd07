"""Rules that nobody has solved get their values when they are needed, and few are kept."""

import pickle
from collections import OrderedDict

import pytest

from binary_matchbox import HouseRules
from binary_matchbox.players import Level, player_at
from binary_matchbox.rules import PRESETS
from binary_matchbox.strategy import Strategy, StrategyError, library
from binary_matchbox.strategy.library import Library, kept_open_hand, knowledge_of, open_hand_for

FIVE, OTHER_FIVE = (HouseRules(turns=5, placement=name) for name in ("mirror", "strict"))


@pytest.fixture(autouse=True)
def nothing_kept(monkeypatch):
    monkeypatch.setattr(library, "_kept", OrderedDict())


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_is_solved_however_its_match_ends(name):
    rules = HouseRules(**PRESETS[name].changes | {"target": None, "rounds": 7})
    assert isinstance(knowledge_of(rules), Strategy)
    assert knowledge_of(rules).fits(rules)


def test_nothing_is_worked_out_until_it_is_used_and_then_only_once():
    known, progress = knowledge_of(FIVE), []
    assert kept_open_hand(FIVE) is None
    assert known.open_hand.stored is kept_open_hand(FIVE).stored
    open_hand_for(HouseRules(turns=5, placement="mirror", rounds=2), progress.append)
    assert not progress


def test_only_perfect_is_refused():
    assert player_at(Level.STRONG, knowledge_of(FIVE))
    with pytest.raises(StrategyError, match="solved"):
        player_at(Level.PERFECT, knowledge_of(FIVE))


def test_the_values_that_were_used_longest_ago_make_room(monkeypatch):
    monkeypatch.setattr(library, "MOST_VALUES_KEPT", 2 * len(open_hand_for(FIVE).stored))
    open_hand_for(OTHER_FIVE)
    open_hand_for(FIVE)
    open_hand_for(HouseRules(turns=4))
    assert kept_open_hand(FIVE)
    assert kept_open_hand(OTHER_FIVE) is None


def test_values_and_libraries_can_be_sent_to_another_process():
    values, sent = pickle.loads(pickle.dumps((open_hand_for(FIVE), Library())))
    assert (values.rules, values.stored) == (FIVE, sent(FIVE).open_hand.stored)
