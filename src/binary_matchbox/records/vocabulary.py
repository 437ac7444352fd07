"""The words of a record, in English and Spanish, each as `fold` leaves it."""

from enum import Enum, auto
from typing import TypeVar

from binary_matchbox.locale import LANGUAGES, translate
from binary_matchbox.rules import L0, L1, PRESETS, R0, R1, Placement, Scoring, Special

from .characters import fold

T = TypeVar("T")


def _meanings(spellings: dict[T, str]) -> dict[str, T]:
    return {fold(word): meaning for meaning, words in spellings.items() for word in words.split()}


def _in_any_language(message: str) -> str:
    return " ".join(translate(language, message) for language in LANGUAGES)


class Keyword(Enum):
    """The words that start a line."""

    RULES = auto()
    DATE = auto()
    HELP = auto()
    TOTALS = auto()
    ROUND = auto()
    DEAL = auto()
    TURN = auto()


KEYWORDS = _meanings(
    {
        Keyword.RULES: "rules reglas",
        Keyword.DATE: "date fecha",
        Keyword.HELP: "help ayuda",
        Keyword.TOTALS: "totals totales",
        Keyword.ROUND: "round ronda",
        Keyword.DEAL: "deal reparto",
        Keyword.TURN: "turn turno",
    }
)
LEADS = {"leads", "empieza"}
DECK = {"deck", "mazo"}
RESIGNS = {"resigns", "abandona"}

PLACES = _meanings({L0: "L0 I0", L1: "L1 I1", R0: "R0 D0", R1: "R1 D1"})
PASSES = {"pass", "pasa", "paso"}
SPECIALS = _meanings(
    {
        Special.DELTA: "delta Δ \N{INCREMENT} \N{WHITE UP-POINTING TRIANGLE}",
        Special.SIGMA: "sigma Σ \N{N-ARY SUMMATION} \N{LATIN CAPITAL LETTER ESH}",
        Special.PHI: "phi fi Φ \N{CYRILLIC CAPITAL LETTER EF} \N{LATIN SMALL LETTER PHI}",
        Special.OMEGA: "omega Ω",
    }
)

RULE_KEYS = _meanings(
    {
        "target": "target objetivo",
        "scoring": "scoring puntuación",
        "burns": "burns quemas quemar quema",
        "placement": "placement colocación",
        "specials": "specials especiales",
        "turns": "turns turnos",
        "ones": "ones unos",
        "rounds": "rounds rondas",
    }
)
SCORINGS = _meanings({Scoring.BOTH: "both ambos ambas", Scoring.WINNER: "winner ganador ganadora"})
BURNS = _meanings({True: "yes sí", False: "no"})
PLACEMENTS = _meanings(
    {placement: _in_any_language(f"rule.{placement}") for placement in Placement}
)
PLACEMENTS["normal"] = Placement.STANDARD
PRESET_NAMES = _meanings({name: _in_any_language(f"rule.{name}") for name in PRESETS})
NO_SPECIALS = {"none", "ninguna", "ninguno"}

MOVE_WORDS = {*PLACES, *PASSES, *SPECIALS, *RESIGNS}
# The words that a line may hold after its first, apart from seats and numbers.
INNER_WORDS = MOVE_WORDS.union(
    LEADS, DECK, RULE_KEYS, SCORINGS, BURNS, PLACEMENTS, NO_SPECIALS, {"=", ":"}
)
