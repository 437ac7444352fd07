"""The parts of a running server that its features share."""

from sqlalchemy import Engine

from .clock import Clock
from .database.writer import Writer
from .presence import Presence
from .pubsub import PubSub


class Services:
    """A feature reads through `engine`, writes through `writer`, and asks `clock` for the time."""

    def __init__(self, engine: Engine, clock: Clock) -> None:
        self.engine, self.clock = engine, clock
        self.writer = Writer(engine)
        self.pubsub = PubSub()
        self.presence = Presence(self.pubsub)
