"""The table in plain text."""

from binary_matchbox.locale import translate
from binary_matchbox.rules import Pair, Position, Seat


def drawing(position: Position, names: Pair[str]) -> str:
    """The turn, both rows lined up on the right with their scores, and the specials left."""
    mover = "" if position.to_move is None else names[position.to_move]
    heading = translate("en", f"research.{position.phase.value}", turn=position.turn, name=mover)
    rows = (
        f"{names[seat]}  {' '.join(row.rjust(position.rules.turns, '.'))}  = {row.score}"
        for seat, row in zip(Seat, position.rows, strict=True)
    )
    specials = translate("en", "research.specials", specials=" ".join(position.specials) or "-")
    return "\n".join([heading, *rows, specials])
