"""Positions and whole games for tests, written out or drawn at random."""

from functools import cache
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from binary_matchbox import (
    STANDARD,
    A,
    Deal,
    HouseRules,
    IllegalMoveError,
    Match,
    Phase,
    Position,
    Round,
    Row,
    Seat,
)
from binary_matchbox.players import Dice
from binary_matchbox.rules import allowed_values

ROOT = Path(__file__).parents[1]
DATA = Path(__file__).with_name("data")
EXAMPLE = (DATA / "example.txt").read_text()
ONE_AGAINST_ZERO = "23"  # a seed that deals A 10 and B 00, with a 1 on top of the deck

seats = st.sampled_from(Seat)
randoms = st.integers(0, 2**32).map(Random)


def any_rules(random, **fixed):
    """Rules with any value for each key. The keys and values come from the rule book itself."""
    turns = fixed.get("turns") or random.choice(allowed_values()["turns"])
    values = {key: random.choice(allowed) for key, allowed in allowed_values(turns).items()}
    del values[random.choice(["target", "rounds"])]
    return HouseRules(**values | {"turns": turns} | fixed)


house_rules = st.just(STANDARD) | randoms.map(any_rules)


def placing(a, b, leader=A, rules=STANDARD, specials=None):
    """The position in which these rows wait for a card."""
    to_move = leader if len(a) == len(b) else leader.rival
    specials = rules.specials if specials is None else specials
    turn = min(len(a), len(b)) + 1
    return Position((Row(a), Row(b)), specials, turn, leader, Phase.PLACE, to_move, rules)


def deciding(a, b, **options):
    """The position in which the lower of these rows may use a special."""
    lower = Seat(b < a)
    return placing(a, b, **options)._replace(turn=len(a), phase=Phase.DECIDE, to_move=lower)


def random_states(round, random):
    """The round, and every state that random play takes it through."""
    states = [round]
    while round.legal_moves:
        round = round.play(random.choice(round.legal_moves))
        states.append(round)
    return states


@st.composite
def round_states(draw, dealt=True, rules=house_rules):
    random, rules = draw(randoms), draw(rules)
    deal = Deal.shuffled(random, rules) if dealt else None
    return random_states(Round.start(deal, draw(seats), rules), random)


@st.composite
def matches(draw):
    """A match at any stage: with and without deals, joined late, stopped, resigned or won."""
    random, rules = draw(randoms), draw(house_rules)

    def deal():
        return random.choice([None, Deal.shuffled(random, rules)])

    late = {"round_number": min(rules.rounds or 4, 4), "totals": (random.randrange(10), 7)}
    match = Match.start(deal(), draw(seats), rules, **random.choice([{}, late]))
    for _ in range(random.randrange(160)):
        if match.outcome:
            return match
        moves = match.legal_moves
        match = match.play(random.choice(moves)) if moves else match.next_round(deal())
    return match.resign(draw(seats)) if not match.outcome and draw(st.booleans()) else match


def redealt(round, seat, random):
    """The same moves from a deal that differs only in cards which the seat has not seen."""
    deal = round.deal
    cards = list(deal.a + deal.b + deal.deck)
    draws = (step.after.draw for step in round.history if step.after.to_move is seat)
    seen = {2 * seat, 2 * seat + 1, *(4 + draw for draw in draws if draw is not None)}
    hidden = [index for index in range(len(cards)) if index not in seen]
    for index, card in zip(
        hidden, random.sample([cards[i] for i in hidden], len(hidden)), strict=True
    ):
        cards[index] = card
    text = "".join(cards)
    twin = Round.start(Deal.of(text), round.first_leader, round.position.rules)
    try:
        for step in round.history:
            twin = twin.play(step.move)
    except IllegalMoveError:  # the rival could not have played those cards
        return None
    return twin


@cache
def played(players, seed, totals=(0, 0), rules=STANDARD):
    """Every state of a seeded round between two computer players, as a match."""
    states = [Match.start(Deal.seeded(seed, 1, rules), Seat(seed % 2), rules, totals=totals)]
    while seat := (match := states[-1]).to_move:
        states.append(match.play(players[seat](match.view(seat), Dice(f"{seed}{seat}"))))
    return states
