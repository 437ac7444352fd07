"""How much time each player has for a match."""

from dataclasses import dataclass

from .errors import SetupError

LEAST_INITIAL, MOST_INITIAL, MOST_INCREMENT = 10, 3 * 60 * 60, 180


@dataclass(frozen=True, slots=True)
class TimeControl:
    """Each player starts with `initial` seconds, and gains `increment` with each move."""

    initial: int
    increment: int = 0

    def __post_init__(self) -> None:
        is_fit = LEAST_INITIAL <= self.initial <= MOST_INITIAL
        if not (is_fit and 0 <= self.increment <= MOST_INCREMENT):
            raise SetupError(
                "clock.range", least=LEAST_INITIAL, most=MOST_INITIAL, increment=MOST_INCREMENT
            )

    def __str__(self) -> str:
        return f"{self.initial}+{self.increment}"


CLOCK_PRESETS = {
    "fast": TimeControl(60, 2),
    "brisk": TimeControl(180, 2),
    "calm": TimeControl(600, 5),
}
