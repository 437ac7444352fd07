"""What a monitor is told."""

from .fields import Shape


class Health(Shape):
    """This is the answer of a server that could save a move just now."""

    service: str
    """Always `binary-matchbox`."""
