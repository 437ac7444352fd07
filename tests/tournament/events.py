"""Whole tournaments, played out with no server and no cards."""

from itertools import count
from random import Random

from binary_matchbox.tournament import organising, people
from binary_matchbox.tournament.room import Choices, Player, Room
from binary_matchbox.tournament.schedule import advanced, decided, paired, pairing_due


class Event:
    """A room, and the time. Each `step` does what a server would."""

    def __init__(self, size, seed=0, **choices):
        self.room = Room(f"room {seed}", "ACDEF34", Choices(**choices), ("organiser",))
        self.now, self.random, self._ids = 0, Random(seed), map(str, count())
        for _ in range(size):
            self.join()
        self.room = organising.started(self.room, self.now)

    def join(self, has_device=True):
        name = f"P{len(self.room.players) + 1}"
        self.room = people.joined(self.room, Player(name, name, has_device), self.now)

    def set_away(self, player, is_away=True):
        self.room = people.changed(self.room, player, {"is_away": is_away}, self.now)

    def decide(self, *numbers):
        for number in numbers:
            self.room = decided(self.room, number, "played", self.random.choice("AB"), self.now)

    def step(self, seconds=0):
        """The games that begin."""
        self.room = advanced(self.room, self.now)
        self.now += seconds
        self.room = before = advanced(self.room, self.now)
        if pair := pairing_due(before, self.now):
            self.room = paired(before, pair(), self.now, self._ids.__next__)
        return [game for number, game in self.room.games.items() if number not in before.games]

    def come_and_go(self, most):
        for player in self.random.sample([*self.room.players], self.random.randint(0, 2)):
            is_away = self.room.players[player].is_away
            if is_away or len(self.room.present) > 2:
                self.set_away(player, not is_away)
        if len(self.room.players) < most and self.random.random() < 0.4:
            self.join()
