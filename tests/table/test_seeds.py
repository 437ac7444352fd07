"""What a seed decides may never change. Each digest is that of its first release."""

from hashlib import sha256
from random import Random

import pytest

from binary_matchbox import A, B, Deal, Match
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.printing.worksheets import worksheets
from binary_matchbox.strategy import shipped
from tests.tables import table_of


@pytest.fixture(autouse=True)
def another_python(monkeypatch):
    """One that keeps of `random` only what is promised."""
    seed = Random.seed
    monkeypatch.setattr(Random, "seed", lambda self, a, version=1: seed(self, a, version))
    for name in ("getrandbits", "randrange", "choice", "choices", "sample", "shuffle"):
        monkeypatch.setattr(Random, name, None)


def digest(things):
    return sha256(" ".join(map(str, things)).encode()).hexdigest()[:12]


def test_the_deals():
    deals = (Deal.seeded(seed, number) for seed in range(200) for number in range(1, 6))
    assert digest(deal.a + deal.b + deal.deck for deal in deals) == "5ce8179d6184"


def test_the_first_leader():
    assert digest(table_of(seed).match.to_move for seed in range(200)) == "c397f3861063"


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        (Level.RANDOM, "888002d222ed"),
        (Level.CASUAL, "c98346e974bb"),
        (Level.STRONG, "e615ac39134b"),
        (Level.PERFECT, "70dce5bc7794"),
        (Level.TINDER, "5e22c658fc6b"),
        (Level.STRAW, "16777b7db160"),
        (Level.TWIG, "01f2e8dd4e63"),
        (Level.PINECONE, "08f08f1266d9"),
        (Level.EMBER, "4e7db7165ebe"),
        (Level.COAL, "ff1cfe7b7caf"),
        (Level.TORCH, "7e4b6fe22654"),
        (Level.ROCKET, "984986781d23"),
        (Level.BONFIRE, "0aaa47d191a3"),
    ],
)
def test_the_computers_moves(level, expected):
    player, moves = player_at(level, shipped()), []
    for seed in range(40):
        match = Match.start(Deal.seeded(seed), leader=(A, B)[seed % 2])
        while seat := match.to_move:
            moves.append(player(match.view(seat), Dice(f"{seed}/{seat}")))
            match = match.play(moves[-1])
    assert digest(moves) == expected


def test_the_worksheets():
    sheets = (sheet for seed in range(30) for sheet in worksheets(seed))
    rows = (task["row"] for s in sheets for task in (*s["read"], *s["make"], *s["choose"]))
    assert digest(rows) == "a164458bdfa8"
