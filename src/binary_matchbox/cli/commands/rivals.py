"""`rivals`: lists the ladder, with each rival's habit."""

import typer
from rich.padding import Padding

from binary_matchbox.cli.screen import PROGRAM, Screen
from binary_matchbox.players import LADDER


def rivals(context: typer.Context) -> None:
    screen: Screen = context.obj
    for number, level in enumerate(LADDER, 1):
        name = screen.words(f"rival.{level}")
        screen.say("cli.rivals.line", "bold", number=f"{number:2}", name=name, level=level)
        screen.show(Padding.indent(screen.words(f"rival.{level}.habit"), 4))
    screen.show()
    screen.say("cli.rivals.order")
    screen.say_unbroken("cli.rivals.play", program=PROGRAM, level=LADDER[0])
