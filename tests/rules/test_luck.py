import copy
import pickle

import pytest

from binary_matchbox.rules.luck import Luck, Seeded


def test_a_seeded_generator_can_be_copied_like_any_other():
    original = Seeded("a seed")
    original.random()
    copies = [copy.deepcopy(original), pickle.loads(pickle.dumps(original))]
    assert {each.random() for each in copies} == {original.random()}


def test_what_weighs_nothing_is_never_chosen():
    luck = Luck(Seeded("a seed"))
    assert {luck.weighted("abcde", [0, 1, 0, 2, 0]) for _ in range(200)} == {"b", "d"}


def test_a_pick_among_nothing_is_refused():
    with pytest.raises(IndexError):
        Luck(Seeded("a seed")).pick([])
