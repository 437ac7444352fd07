"""Asks for the best move in a position until it is found: a puzzle, or a second try."""

from rich.text import Text

from binary_matchbox.cli.hinting import shortfall, show_line, without_answer
from binary_matchbox.cli.screen import Screen
from binary_matchbox.coach import Hint
from binary_matchbox.rules import MatchboxError, View

from .keyboard import Keyboard, command_in
from .menu import move_meant, show_every_move, show_short_list
from .rules_help import show_help
from .scenes import show_hand, show_position


def finds_the_best(screen: Screen, keyboard: Keyboard, view: View, ranked: list[Hint]) -> bool:
    """False if the player asks for the answer. Raises `EOFError` if they leave."""
    if ranked[0].is_for_the_match:
        screen.say("hint.task_for_the_match")
    _show(screen, view)
    while (command := command_in(line := keyboard.ask("> "))) != "answer":
        if command == "all":
            show_every_move(screen, view)
        elif command == "help":
            show_help(screen, view.position.rules, turn_page=lambda: None, with_commands=False)
        elif command or not line:
            _show(screen, view)
        elif (tried := _try(screen, view, ranked, line)) and tried.is_best:
            _say(screen, Text(screen.words("trial.right"), "bold green"), tried)
            return True
    answer = screen.words("trial.answer", move=screen.notation(ranked[0].moves[0]))
    _say(screen, Text(answer, "bold"), ranked[0])
    return False


def _show(screen: Screen, view: View) -> None:
    show_position(screen, view.position)
    show_hand(screen, view)
    show_short_list(screen, view)
    screen.say("trial.how", "dim")


def _try(screen: Screen, view: View, ranked: list[Hint], line: str) -> Hint | None:
    """The hint for the move that was typed. What is wrong with either is said."""
    try:
        after = view.position.play(move_meant(screen, view, line), view.hand)
    except MatchboxError as error:
        screen.warn(error)
        return None
    tried = next(hint for hint in ranked if hint.after == after)
    if not tried.is_best:
        miss = Text(shortfall(screen, ranked, tried), "yellow")
        screen.show(Text.assemble(miss, " ", without_answer(screen, tried.reason)))
        show_line(screen, tried)
    return tried


def _say(screen: Screen, verdict: Text, best: Hint) -> None:
    screen.show(Text.assemble(verdict, " ", screen.tell(best.reason) if best.reason else ""))
    show_line(screen, best)
