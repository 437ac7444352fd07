import pickle
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from itertools import combinations, product
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

from binary_matchbox import (
    L0,
    L1,
    PASS,
    STANDARD,
    A,
    Deal,
    HouseRules,
    IllegalMoveError,
    Round,
    Seat,
    SetupError,
)
from binary_matchbox.envs import ACTIONS, observation, openspiel_game
from binary_matchbox.rules import round_rules
from tests.conformance.samples import SHORT
from tests.games import random_states, redealt

PRIVATE = pyspiel.PrivateInfoType
SMALL = [round_rules(rules) for rules in SHORT[:12]]


def state_of(round):
    """The same deal and moves, up to the next decision."""
    state = openspiel_game(round.position.rules).new_initial_state()
    cards = iter(round.deal.a + round.deal.b + round.deal.deck)
    moves = [step.move for step in round.history]
    while state.is_chance_node() or moves:
        state.apply_action(int(next(cards)) if state.is_chance_node() else ACTIONS[moves.pop(0)])
    return state


def rounds(random, rules=STANDARD):
    return random_states(Round.start(Deal.shuffled(random, rules), A, rules), random)


def shown(state, player):
    """Every string, tensor and mask that OpenSpiel has for a player."""
    everything = [
        state.information_state_string(player),
        state.information_state_tensor(player),
        state.observation_string(player),
        state.observation_tensor(player),
        state.legal_actions(player),
        state.legal_actions_mask(player),
        state.view(player),
    ]
    for public, recall, private in product((0, 1), (0, 1), (PRIVATE.NONE, PRIVATE.SINGLE_PLAYER)):
        kind = pyspiel.IIGObservationType(bool(public), bool(recall), private)
        observer = make_observation(state.get_game(), kind)
        observer.set_from(state, player)
        everything += observer.string_from(state, player), observer.tensor.tolist()
    return everything


@pytest.mark.parametrize("rules", [STANDARD, *SMALL[:4]])
def test_openspiels_own_test_passes(rules):
    pyspiel.random_sim_test(openspiel_game(rules), num_sims=10, serialize=True, verbose=False)


def test_importing_registers_nothing():
    code = (
        "import binary_matchbox.envs, pyspiel, pettingzoo, gymnasium;"
        "print(pyspiel.registered_names(), pettingzoo.aec_registry, gymnasium.registry)"
    )
    names = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "kuhn_poker" in names
    assert "matchbox" not in names.lower()


def test_a_missing_extra_is_named():
    code = "import sys; sys.modules['pyspiel'] = None; import binary_matchbox.envs"
    result = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=False
    )
    assert (
        'need pyspiel. In a clone of the project, run: pip install ".[research]"' in result.stderr
    )


@pytest.mark.parametrize("rules", SMALL)
def test_house_rules_survive_a_game_string_and_a_pickle(rules):
    state = state_of(rounds(Random(1), rules)[5])
    assert (
        pyspiel.load_game(str(state.get_game())).new_initial_state().view(0).position.rules == rules
    )
    assert pickle.loads(pickle.dumps(state)).view(1) == state.view(1)


def test_a_game_string_may_give_just_the_turns():
    openspiel_game()
    game = pyspiel.load_game("binary_matchbox(turns=5)")
    assert game.new_initial_state().view(0).position.rules == HouseRules(turns=5)
    assert (game.min_utility(), game.max_utility()) == (-31, 31)
    assert (game.max_game_length(), game.max_chance_nodes_in_history()) == (14, 10)
    with pytest.raises(SetupError, match="from 3 to 7"):
        pyspiel.load_game("binary_matchbox(turns=5,ones=8)")


@pytest.mark.parametrize("rules", [STANDARD, *SMALL])
def test_it_is_the_rule_books_game(rules):
    *earlier, end = rounds(Random(1), rules)
    for round in (*earlier, end):
        state = state_of(round)
        for seat in Seat:
            view = round.view(seat)
            assert state.view(seat) == view
            assert state.legal_actions(seat) == sorted(ACTIONS[move] for move in view.legal_moves)
            assert state.observation_tensor(seat) == observation(view).tolist()
            assert state.information_state_tensor(seat) == observation(view, memory=True).tolist()
    a, b = end.points
    assert state.returns() == [a - b, b - a]


@pytest.mark.parametrize("rules", [STANDARD, *SMALL])
def test_every_order_of_the_cards_is_equally_likely(rules):
    random = Random(1)
    for _ in range(10):
        state, chance = openspiel_game(rules).new_initial_state(), 1
        while not state.is_terminal():
            action = random.choice(state.legal_actions())
            chance *= dict(state.chance_outcomes())[action] if state.is_chance_node() else 1
            state.apply_action(action)
        assert chance == pytest.approx(1 / rules.orders)


def test_nothing_that_a_player_is_shown_depends_on_hidden_cards():
    random, twins = Random(1), 0
    for round, seat in product([r for _ in range(6) for r in rounds(random)], Seat):
        twin = redealt(round, seat, random)
        if twin and twin.view(seat.rival) != round.view(seat.rival):
            assert shown(state_of(round), seat) == shown(state_of(twin), seat)
            twins += 1
    assert twins > 20


def test_information_states_forget_nothing_and_observations_only_the_past():
    random, views = Random(1), {}
    for _ in range(150):
        state = openspiel_game().new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
            views |= {state.view(seat): state.clone() for seat in Seat}
    presents = {(view.seat, view.position, "".join(sorted(view.hand))) for view in views}
    pasts = {(view.seat, view.history, view.cards) for view in views}
    for string, tensor, count in (
        ("information_state_string", "information_state_tensor", len(pasts)),
        ("observation_string", "observation_tensor", len(presents)),
    ):
        assert len({getattr(state, string)(v.seat) for v, state in views.items()}) == count
        assert len({(v.seat, *getattr(s, tensor)(v.seat)) for v, s in views.items()}) == count


@pytest.mark.parametrize(
    ("rules", "moves", "seat"),
    [(STANDARD, 13, 1), *zip(SMALL, (0, 6, 9, 3, 8, 7), (0, 1, 0, 1, 0, 1), strict=False)],
)
def test_resampling_is_as_likely_as_the_deals_that_fit(rules, moves, seat):
    round, seat = rounds(Random(moves), rules)[moves], Seat(seat)
    state, fitting = state_of(round), Counter()
    owners = [step.after.to_move for step in round.history if step.after.draw is not None]
    for ones in combinations(range(2 * rules.turns), rules.ones):
        cards = "".join("1" if card in ones else "0" for card in range(2 * rules.turns))
        dealt = list(zip((0, 0, 1, 1, *owners), cards, strict=False))
        if "".join(card for owner, card in dealt if owner == seat) == round.view(seat).cards:
            with suppress(IllegalMoveError):
                twin = Round.start(Deal.of(cards), rules=rules)
                for step in round.history:
                    twin = twin.play(step.move)
                fitting[twin.view(seat.rival).cards] += 1
    sampled = Counter()
    for luck in np.linspace(0, 1, 200):
        twin = state.resample_from_infostate(seat, lambda luck=luck: luck)
        assert twin.view(seat) == state.view(seat)
        sampled[twin.view(seat.rival).cards] += 1
    assert set(sampled) <= set(fitting)
    for cards, count in fitting.items():
        assert sampled[cards] / 200 == pytest.approx(count / fitting.total(), abs=0.01)


def test_is_mcts_plays_a_round():
    game, random = openspiel_game(), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, random), 64, 20)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[0] if state.is_chance_node() else bot.step(state))
    assert state.view(0).position.turn == 8


def test_openspiels_learners_can_use_it():
    env = rl_environment.Environment(openspiel_game(), seed=1)
    step = env.reset()
    while not step.last():
        step = env.step(step.observations["legal_actions"][step.current_player()][:1])
    assert step.rewards == env.get_state.returns()


def test_an_illegal_action_changes_nothing():
    opening = state_of(Round.start(Deal("11", "11", "111100000000")))
    drawing = openspiel_game().new_initial_state()
    end = state_of(rounds(Random(1))[-1])
    for state, action in (
        *((opening, action) for action in (ACTIONS[L0], ACTIONS[L1], 2, ACTIONS[PASS], 88)),
        (drawing, 2),
        (end, 2),
    ):
        before = state.serialize()
        with pytest.raises(IllegalMoveError):
            state.apply_action(action)
        assert state.serialize() == before


def test_chance_deals_no_card_that_the_deck_lacks():
    state = openspiel_game(HouseRules(turns=4, ones=3)).new_initial_state()
    for _ in range(3):
        state.apply_action(1)
    assert state.chance_outcomes() == [(0, 1)]
    with pytest.raises(IllegalMoveError, match="cannot deal a 1"):
        state.apply_action(1)


def test_no_observer_shows_both_hands():
    kind = pyspiel.IIGObservationType(True, False, PRIVATE.ALL_PLAYERS)
    with pytest.raises(SetupError, match="never shows both hands"):
        make_observation(openspiel_game(), kind)
