"""The course of a match at one keyboard. It is saved after every move, so leaving is safe."""

from contextlib import suppress
from datetime import UTC, datetime

from binary_matchbox.cli.board import turn_table
from binary_matchbox.cli.results import say_outcome, say_single_round
from binary_matchbox.cli.saves import Slot
from binary_matchbox.cli.screen import PROGRAM, Screen, printable, quoted
from binary_matchbox.locale import Message
from binary_matchbox.players import LADDER, Player
from binary_matchbox.players.player import ForfeitError
from binary_matchbox.protocol.commands import Command, Forfeit, NextRound, Play, TakeHelp
from binary_matchbox.records import write_record
from binary_matchbox.rules import STANDARD, MatchboxError, Move, Seat, View
from binary_matchbox.table import Table, after_command
from binary_matchbox.table.computer import computer_move

from .coaching import objection, show_hint
from .keyboard import Keyboard, command_in
from .menu import move_meant, show_every_move, show_short_list
from .reviewing import show_review
from .rules_help import show_help
from .scenes import narrate, seated, show_hand, show_round_end, show_table


class Game:
    """Plays a match in the terminal, until it ends or the player leaves."""

    def __init__(
        self, screen: Screen, table: Table, slot: Slot, player: Player | None, warns: bool = False
    ) -> None:
        self.screen = seated(screen, table)
        self.keyboard = Keyboard(screen)
        self.table = table
        self.slot = slot
        self.player = player
        self.warns = warns
        self.is_saved = True
        self.at_keyboard: Seat | None = None  # whose hand may be on the screen

    def run(self) -> None:
        self._save()
        with suppress(EOFError, KeyboardInterrupt):
            self._welcome()
            while not self.table.is_over:
                self._step()
        self._hide_hand()
        self._farewell()

    def _step(self) -> None:
        match, computer = self.table.match, self.table.computer
        seat = match.to_move
        if seat is None:
            show_round_end(self.screen, match)
            if self._pause("game.next_round", self.screen.you):
                self._apply(NextRound())
        elif self.player and computer and seat is computer.seat:
            try:
                self._play(computer_move(self.table, self.player))
            except ForfeitError:
                self._apply(Forfeit(seat))
        elif computer or seat is self.at_keyboard:
            self._take_move(match.view(seat))
        elif self._pause("game.hand_over", seat):
            self.at_keyboard = seat

    def _take_move(self, view: View) -> None:
        self._show_choice(view)
        while not self.table.is_over:
            line = self.keyboard.ask("> ")
            command = command_in(line)
            if command == "board" or not line:
                self._show_choice(view)
            elif command == "all":
                show_every_move(self.screen, view)
            elif not self._run_command(command, view.seat):
                try:
                    if command == "hint":
                        show_hint(self.screen, self.table, view)
                        self._apply(TakeHelp(view.seat))
                    elif self._plays(view, move_meant(self.screen, view, line)):
                        return
                except MatchboxError as error:
                    self.screen.say("game.try_again", "yellow", cause=error)

    def _plays(self, view: View, move: Move) -> bool:
        """False if the coach objects, and the player takes the move back."""
        if self.warns:
            self._apply(TakeHelp(view.seat))
            warning = objection(self.screen, view, move)
            if warning and not self.keyboard.confirm(warning):
                return False
        self._play(Play(view.seat, move))
        return True

    def _show_choice(self, view: View) -> None:
        show_table(self.screen, self.table.match.public(), with_totals=not self.table.terms)
        show_hand(self.screen, view)
        show_short_list(self.screen, view)

    def _pause(self, prompt: str, seat: Seat | None) -> bool:
        """Wait for Enter. False if the player resigns instead."""
        while not self.table.is_over:
            line = self.keyboard.ask(self.screen.words(prompt, seat=seat) + " ")
            if self._run_command(command_in(line), seat):
                continue
            # A script need not press Enter: its line is kept for the next question.
            if not line or not self.keyboard.is_live:
                self.keyboard.hold_over(line)
                return True
        return False

    def _run_command(self, command: str | None, seat: Seat | None) -> bool:
        """Runs a command that shows no hand. False if it is not one."""
        match = self.table.match.public()
        if command == "help":
            show_help(self.screen, match.rules, self._turn_page)
            self.screen.show()
        elif command == "board":
            show_table(self.screen, match, with_totals=not self.table.terms)
        elif command == "moves":
            self.screen.show(turn_table(self.screen, match.round))
        elif command == "review":
            show_review(self.screen, self.table)
        elif command == "resign" and seat:
            if self.keyboard.confirm(self.screen.words("game.confirm_resign")):
                self._apply(Forfeit(seat))
        else:
            return False
        return True

    def _turn_page(self) -> None:
        if self.keyboard.is_live:
            self.keyboard.ask(self.screen.words("help.more") + " ")

    def _hide_hand(self) -> None:
        if self.at_keyboard:
            self.keyboard.wipe()
            self.at_keyboard = None

    # Keeping the match

    def _play(self, command: Play) -> None:
        self._apply(command)
        history = self.table.match.round.history
        news = 1
        if self.at_keyboard and self.table.match.to_move is not self.at_keyboard:
            self._hide_hand()
            # The next player has been looking away since their own last move.
            while news < len(history) and history[-news - 1].seat is history[-1].seat:
                news += 1
        for step in history[-news:]:
            narrate(self.screen, step)

    def _apply(self, command: Command) -> None:
        self.table = after_command(self.table, command, datetime.now(UTC))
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
        if computer and computer.bot:
            self.screen.say("bots.against", bot=computer.bot[0])
        elif computer:
            self.screen.say("game.against", level=computer.level)
            if computer.level in LADDER:
                name, habit = (f"rival.{computer.level}{part}" for part in ("", ".habit"))
                self.screen.show(f"{self.screen.words(name)}: {self.screen.words(habit)}")
        if match.rules != STANDARD:
            self.screen.say("game.house_rules", rules=match.rules)
        self.screen.say("game.welcome")
        self.screen.show()
        if match.to_move:
            for step in match.round.history[-2:]:
                narrate(self.screen, step)

    def _farewell(self) -> None:
        screen, match = self.screen, self.table.match
        if self.table.is_over and match.round.is_over:
            show_round_end(screen, match, with_totals=not self.table.terms)
        if not self.table.terms:
            say_outcome(screen, match)
        elif self.table.is_over:
            say_single_round(screen, self.table.terms, match)
        screen.show()
        self._save()  # once more, in case Ctrl-C cut the last one short
        if not self.is_saved:
            screen.say("game.copy_record")
            for line in write_record(self.table.public_record).splitlines():
                print(printable(line))
        elif self.table.is_over:
            # On standard error, so that a seed gives the same output whatever else is saved.
            screen.warn(Message("review.how", program=PROGRAM, path=quoted(self.slot.record_file)))
        else:
            screen.say("game.saved")
            screen.warn(Message("game.resume", program=PROGRAM, number=self.slot.number))
