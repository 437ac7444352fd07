"""Each of the journey's ideas helps against its rival, and is best in its lesson's positions."""

import pytest

from binary_matchbox import A, Phase, read_move
from binary_matchbox.coach.journey import rival_lessons
from binary_matchbox.locale import catalogue
from binary_matchbox.players import LADDER, Level
from binary_matchbox.players.last_turns import last_turn_values
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.spots import hands_are_known
from binary_matchbox.table.journey import journey_report
from tests.coach.learners import LEARNERS, gain

POSITIONS = {one.name: one for lesson in rival_lessons().values() for one in lesson.positions}
CLEARLY = 7  # points of margin
DEALS = {"save": 600, "patience": 100, "sigma": 60, "plan": 60}  # where 30 are too few

# The scores before and after the answer, as its words give them, and who then has a special.
CLAIMS = {
    "steal.1": ((7, 9), (15, 1), None),
    "steal.2": ((83, 106), (115, 42), None),
    "stay_low.1": ((7, 37), (15, 37), A),
    "save.1": ((31, 9), (62, 9), None),
    "patience.1": ((2, 59), (2, 59), None),
    "room.1": ((65, 77), (33, 77), None),
    "room.2": ((3, 91), (35, 27), None),
    "burn.1": ((24, 28), (24, 28), None),
    "count_ones.1": ((3, 99), (35, 67), None),
    "count_ones.2": ((81, 91), (113, 27), None),
    "last_special.1": ((35, 39), (35, 39), A),
    "sigma.1": ((7, 65), (15, 65), A),
    "early.1": ((43, 48), (59, 32), None),
    "plan.1": ((7, 28), (14, 28), A),
}


@pytest.mark.parametrize("level", LADDER[:-1])
def test_a_player_who_adds_the_idea_does_better_against_that_rival(level):
    idea = rival_lessons()[level].idea
    assert gain(idea, level, DEALS.get(idea, 30)).low > 0


@pytest.mark.parametrize("name", POSITIONS)
def test_a_positions_answer_is_clearly_best(name):
    view, answers = POSITIONS[name].view, POSITIONS[name].answers
    known = hands_are_known(view.position)
    values = last_turn_values(view) if known else shipped().open_hand.move_values(view)
    first, second, *_ = sorted(values, key=values.get, reverse=True)
    assert view.position.to_move is A
    assert first in answers
    assert values[first] - values[second] >= CLEARLY


@pytest.mark.parametrize("name", POSITIONS)
def test_a_position_is_as_its_words_say(name):
    before = POSITIONS[name].view.position
    after = before.play(read_move(POSITIONS[name].answer))
    decides = after.to_move if after.phase is Phase.DECIDE else None
    assert (before.scores, after.scores, decides) == CLAIMS[name]


# The two models that use specials up do so blindly, so their positions have a test of their own.
@pytest.mark.parametrize(
    "lesson",
    [one for one in rival_lessons().values() if one.idea not in ("burn", "early")],
    ids=lambda lesson: lesson.idea,
)
def test_it_takes_the_idea_to_solve_a_lesson(lesson):
    def solves(player):
        return all({*player.choices(one.view)} & {*one.answers} for one in lesson.positions)

    assert [solves(player) for player in LEARNERS[lesson.idea]] == [False, True]


@pytest.mark.parametrize(("name", "is_a_burn"), [("burn.1", True), ("early.1", False)])
def test_a_special_is_used_up_before_turn_7(name, is_a_burn):
    position = POSITIONS[name].view.position
    assert position.turn < 7
    assert {swap.burns(*position.rows) for swap in POSITIONS[name].answers} == {is_a_burn}


def test_the_counting_lesson_has_the_rival_hold_a_1_and_then_a_0():
    views = [one.view for one in rival_lessons()[Level.COAL].positions]
    assert [view.position.unplayed("1") - view.hand.count("1") for view in views] == [1, 0]


def test_the_journey_has_a_lesson_with_its_words_before_each_rival_but_the_last():
    *rivals, last = journey_report()["rivals"]
    assert [rival["level"] for rival in (*rivals, last)] == list(LADDER)
    assert last["lesson"] is None
    for lesson in (rival["lesson"] for rival in rivals):
        words = {f"idea.{lesson['idea']}.{part}" for part in ("title", "text")}
        for position in lesson["positions"]:
            words |= {f"idea.{position['name']}.{part}" for part in ("task", "done")}
            assert position["answers"]
            assert {*position["answers"]} < {m["notation"] for m in position["choices"]["moves"]}
        assert words <= set(catalogue("en"))
