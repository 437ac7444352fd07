import json

from binary_matchbox import A, B, HouseRules
from binary_matchbox.coach.decision import Decision
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.players.perfect import Perfect
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.spots import Spot
from binary_matchbox.table import dumps, loads
from tests.games import played
from tests.tables import after, table_of

BEHIND = 900, 940
perfect, for_points = player_at(Level.PERFECT, shipped()), Perfect(shipped())


def wins(player, seeds):
    ends = (played((player, perfect), seed, BEHIND)[-1] for seed in range(seeds))
    return sum(bool(end.outcome) and end.outcome.winner is A for end in ends)


def test_behind_in_the_last_round_it_wins_far_more_often_than_by_playing_for_points():
    assert wins(for_points, 300) + 15 < wins(perfect, 300)


def test_earlier_rounds_are_played_as_before():
    for seed in range(10):
        assert played((perfect,) * 2, seed, (600, 640)) == played(
            (for_points,) * 2, seed, (600, 640)
        )


def test_it_follows_the_certified_strategy_for_its_lead_whatever_the_rival_does():
    member, rival = perfect.family.strategy_at(-40), player_at(Level.RANDOM)
    for seed in range(30):
        states = played((perfect, rival), seed, BEHIND)
        for match, step in zip(states, states[-1].round.history, strict=False):
            if step.seat is A and step.before.turn < 7:
                node = perfect.node(view := match.view(A), Dice(f"{seed}A"))
                assert node.spot == Spot.of(view.position)
                assert step.move in [move for _, (move, _) in member.moves(node, view.hand)]


def test_taking_over_a_last_round_it_still_plays_for_the_match():
    gambles = 0
    for seed in range(40):
        for match in played((for_points, for_points), seed, BEHIND)[:-1]:
            view, dice = match.view(A), Dice("another")
            if match.to_move is A and view.position.turn < 7 and not perfect.node(view, dice):
                decision = Decision(shipped(), view.position, view.hand, BEHIND)
                chosen = decision.option(perfect(view, dice))
                assert chosen.chance_lost_to(decision.best) < 0.005
                gambles += chosen.margin < max(one.margin for one in decision.options) - 4
    assert gambles


def test_a_match_that_began_without_a_family_goes_on_without_one():
    def computers_moves(table):
        while not table.match.round.is_over:
            view = table.match.view(A)
            table = loads(dumps(after(table, A, for_points(view, Dice("A")))))
        return [step for step in table.match.round.history if step.seat is B], table

    differences = 0
    for seed in range(8):
        new = table_of(seed, level=Level.PERFECT, rules=HouseRules(rounds=1), leader=A)
        saved = json.loads(dumps(new))
        assert saved["computer"].pop("family") == perfect.family.version
        steps, old = computers_moves(loads(json.dumps(saved)))
        match = new.match
        for step in old.match.round.history:
            assert step.seat is A or step.move == for_points(match.view(B), new.computer.dice)
            match = match.play(step.move)
        differences += steps != computers_moves(new)[0]
    assert differences
