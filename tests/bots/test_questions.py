import json
from dataclasses import replace

import pytest

from binary_matchbox import PRESETS, A, B, Deal, HouseRules, Match
from binary_matchbox.bots.questions import question, view_in
from binary_matchbox.players import Dice, Level, player_at

ODD = HouseRules(turns=5, ones=6, burns=False, scoring="winner", specials=["phi"], rounds=3)


@pytest.mark.parametrize("rules", [*PRESETS.values(), ODD])
def test_a_question_gives_the_same_view_back_and_each_moves_scores(rules):
    match, dice = Match.start(Deal.seeded(1, 1, rules), B, rules), Dice("1")
    while not match.outcome:
        while seat := match.to_move:
            view = match.view(seat)
            asked = json.loads(json.dumps(question(view, dice)))
            assert view_in(asked) == view
            move = player_at(Level.RANDOM)(view, dice)
            match = match.play(move)
            assert (*asked["scores_after"][str(move)].values(),) == match.round.position.scores
        if not match.outcome:
            match = match.next_round(Deal.seeded(1, match.round_number + 1, rules))


def test_a_question_does_not_depend_on_hidden_cards_or_name_the_seed():
    deal = Deal("10", "00", "111101001010")
    other = replace(deal, b="11", deck="001101001010")
    one, two = (question(Match.start(d).view(A), Dice("secret/0/A")) for d in (deal, other))
    assert one == two
    assert "secret" not in json.dumps(one)
