"""Takes a seat at an invitation or a place in a room, and plays every match that comes of it.

The server gives the same token for the same `key`, so asking again is how a guest comes back.
"""

from http import HTTPStatus

from binary_matchbox.locale import Message
from binary_matchbox.protocol import PlayerReport, RoomState, RoomTicket, Ticket

from .api import Api, RefusedError
from .match import Guest, OnlineMatch


def rules_of_invitation(api: Api, match_id: str) -> str:
    return str(api.ask(f"matches/{match_id}")["rules"])


def play_invitation(guest: Guest, match_id: str, key: str, once: bool) -> None:
    asked = {"name": guest.name, "key": key, "bot": True}
    ticket: Ticket = guest.api.ask(f"matches/{match_id}/join", asked)
    while True:
        match = OnlineMatch(guest, match_id, ticket["tokens"]["B"])
        match.play()
        if not match.has_rematch:
            if once:
                return
            guest.api.tell(Message("connect.awaits_rematch"))
        match_id = match.rematch()


def find_room(api: Api, code: str) -> RoomState:
    room: RoomState = api.ask("room-codes", {"code": code})
    return room


def enter_room(guest: Guest, room_id: str, key: str, passcode: str | None) -> RoomTicket:
    """With a passcode, it takes the place of a player whom the organiser has readmitted."""
    joining = {"name": guest.name, "bot": True}
    route, asked = ("enter", {"passcode": passcode}) if passcode else ("join", joining)
    ticket: RoomTicket = guest.api.ask(f"rooms/{room_id}/{route}", {**asked, "key": key})
    return ticket


def play_room(guest: Guest, ticket: RoomTicket) -> None:
    """Until the room ends."""
    api, token, path = guest.api, ticket["token"], f"rooms/{ticket['id']}/player"
    report: PlayerReport = api.ask(f"{path}/news", {}, token)
    api.tell(Message("connect.joined", code=ticket["code"], name=report["you"]["name"]))
    told, cuts = None, -1
    while report["room"]["phase"] != "ended":
        # It returns when it is started, and after a cut, but not if the organiser sent it away.
        if report["waiting_for"] == "return" and cuts != api.cuts:
            report = api.ask(path, {"is_away": False}, token)
        cuts = api.cuts
        if (waiting := _waiting_for(report)) and waiting != told:
            api.tell(Message(waiting))
        told = waiting
        for match in report["tickets"]:
            _play_in_room(guest, match["id"], token)
        report = api.ask(f"{path}/news", {"tag": report["tag"]}, token)
    api.tell(Message("connect.room_ended", points=report["points"], count=report["played"]))
    if report["place"]:
        api.tell(Message("connect.place", place=report["place"]))


def _play_in_room(guest: Guest, match_id: str, token: str) -> None:
    try:
        OnlineMatch(guest, match_id, token).play()
    except RefusedError as refusal:
        if refusal.status != HTTPStatus.NOT_FOUND:  # otherwise the room will say what happened
            raise


def _waiting_for(report: PlayerReport) -> str | None:
    match report["waiting_for"]:
        case "start":
            return "connect.awaits_start"
        case "resume":
            return "connect.awaits_resuming"
        case "rival" | "others" | "next_round":
            return "connect.awaits_match"
        case "return" | "readmission":
            return "connect.awaits_organiser"
    return None
