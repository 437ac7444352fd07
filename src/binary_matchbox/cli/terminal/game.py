"""The course of a match at one keyboard. It is saved after every move, so leaving is safe."""

from contextlib import suppress

from binary_matchbox.cli.board import turn_table
from binary_matchbox.cli.results import say_outcome
from binary_matchbox.cli.screen import PROGRAM, Screen, printable, quoted
from binary_matchbox.cli.shelf import Slot
from binary_matchbox.locale import LANGUAGES, Message, translate
from binary_matchbox.players import player_at
from binary_matchbox.records import fold, read_move, write_record, write_rules
from binary_matchbox.rules import STANDARD, MatchboxError, Move, Seat
from binary_matchbox.table import Table

from .keyboard import Keyboard
from .menu import Menu
from .rules_help import show_help
from .scenes import narrate, seated, show_hand, show_round_end, show_table

# Whichever language is on the screen, the words of both are understood.
COMMANDS = {
    fold(word): command
    for command in ("help", "all", "board", "moves", "resign", "quit", "yes")
    for language in LANGUAGES
    for word in translate(language, f"command.{command}").split()
}


class Game:
    def __init__(self, screen: Screen, table: Table, slot: Slot) -> None:
        self.screen = seated(screen, table)
        self.keyboard = Keyboard(screen)
        self.table = table
        self.slot = slot
        self.player = table.computer and player_at(table.computer.level)
        self.is_saved = True
        self.at_keyboard: Seat | None = None  # whose hand may be on the screen

    def run(self) -> None:
        self._save()
        with suppress(EOFError, KeyboardInterrupt):
            self._welcome()
            while not self.table.match.outcome:
                self._step()
        self._hide_hand()
        self._farewell()

    def _step(self) -> None:
        seat, computer = self.table.match.to_move, self.table.computer
        if seat is None:
            show_round_end(self.screen, self.table.match)
            self._pause("game.next_round")
            self._commit(self.table.next_round())
        elif self.player and computer and seat is computer.seat:
            self._commit_move(self.table.play_computer(self.player))
        else:
            self._hand_over_to(seat)
            self._take_move(seat)

    # A person's move

    def _take_move(self, seat: Seat) -> None:
        menu = Menu.short(self.table.match.view(seat))
        self._show_choice(menu)
        while True:
            line = self._ask("> ")
            match COMMANDS.get(fold(line)):
                case "help":
                    show_help(self.screen, self.table.match.rules)
                    self.screen.show()
                    self.screen.say("game.back_to_move")
                case "all":
                    menu = Menu.full(menu.view)
                    menu.show(self.screen)
                case "moves":
                    self.screen.show(turn_table(self.screen, self.table.match.public().round))
                case "resign":
                    if self._confirm("game.confirm_resign"):
                        self._commit(self.table.resign(seat))
                        return
                case command if command == "board" or not line:
                    self._show_choice(menu)
                case _:
                    try:
                        played = self.table.play(seat, _move_meant(line, menu))
                    except MatchboxError as error:
                        self.screen.say("game.try_again", "yellow", cause=error)
                    else:
                        self._commit_move(played)
                        return

    def _show_choice(self, menu: Menu) -> None:
        show_table(self.screen, self.table.match.public())
        show_hand(self.screen, menu.view)
        menu.show(self.screen)

    def _ask(self, prompt: str) -> str:
        try:
            line = self.keyboard.ask(prompt)
        except (EOFError, KeyboardInterrupt):
            self.screen.show()  # end the prompt's line
            raise
        if COMMANDS.get(fold(line)) == "quit":
            raise EOFError
        return line

    def _confirm(self, question: str) -> bool:
        return COMMANDS.get(fold(self._ask(self.screen.words(question) + " "))) == "yes"

    def _pause(self, prompt: str, **params: object) -> None:
        prompt = self.screen.words(prompt, **params) + " "
        while COMMANDS.get(fold(line := self._ask(prompt))) == "help":
            show_help(self.screen, self.table.match.rules)
        self.keyboard.hold_over(line)

    # Two players, one screen

    def _hand_over_to(self, seat: Seat) -> None:
        if self.table.computer is None and self.at_keyboard is not seat:
            self._pause("game.hand_over", seat=seat)
            self.at_keyboard = seat

    def _hide_hand(self) -> None:
        if self.at_keyboard:
            self.keyboard.wipe()
            self.at_keyboard = None

    # Keeping the match

    def _commit_move(self, table: Table) -> None:
        self._commit(table)
        history = table.match.round.history
        news = 1
        if self.at_keyboard and table.match.to_move is not self.at_keyboard:
            self._hide_hand()
            # The next player has been looking away since their own last move.
            while news < len(history) and history[-news - 1].seat is history[-1].seat:
                news += 1
        for step in history[-news:]:
            narrate(self.screen, step)

    def _commit(self, table: Table) -> None:
        self.table = table
        self._save()

    def _save(self) -> None:
        try:
            self.slot.save(self.table)
        except OSError as error:
            if self.is_saved:
                self.screen.warn(Message("game.not_saved", reason=error))
            self.is_saved = False
        else:
            self.is_saved = True

    # Before and after

    def _welcome(self) -> None:
        match, computer = self.table.match, self.table.computer
        self.screen.say("game.title", "bold")
        if computer:
            self.screen.say("game.against", level=computer.level)
        if match.rules != STANDARD:
            self.screen.say("game.house_rules", rules=write_rules(match.rules))
        self.screen.say("game.welcome")
        self.screen.show()
        if match.to_move:
            for step in match.round.history[-2:]:
                narrate(self.screen, step)

    def _farewell(self) -> None:
        screen, match = self.screen, self.table.match
        if match.outcome and match.round.is_over:
            show_round_end(screen, match)
        say_outcome(screen, match)
        screen.show()
        self._save()  # once more, in case Ctrl-C cut the last one short
        if not self.is_saved:
            screen.say("game.copy_record")
            for line in write_record(self.table.public_record).splitlines():
                print(printable(line))
        elif match.outcome:
            screen.say_unbroken("game.replay", program=PROGRAM, path=quoted(self.slot.record_file))
        else:
            screen.say_unbroken("game.resume", program=PROGRAM, number=self.slot.number)


def _move_meant(line: str, menu: Menu) -> Move:
    if not line.isdecimal():
        return read_move(line)
    if move := menu.pick(line):
        return move
    raise MatchboxError("menu.no_such_number", count=len(menu.moves))
