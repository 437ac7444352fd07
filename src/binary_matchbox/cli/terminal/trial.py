"""Asks for the best move in a position until it is found: a puzzle, or a second try."""

from rich.text import Text

from binary_matchbox.cli.advice import explained
from binary_matchbox.cli.screen import Screen
from binary_matchbox.coach import Decision, Hint, hints
from binary_matchbox.rules import MatchboxError, View

from .keyboard import Keyboard, command_in
from .menu import move_meant, show_every_move, show_short_list
from .scenes import show_hand, show_position


def finds_the_best(screen: Screen, keyboard: Keyboard, view: View, decision: Decision) -> bool:
    """False if the player asks for the answer. Raises `EOFError` if they leave."""
    ranked = hints(decision)
    show_position(screen, view.position)
    show_hand(screen, view)
    show_short_list(screen, view)
    screen.say("trial.how", "dim")
    while (command := command_in(line := keyboard.ask("> "))) != "answer":
        if command == "all":
            show_every_move(screen, view)
            continue
        try:
            after = view.position.play(move_meant(screen, view, line), view.hand)
        except MatchboxError as error:
            screen.warn(error)
            continue
        tried = next(hint for hint in ranked if hint.option.after == after)
        if tried.is_best:
            _say(screen, Text(screen.words("trial.right"), "bold green"), tried)
            return True
        miss = Text(screen.words("trial.missed", count=max(round(tried.loss), 1)), "yellow")
        is_safe = tried.reason and not tried.reason.tells_answer
        _say(screen, miss, tried if is_safe else None)
    answer = screen.words("trial.answer", move=screen.notation(ranked[0].option.move))
    _say(screen, Text(answer, "bold"), ranked[0])
    return False


def _say(screen: Screen, verdict: Text, hint: Hint | None) -> None:
    screen.show(Text.assemble(verdict, " ", explained(screen, hint and hint.reason)))
