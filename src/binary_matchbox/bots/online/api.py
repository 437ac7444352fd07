"""Sends a request until the server answers it. Every request of ours is safe to send again."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPException
from itertools import count
from time import sleep
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, Request, build_opener

from binary_matchbox.locale import Message
from binary_matchbox.rules import MatchboxError

PATIENCE_SECONDS = 8  # a poll is held for 5
PAUSES = (0.2, 0.5, 1, 2)  # short, since a clock may be running
LONGEST_PAUSE = 60
LONGEST_ANSWER = 2_000_000
_TRY_AGAIN = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


class RefusedError(MatchboxError):
    """The server has said no, in the reader's language."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__("connect.refused", message=message[:500])
        self.status = status


class _NoAnswerError(Exception):
    def __init__(self, reason: object, seconds: float = 0) -> None:
        self.reason, self.seconds = str(reason)[:200], seconds


class _NoRedirects(HTTPRedirectHandler):
    """A seat's token goes only to the server that was named."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


@dataclass
class Api:
    """This talks to one server, and tells its user when that is lost and found again."""

    server: str
    language: str
    tell: Callable[[Message], object]
    is_known: bool = False
    """Whether it has ever answered. Until then a failure is more likely a wrong address."""
    cuts: int = 0

    def __post_init__(self) -> None:
        self._opener = build_opener(_NoRedirects)

    def ask(self, path: str, body: object = None, token: str = "") -> Any:  # noqa: ANN401
        """The answer's JSON, or `RefusedError`. With no body, it is a GET."""
        for failures in count():
            try:
                answer = self._send(path, body, token)
                break
            except _NoAnswerError as failure:
                if not (self.is_known or failure.seconds):
                    reason = failure.reason
                    raise MatchboxError(
                        "connect.no_server", url=self.server, reason=reason
                    ) from None
                if not failures:
                    self.tell(Message("connect.lost", reason=failure.reason))
                sleep(max(PAUSES[min(failures, len(PAUSES) - 1)], failure.seconds))
        if failures:
            self.cuts += 1
            self.tell(Message("connect.back"))
        self.is_known = True
        return answer

    def _send(self, path: str, body: object, token: str) -> object:
        headers = {"Accept-Language": self.language, "Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        data = None if body is None else json.dumps(body).encode()
        try:
            request = Request(f"{self.server}/api/v1/{path}", data, headers)
            with self._opener.open(request, timeout=PATIENCE_SECONDS) as response:
                return json.loads(response.read(LONGEST_ANSWER))
        except HTTPError as error:
            with error:
                raise _meaning_of(error) from None
        except (OSError, HTTPException, ValueError) as error:
            raise _NoAnswerError(getattr(error, "reason", error)) from None


def _meaning_of(error: HTTPError) -> Exception:
    try:
        message = str(json.loads(error.read(LONGEST_ANSWER))["message"])
    except (OSError, HTTPException, ValueError, LookupError, TypeError):
        return _NoAnswerError(error)  # a proxy's own page, perhaps while the server restarts
    if error.code in _TRY_AGAIN or error.code >= HTTPStatus.INTERNAL_SERVER_ERROR:
        wait = error.headers.get("Retry-After", "")
        return _NoAnswerError(message, min(float(wait), LONGEST_PAUSE) if wait.isdecimal() else 0)
    return RefusedError(error.code, message)
