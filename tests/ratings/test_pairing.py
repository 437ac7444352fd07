from itertools import combinations

from hypothesis import given
from hypothesis.strategies import builds, floats, lists, text

from binary_matchbox.server.ratings.pairing import ANYONE_SECONDS, Seeker, pairs, reach

QUEUES = lists(
    builds(Seeker, text("abcdef", max_size=3), floats(500, 2500), floats(0, 40)),
    unique_by=lambda seeker: seeker.id,
)


def suit(one, other):
    return abs(one.points - other.points) <= reach(max(one.waited, other.waited))


def names(*queue):
    return [one.id + other.id for one, other in pairs(Seeker(*seeker) for seeker in queue)]


@given(QUEUES)
def test_nobody_is_paired_twice_or_out_of_reach_and_no_pair_is_missed(queue):
    made = pairs(queue)
    paired = [seeker for pair in made for seeker in pair]
    assert len(set(paired)) == len(paired)
    assert all(suit(*pair) for pair in made)
    assert not any(suit(*pair) for pair in combinations(set(queue) - set(paired), 2))
    assert pairs(reversed(queue)) == made


def test_the_longest_wait_gets_the_nearest_rating():
    assert names(("a", 1500, 1), ("b", 1510, 2), ("c", 1590, 3), ("d", 1400, 0)) == ["cb", "ad"]


def test_the_reach_widens_until_anyone_will_do():
    assert names(("a", 1500, 5), ("b", 1700, 0)) == []
    assert names(("a", 1500, 6), ("b", 1700, 0)) == ["ab"]
    assert names(("a", 100, ANYONE_SECONDS), ("b", 9000, 0)) == ["ab"]
