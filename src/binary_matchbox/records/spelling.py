"""How a record is written in each language. `vocabulary` must read whatever is here."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

_WORD = re.compile("[A-Za-z]+")


@dataclass(frozen=True)
class Spelling:
    """A spelling has the lines of a record in one language. The defaults are the canonical form."""

    date: str = "Date: {}"
    rules: str = "Rules: {}"
    help: str = "Help: {}"
    totals: str = "Totals A {}, B {}"
    round: str = "Round {}, {} leads"
    deal: str = "Deal A {}, B {}, deck {}"
    resigns: str = "{} resigns"
    clock: str = "# Clock: {}"
    called_off: str = "# Called off"
    words: Mapping[str, str] = field(default_factory=dict)
    """Those of moves, house rules and endings that are not as in the canonical form."""

    def respell(self, canonical: str) -> str:
        if not self.words:
            return canonical
        return _WORD.sub(lambda word: self.words.get(word[0], word[0]), canonical)


SPELLINGS = {
    "en": Spelling(),
    "es": Spelling(
        date="Fecha: {}",
        rules="Reglas: {}",
        help="Ayuda: {}",
        totals="Totales A {}, B {}",
        round="Ronda {}, empieza {}",
        deal="Reparto A {}, B {}, mazo {}",
        resigns="{} abandona",
        clock="# Reloj: {}",
        called_off="# Anulada",
        words={
            "L": "I", "R": "D", "pass": "pasa", "phi": "fi",
            "target": "objetivo", "turns": "turnos", "ones": "unos", "rounds": "rondas",
            "scoring": "puntuación", "both": "ambos", "winner": "ganador",
            "burns": "quemas", "yes": "sí",
            "placement": "colocación", "standard": "estándar", "free": "libre",
            "mirror": "espejo", "strict": "estricta",
            "specials": "especiales", "none": "ninguna",
            "timeout": "tiempo agotado", "abandonment": "ausencia",
        },
    ),
}  # fmt: skip
