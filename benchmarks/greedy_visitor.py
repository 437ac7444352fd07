"""The most that one address can ask of each route, for `fair_shares` to run on its own server.

It writes its requests by hand, since a library would use more of the machine than the server.
"""

import asyncio
import json
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.synchronize import Event
from random import choice
from secrets import token_hex
from typing import Any

from binary_matchbox.coach.puzzles import puzzles
from binary_matchbox.protocol.profiles import LONGEST_PROGRESS
from binary_matchbox.records import write_rules
from binary_matchbox.rules import HouseRules, allowed_values
from binary_matchbox.server.profiles.cookies import PREFIX
from binary_matchbox.server.profiles.sealing import device_secret

from .crowd import ROOM_CODE, match_id, token
from .long_records import tied_rounds

ADDRESS = "198.19.0.1"
CONNECTIONS = 700  # a hundred more than it may have
MATCHES = range(100, 800)
"""Stored matches whose seats it holds."""
ROOM = "full"
"""A stored room, which it organises."""

_PROGRESS = token_hex(LONGEST_PROGRESS // 2)  # which compresses badly


@dataclass(frozen=True)
class Visitor:
    port: int
    number: int

    @property
    def match(self) -> str:
        return f"/api/v1/matches/{match_id(self.number)}"

    @property
    def key(self) -> str:
        """Makes its profile. Twenty share one, so that the limits let all of them be full."""
        return f"{self.number // 20:032}"

    def request(self, method: str, path: str, body: object = b"", seat: str = "A") -> bytes:
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: {ADDRESS}\r\n"
            f"Authorization: Bearer {token(self.number, seat)}\r\nAccept-Encoding: gzip\r\n"
            f"Cookie: {PREFIX}greedy={device_secret(self.key)}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        return head.encode() + content

    async def repeat(self, method: str, path: str, body: object = b"") -> None:
        request = self.request(method, path.replace("MATCH", self.match), body)
        async with self._connected() as (reader, writer):
            while True:
                writer.write(request)
                await read_answer(reader)

    async def hang_up(self, path: str, body: bytes, sent: int | None, seconds: float) -> None:
        async with self._connected() as (_, writer):
            writer.write(self.request("POST", path, body)[:sent])
            await asyncio.sleep(seconds)

    async def play(self) -> None:
        async with self._connected() as (reader, writer):

            async def ask(request: bytes) -> Any:  # noqa: ANN401
                writer.write(request.replace(b"Accept-Encoding: gzip\r\n", b""))
                return json.loads(await read_answer(reader))

            while seat := (await ask(self.request("GET", self.match))).get("to_move", "") or "A":
                report = await ask(self.request("GET", self.match, seat=seat))
                moves = report.get("choices", {}).get("moves") or [{"notation": "next_round"}]
                command = {"command": moves[0]["notation"], "version": report.get("version")}
                await ask(self.request("POST", f"{self.match}/commands", command, seat))

    async def use_a_full_profile(self, method: str, path: str, body: object = b"") -> None:
        """In the body, SECRET is its link's, STAMP is its progress's, and NEW is ever new."""
        api, content = "/api/v1/profile", json.dumps(body) if body != b"" else ""
        async with self._connected() as (reader, writer):

            async def ask(method: str, path: str, body: object = b"") -> Any:  # noqa: ANN401
                request = self.request(method, path, body)
                writer.write(request.replace(b"Accept-Encoding: gzip\r\n", b""))
                return json.loads(await read_answer(reader))

            async def stamp() -> str:
                found = await ask("POST", api, {"key": self.key, "make": True})
                return str((found.get("profile") or {}).get("progress_stamp"))

            first = await stamp()
            if self.number % 20 == 0:
                await ask("POST", f"{api}/progress", {"progress": _PROGRESS, "replaces": first})
                for batch in range(5):
                    await ask("POST", f"{api}/seats", _seats(str(batch)))
            content = content.replace("SECRET", (await ask("GET", f"{api}/link")).get("secret", ""))
            while True:
                sent = content.replace("NEW", token_hex(16))
                if "STAMP" in sent:
                    sent = sent.replace("STAMP", await stamp())
                writer.write(self.request(method, path, sent.encode()))
                if b"profile.none" in await read_answer(reader):
                    return  # and makes another

    async def ask_about_new_rules(self) -> None:
        allowed = allowed_values()
        keys = ("placement", "ones", "specials")
        rules = HouseRules(**{key: choice(allowed[key]) for key in keys})
        record = f"Rules: {write_rules(rules)}\nRound 1"
        await self.repeat("POST", "/api/v1/coach/hint", {"record": record, "hand": "01"})

    async def chatter(self, frame: bytes, at_once: int) -> None:
        """Sends the frame again and again on a WebSocket, that many for each answer."""
        async with self._connected() as (reader, writer):
            upgrade = (
                b"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
            )
            writer.write(self.request("GET", f"{self.match}/news")[:-2] + upgrade)
            await reader.readuntil(b"\r\n\r\n")
            writer.write(_text({"token": token(self.number, "A")}))
            while await reader.read(100_000):
                writer.write(frame * at_once)

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[tuple[asyncio.StreamReader, asyncio.StreamWriter]]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        try:
            yield reader, writer
        finally:
            writer.transport.abort()


async def read_answer(reader: asyncio.StreamReader) -> bytes:
    head = (await reader.readuntil(b"\r\n\r\n")).lower()
    if b"transfer-encoding: chunked" in head:
        return await reader.readuntil(b"\r\n0\r\n\r\n")
    return await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))


def _seats(prefix: str) -> object:
    seat = {"tokens": {"A": "a" * 100, "B": "b" * 100}, "notes": _PROGRESS[:1000]}
    return {"seats": [seat | {"id": f"{prefix}-{number}"} for number in range(100)]}


def _profile_habits() -> dict[str, Callable[[Visitor], Awaitable[None]]]:
    bodies = {
        "POST ": {"key": "NEW", "make": True},
        "POST /name": {"name": "Ana"},
        "POST /seats": _seats("NEW"),
        "POST /progress": {"progress": _PROGRESS, "replaces": "STAMP"},
        "POST /owner": {"secret": "SECRET"},
        "POST -sign-in": {"secret": "SECRET", "key": "NEW"},
        "POST -sign-out": {"device": "NEW"},
        "POST -renewal": {"key": "NEW"},
        "POST -deletion": {},
        **dict.fromkeys(("GET /progress", "GET /link", "GET /devices", "GET /data"), b""),
    }
    routes = {name.replace(" ", " /api/v1/profile"): body for name, body in bodies.items()} | {
        "POST /api/v1/queue": {},
        "POST /api/v1/queue/leave": {},
        "POST /api/v1/rating/hiding": {"hidden": False},
        "GET /api/v1/rating": b"",
        "GET /api/v1/leaderboard": b"",
    }
    return {
        route: partial(Visitor.use_a_full_profile, method=method, path=path, body=body)
        for route, body in routes.items()
        for method, path in [route.split()]
    }


def _text(message: object) -> bytes:
    payload = json.dumps(message).encode()
    return bytes([0x81, 0x80 | len(payload), 0, 0, 0, 0]) + payload


def habits() -> dict[str, Callable[[Visitor], Awaitable[None]]]:
    """By name. A name that starts with a route's method and path covers that route."""

    def repeat(method: str, path: str, body: object = b"") -> Callable[[Visitor], Awaitable[None]]:
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        return lambda visitor: visitor.repeat(method, path, content)

    def chatter(frame: bytes, at_once: int) -> Callable[[Visitor], Awaitable[None]]:
        return lambda visitor: visitor.chatter(frame, at_once)

    get, post = partial(repeat, "GET"), partial(repeat, "POST")
    api, match = "/api/v1", "/api/v1/matches/{match_id}"
    longest, longest_quick = tied_rounds(100), tied_rounds(60)
    review = json.dumps({"record": longest}).encode()
    tokens = [token(number, "A") for number in MATCHES[:500]]
    entries = ["rows 11110000 11110000"] * 700
    corrected = [entries[0], "correct 1 11110000 11110000"] * 350
    room, full = f"{api}/rooms/{{room_id}}", f"{api}/rooms/{ROOM}"
    in_a_room = {
        "/join": {"name": "Ana"},
        "/enter": {"passcode": "wrong"},
        "/news": {},
        "/player": {"fun": "yes"},
        "/player/news": {},
        "/player/readings": {"match": match_id(MATCHES[100]), "round": 1, "row": "1", "answer": 1},
        "/organiser": {"is_locked": True},
        "/organiser/news": {},
        "/organiser/start": {},
        "/organiser/finish": {},
        "/organiser/players": {"name": "Ana"},
        "/organiser/players/{number}": {"name": "Ana"},
        "/organiser/matches/{number}": {"winner": "B"},
        "/organiser/passcodes": {"player": 1},
    }
    results = ("matches", "readings", "standings.csv", "matches.csv", "records.zip")
    return {
        "GET /": get("/"),
        "GET /js/…": get("/js/features/match/session.js"),
        "GET /vendor/…": get("/vendor/bevan.woff2"),
        "GET /locale/…": get("/locale/es.json"),
        "GET /healthz": get("/healthz"),
        "GET /nothing": get("/nothing"),
        f"GET {api}/openapi.json": get(f"{api}/openapi.json"),
        f"GET {api}/levels": get(f"{api}/levels?rules=burns%3Dno"),
        f"GET {api}/rules": get(f"{api}/rules?rules=turns%3D6"),
        f"GET {api}/time": get(f"{api}/time"),
        f"GET {api}/journey": get(f"{api}/journey"),
        f"GET {api}/teaching": get(f"{api}/teaching?rules=placement%3Dstrict"),
        f"GET {match}": get("MATCH"),
        f"GET {match}/record": get("MATCH/record"),
        f"GET {match}/ratings": get("MATCH/ratings"),
        f"POST {match}/commands": Visitor.play,
        f"POST {match}/phrases": post("MATCH/phrases", {"phrase": "hello"}),
        f"POST {match}/join": post("MATCH/join", {}),
        f"POST {match}/withdraw": post("MATCH/withdraw"),
        f"POST {match}/news": post("MATCH/news", {}),
        f"POST {api}/matches": post(f"{api}/matches", {"level": "perfect", "leader": "B"}),
        f"POST {api}/matches (1 MB of keys)": post(f"{api}/matches", dict.fromkeys(range(60_000))),
        f"POST {api}/matches (the most keys)": post(f"{api}/matches", dict.fromkeys(range(10_000))),
        f"POST {api}/matches (from a record)": post(
            f"{api}/matches", {"moment": {"record": longest, "round": 100, "move": 9, "seat": "B"}}
        ),
        f"POST {api}/invitations": post(f"{api}/invitations", {}),
        f"POST {match}/rematch": post("MATCH/rematch"),
        f"POST {api}/summaries": post(f"{api}/summaries", {"tokens": tokens}),
        f"POST {api}/links": post(f"{api}/links", {"url": "http://a/" + "x" * 390}),
        f"POST {api}/replays": post(f"{api}/replays", longest_quick.encode()),
        f"POST {api}/replays (1 MB)": post(f"{api}/replays", tied_rounds(3000).encode()),
        f"POST {api}/replays (stalled)": lambda v: v.hang_up(f"{api}/replays", review, 500, 60),
        f"POST {api}/scores": post(
            f"{api}/scores", {"rules": "scoring=winner", "entries": entries}
        ),
        f"POST {api}/scores (corrections)": post(
            f"{api}/scores", {"rules": "scoring=winner", "entries": corrected}
        ),
        f"POST {api}/translations": post(f"{api}/translations", {"record": longest}),
        f"POST {api}/coach/hint": post(
            f"{api}/coach/hint", {"record": longest_quick, "round": 9, "move": 0}
        ),
        f"POST {api}/coach/hint (ever new rules)": Visitor.ask_about_new_rules,
        f"POST {api}/coach/review": post(f"{api}/coach/review", review),
        f"POST {api}/coach/review (hanging up)": lambda v: v.hang_up(
            f"{api}/coach/review", review, None, 2
        ),
        f"POST {api}/coach/mistakes": post(
            f"{api}/coach/mistakes", {"record": longest, "round": 9, "seat": "A"}
        ),
        f"POST {api}/coach/puzzles": post(f"{api}/coach/puzzles", {"date": "2025-03-01"}),
        f"POST {api}/coach/puzzle": post(f"{api}/coach/puzzle", {"name": next(iter(puzzles()))}),
        f"POST {api}/daily": post(f"{api}/daily", {"date": "2026-12-01"}),
        f"POST {api}/challenges": post(
            f"{api}/challenges", {"record": longest, "round": 100, "seat": "B"}
        ),
        f"POST {api}/challenges/terms": post(f"{api}/challenges/terms", {"code": "a" * 512}),
        f"GET {api}/kit/{{name}}.pdf": get(f"{api}/kit/cards.pdf"),
        f"GET {api}/kit/{{name}}.zip": get(f"{api}/kit/binary-matchbox.zip"),
        **_profile_habits(),
        f"POST {api}/rooms": post(f"{api}/rooms", {}),
        f"POST {api}/room-codes": post(f"{api}/room-codes", {"code": ROOM_CODE}),
        **{
            f"POST {room}{route}": post(full + route.format(number=1), body)
            for route, body in in_a_room.items()
        },
        **{f"GET {room}/organiser/{name}": get(f"{full}/organiser/{name}") for name in results},
        f"POST {room}/organiser/delete": post(f"{api}/rooms/gone/organiser/delete"),
        "WebSocket: {}": chatter(_text({}), 1),
        "WebSocket: {}, without pause": chatter(_text({}), 5000),
        "WebSocket: pings": chatter(b"\x89\x80\0\0\0\0", 600),
        "WebSocket: stale commands": chatter(_text({"command": "R1", "version": 0}), 1),
    }


def do_the_worst(port: int, name: str, ready: Event) -> None:
    """Until the process is ended. It gives way to the server, as another machine would."""
    habit = habits()[name]

    async def keep_at_it(number: int) -> None:
        while True:
            with suppress(OSError, asyncio.IncompleteReadError):
                await habit(Visitor(port, number))

    async def all_at_once() -> None:
        await asyncio.gather(*map(keep_at_it, MATCHES[:CONNECTIONS]))

    os.nice(19)
    ready.set()
    asyncio.run(all_at_once())
