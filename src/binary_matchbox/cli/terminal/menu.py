"""The numbered list of moves, each with what it would score."""

from dataclasses import dataclass

from rich.table import Column, Table
from rich.text import Text

from binary_matchbox.cli.screen import Screen
from binary_matchbox.rules import L1, PASS, R1, Move, Pair, Phase, Place, Row, Swap, View

SWAPS_LISTED = 2  # for each special


@dataclass(frozen=True)
class Menu:
    view: View
    moves: tuple[Move, ...]

    @staticmethod
    def full(view: View) -> "Menu":
        # Passing comes first, so that it always has the same number.
        return Menu(view, tuple(sorted(view.legal_moves, key=lambda move: move is not PASS)))

    @staticmethod
    def short(view: View) -> "Menu":
        """Every placement; or a pass, and the swaps that gain most at once with each special."""
        position = view.position
        if position.phase is not Phase.DECIDE:
            return Menu.full(view)
        moves: list[Move] = [PASS]
        for special in position.specials:
            by_result: dict[Pair[Row], Swap] = {}
            for move in view.legal_moves:
                if isinstance(move, Swap) and move.special is special:
                    by_result.setdefault(position.play(move).rows, move)
            best = sorted(by_result.values(), key=lambda m: -position.play(m).margin(view.seat))
            changes = [move for move in best if move is not by_result.get(position.rows)]
            moves += changes[:SWAPS_LISTED] or best  # a burn, if it can do nothing else
        return Menu(view, tuple(moves))

    def pick(self, number: str) -> Move | None:
        return {str(n): move for n, move in enumerate(self.moves, 1)}.get(number)

    def show(self, screen: Screen) -> None:
        table = Table.grid(
            Column(justify="right"), Column(style="bold", no_wrap=True), padding=(0, 2)
        )
        for number, move in enumerate(self.moves, 1):
            cells = f"{number})", screen.notation(move), *self._describe(screen, move)
            table.add_row(*map(Text, cells))
        screen.show(table)
        if R1 in self.moves and L1 not in self.moves and self.view.position.rows[self.view.seat]:
            screen.say("menu.barred", "dim", move=screen.notation(L1))
        if hidden := len(self.view.legal_moves) - len(self.moves):
            screen.say("menu.more", "dim", count=hidden)

    def _describe(self, screen: Screen, move: Move) -> tuple[str, str]:
        """What the move does, and what it leaves."""
        seat, before = self.view.seat, self.view.position
        after = before.play(move)
        mine, theirs = after.rows[seat], after.rows[seat.rival]
        if isinstance(move, Place):
            code = f"menu.place_{move.end}" if before.rows[seat] else "menu.place_first"
            return screen.words(code, digit=move.digit), f"{mine} = {mine.score}"
        scores = screen.words("menu.scores", mine=mine.score, theirs=theirs.score)
        if not isinstance(move, Swap):
            return screen.words("menu.pass"), scores
        code = "menu.swap_across" if move.special.crosses else "menu.swap_within"
        if after.rows == before.rows:
            code = "menu.burn"
        return screen.words(code, first=move.first, second=move.second), scores
