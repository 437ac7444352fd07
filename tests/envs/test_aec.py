import pickle
import warnings
from copy import copy, deepcopy
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

from binary_matchbox import L0, L1, PASS, Deal, HouseRules, IllegalMoveError, MatchboxError, delta
from binary_matchbox.envs import ACTIONS, MOVES, MatchEnv, RoundEnv, action_mask, observation
from tests.conformance.samples import SHORT, for_each
from tests.games import redealt

with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # about its own imports
    from pettingzoo.test import api_test, render_test, seed_test

SMALL = HouseRules(turns=5, ones=6, rounds=2, placement="mirror", scoring="winner", burns=False)
every_env = pytest.mark.parametrize(
    "make",
    [RoundEnv, MatchEnv, partial(RoundEnv, memory=True), partial(MatchEnv, SMALL, memory=True)],
)


def shown(env, agent):
    """Everything that the environment tells an agent."""
    tables = env.rewards, env.terminations, env.truncations, env.infos
    facts = env.agent_selection, env.render(), repr(env.view(agent)), repr(tables)
    return env.observe(agent), facts


def episode(env, seed):
    """Plays at random, and yields before each step."""
    env.reset(seed)
    random = Random(seed)
    for agent in env.agent_iter():
        yield agent
        seen, _, terminated, truncated, _ = env.last()
        is_over = terminated or truncated
        env.step(None if is_over else random.choice(np.flatnonzero(seen["action_mask"])))


def transcript(env, seed):
    return [(shown(env, agent), env.last()) for agent in episode(env, seed)]


@every_env
def test_pettingzoos_own_tests_pass(make):
    with warnings.catch_warnings():
        # It says this of the last observation of any game, when nobody is left to move.
        warnings.filterwarnings("ignore", "Action mask numpy array is all zeros")
        api_test(make(), num_cycles=200)
    seed_test(make)
    render_test(make)


@every_env
def test_an_agent_is_shown_the_rule_books_view(make):
    env = make()
    for _ in episode(env, 1):
        for agent in env.possible_agents:
            seen, view = env.observe(agent), env.view(agent)
            expected = observation(view, memory=env.memory)
            assert np.array_equal(seen["observation"][: len(expected)], expected)
            assert np.array_equal(seen["action_mask"], action_mask(view))
            assert {MOVES[a] for a in np.flatnonzero(seen["action_mask"])} == set(view.legal_moves)


def test_a_round_rewards_the_margin_and_either_agent_may_lead():
    env, leaders = RoundEnv(), set()
    for seed in range(10):
        *_, last_move, first, second = ((agent, env.last()[1]) for agent in episode(env, seed))
        view = env.view("player_0")
        margin = view.position.margin(view.seat)
        assert last_move[1] == 0
        assert dict([first, second]) == {"player_0": margin, "player_1": -margin}
        leaders.add(view.history[0].seat)
    assert len(leaders) == 2


def test_a_match_rewards_the_winner_and_shows_the_totals():
    env = MatchEnv()
    rewards = {agent: env.last()[1] for agent in episode(env, 3)}
    view = env.view("player_0")
    winner, loser = sorted(rewards, key=rewards.get, reverse=True)
    assert (rewards[winner], rewards[loser]) == (1, -1)
    assert view.totals[env.view(winner).seat] >= 1000
    assert view.round_number > 4
    shares = [min(view.totals) / 1000, 1]
    assert env.observe(loser)["observation"][-2:] == pytest.approx(shares)


@for_each(SHORT)
def test_any_rules_are_played_in_the_standard_spaces(rules):
    env, standard = MatchEnv(rules, memory=True), MatchEnv(memory=True)
    rewards = {}
    for agent in episode(env, 1):
        seen, rewards[agent], *_ = env.last()
        assert standard.observation_space(agent).contains(seen)
        assert set(map(MOVES.__getitem__, np.flatnonzero(seen["action_mask"]))) == set(
            env.view(agent).legal_moves
        )
    assert env.view(agent).position.rules == rules
    assert env.view(agent).position.turn == rules.turns
    assert sorted(rewards.values()) == [-1, 1]


def test_a_match_of_so_many_rounds_shows_the_lead_and_how_many_have_been_played():
    env = MatchEnv(HouseRules(turns=4, ones=3, rounds=3), render_mode="ansi")
    headings = set()
    for agent in episode(env, 1):
        view, (own, rival) = env.view(agent), env.observe(agent)["observation"][-2:]
        played = min(view.round_number - (not env.terminations[agent]), 3)
        lead = view.totals[view.seat] - view.totals[view.seat.rival]
        assert (own + rival, own - rival) == pytest.approx((played / 3, lead / 45), abs=1e-6)
        headings.add(env.render().partition(",")[0])
    assert headings == {"Round 1 of 3", "Round 2 of 3", "Round 3 of 3", "Round 4"}  # after a tie
    assert lead


def test_agents_who_tie_for_a_hundred_rounds_call_it_a_draw(monkeypatch):
    env = MatchEnv(HouseRules(turns=4, rounds=1, specials=()), render_mode="ansi")
    monkeypatch.setattr(env, "_deal", lambda: Deal("10", "10", "1100"))
    env.reset(1)
    ends = []
    for _ in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        assert env.observation_space(env.agent_selection).contains(seen)
        ends += [(reward, terminated)] * truncated
        env.step(None if truncated else seen["action_mask"].argmax())
    assert ends == [(0, False), (0, False)]
    assert env.render().endswith("The match is a draw after 100 rounds")


def test_a_row_is_drawn_as_long_as_it_can_grow():
    env = RoundEnv(HouseRules(turns=5), render_mode="ansi")
    env.reset(1)
    assert "player_0  . . . . .  = 0" in env.render()


@every_env
def test_nothing_that_an_agent_is_shown_depends_on_hidden_cards(make):
    env, random, twins = make(render_mode="ansi"), Random(1), 0
    for seed in range(3):
        for agent in episode(env, seed):
            round = env._match.round
            other = redealt(round, env.view(agent).seat, random)
            if other and other.deal != round.deal:
                twin = copy(env)
                twin._match = replace(env._match, round=other)
                assert data_equivalence(shown(env, agent), shown(twin, agent), exact=True)
                twins += 1
    assert twins > 10


@every_env
@pytest.mark.parametrize(
    "action", [ACTIONS[L0], ACTIONS[PASS], ACTIONS[delta(64, 1)], -1, len(MOVES), 2.0, "R0", None]
)
def test_an_illegal_action_changes_nothing_and_spoils_no_later_episode(make, action):
    env = make(render_mode="ansi")
    env.reset(7)
    before = shown(env, env.agent_selection)
    with pytest.raises(IllegalMoveError):
        env.step(action)
    assert data_equivalence(shown(env, env.agent_selection), before, exact=True)
    assert data_equivalence(transcript(env, 8), transcript(make(render_mode="ansi"), 8), exact=True)


@every_env
def test_nor_does_one_that_pettingzoos_wrapper_punishes(make):
    env = TerminateIllegalWrapper(make(render_mode="ansi"), illegal_reward=-255)
    env.reset(7)
    env.last()
    env.step(ACTIONS[L1])
    assert sorted(env.rewards.values()) == [-255, 0]
    assert data_equivalence(transcript(env, 8), transcript(make(render_mode="ansi"), 8), exact=True)


def test_every_action_outside_the_mask_is_refused():
    env = RoundEnv(SMALL)
    for agent in episode(env, 2):
        if not env.terminations[agent]:
            for action in np.flatnonzero(env.observe(agent)["action_mask"] == 0):
                with pytest.raises(IllegalMoveError):
                    env.step(action)


@pytest.mark.parametrize("duplicate", [deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_with_the_same_luck(duplicate):
    env = MatchEnv(render_mode="ansi")
    env.reset(1)
    twin = duplicate(env)
    env.reset()
    twin.reset()
    assert env._match == twin._match
    assert env._match.round.deal != Deal.shuffled(Random(1))


def test_misuse_is_named():
    env = RoundEnv()
    for call in (lambda: env.step(2), lambda: env.observe("player_0"), env.last, env.agent_iter):
        with pytest.raises(MatchboxError, match=r"call reset\(\) first"):
            call()
    list(episode(env, 1))
    with pytest.raises(MatchboxError, match=r"call reset\(\) first"):
        env.step(None)
    with pytest.warns(UserWarning, match="no render_mode"):
        env.render()
    with pytest.raises(MatchboxError, match='not "rgb_array"'):
        RoundEnv(render_mode="rgb_array")
    with pytest.raises(TypeError, match="read_rules"):
        RoundEnv("burns=no")


def test_a_person_is_shown_each_move(capsys):
    env = MatchEnv(render_mode="human")
    moves = len(list(episode(env, 1))) - 2
    assert capsys.readouterr().out.count("Specials: ") == moves + 1
