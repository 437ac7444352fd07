"""Plays one seat of a match on a server, from the news that any client gets."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from hashlib import sha256
from http import HTTPStatus
from time import monotonic, sleep

from binary_matchbox.bots.questions import view_after
from binary_matchbox.locale import Message
from binary_matchbox.players import Dice, Player
from binary_matchbox.players.player import ForfeitError
from binary_matchbox.protocol import News, Report
from binary_matchbox.records import read_rules
from binary_matchbox.rules import HouseRules, Seat, View

from .api import Api, RefusedError

SECONDS_TO_READ_A_SUMMARY = 10
SLOWEST_PACE_ON_A_CLOCK = 0.5  # within the second that a clock does not count


@dataclass(frozen=True)
class Guest:
    """A guest is whoever comes to play, and how."""

    api: Api
    name: str
    player_for: Callable[[HouseRules], AbstractContextManager[Player]]
    """Makes the player for one match."""
    pace: float
    """The least seconds that a move takes, so that people can follow it."""


class OnlineMatch:
    """This follows a match for one seat, and acts whenever that is awaited."""

    def __init__(self, guest: Guest, match_id: str, token: str) -> None:
        self._guest, self._token, self._path = guest, token, f"matches/{match_id}"
        # The same after a restart, since `perfect` throws a round's dice again at every move.
        self._dice = Dice(sha256(f"{token}/{match_id}".encode()).hexdigest())
        self._news: News = {"revision": 0, "present": []}
        self._wait_for_news()

    def play(self) -> None:
        """Until it is over."""
        if self._is_over:
            return
        tell = self._guest.api.tell
        tell(Message("connect.playing", rival=self._rival_name))
        with self._guest.player_for(read_rules(self._report["rules"])) as player:
            while not self._is_over:
                if command := self._command(player):
                    self._send("commands", {"command": command, "version": self._report["version"]})
                self._wait_for_news()
        tell(self._result())

    def rematch(self) -> str:
        """Waits for the rival to ask for one, accepts it, and gives its id."""
        while online := self._report["online"]:
            if online["rematch"]:
                return online["rematch"]
            if online["rematch_by"] == self._seat.rival.name:
                self._send("rematch", {})
            self._wait_for_news()
        raise AssertionError("only a match between two devices can be joined")

    @property
    def has_rematch(self) -> bool:
        return bool((online := self._report["online"]) and online["rematch"])

    def _command(self, player: Player) -> str | None:
        report, online = self._report, self._report["online"]
        if not online or online.get("paused"):
            return None
        # In a room others are waiting. At an invitation, a person may take all day.
        if online.get("organiser") and self._news.get("abandoned") == self._seat.rival.name:
            return "claim"
        if report["to_move"] is None:
            return self._next_round()
        if report["to_move"] != report["seat"]:
            return None
        try:
            move = player(view_in(report), self._dice)
        except ForfeitError:
            return "resign"
        pace = self._guest.pace
        self._keep_pace(min(pace, SLOWEST_PACE_ON_A_CLOCK) if "clock" in report else pace)
        return str(move)

    def _next_round(self) -> str | None:
        """On a clock this only says that we are ready. Otherwise it deals, for both seats."""
        report, online = self._report, self._report["online"]
        if "clock" in report:
            if "wait" in report and report["seat"] in report["wait"]["ready"]:
                return None
        elif online and not report["level"] and self._seat.rival.name not in online.get("bots", ()):
            is_read = monotonic() - self._changed_at >= SECONDS_TO_READ_A_SUMMARY
            return "next_round" if is_read else None
        self._keep_pace(self._guest.pace)
        return "next_round"

    def _keep_pace(self, seconds: float) -> None:
        sleep(max(0, self._changed_at + seconds - monotonic()))

    def _send(self, route: str, body: object) -> None:
        try:
            self._guest.api.ask(f"{self._path}/{route}", body, self._token)
        except RefusedError as refusal:
            # The match has moved on, perhaps by this same command. The news will say how.
            if refusal.status != HTTPStatus.CONFLICT:
                raise

    def _wait_for_news(self) -> None:
        known = {"revision": self._news["revision"], "present": self._news["present"]}
        self._news = self._guest.api.ask(f"{self._path}/news", known, self._token)
        if "report" in self._news:
            self._report: Report = self._news["report"]
            self._changed_at: float = monotonic()

    @property
    def _is_over(self) -> bool:
        return self._report["status"] in ("ended", "called_off")

    @property
    def _seat(self) -> Seat:
        return Seat[str(self._report["seat"])]

    @property
    def _rival_name(self) -> object:
        name = self._report["names"]["B" if self._report["seat"] == "A" else "A"]
        level = self._report["level"]
        return name or (Message("game.computer") if level else self._seat.rival.name)

    def _result(self) -> Message:
        totals = self._report["totals"]
        if not (outcome := self._report["outcome"]):
            return Message("connect.called_off", rival=self._rival_name)
        own, theirs = self._seat.pair(totals["A"], totals["B"])
        code = "connect.won" if outcome["winner"] == self._seat.name else "connect.was_beaten"
        how = Message(f"connect.by.{outcome['reason']}")
        return Message(code, rival=self._rival_name, own=own, theirs=theirs, how=how)


def view_in(report: Report) -> View:
    """The view of the seat that is to move."""
    seat, frames, totals = report["seat"], report["frames"], report["totals"]
    assert seat
    draws = (one["hands"][seat][-1] for one in frames if one["drew"] and one["to_move"] == seat)
    return view_after(
        [frame["move"]["notation"] for frame in frames if frame["move"]],
        leader=Seat[frames[0]["leader"]],
        rules=read_rules(report["rules"]),
        hand=frames[-1]["hands"][seat],
        cards=frames[0]["hands"][seat] + "".join(draws),
        round_number=report["round"],
        totals=(totals["A"], totals["B"]),
    )
