"""Lists what the server and the commands really answer, a line for each key and type."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.released import api_tour, command_tour, surface
from tests.released.ledger import Ledger
from tests.released.shapes import shape

PROMISED = Ledger("answers.txt")
COMMAND = "binary-matchbox"


def current():
    return from_the_server() | from_the_commands(command_tour.RUNS + command_tour.SOLVER_RUNS)


def owed():
    """How a line starts for each route that succeeds, and for each command with `--json`."""
    yield from (f"{route} 2" for route in surface.operations())
    for name, flags in surface.flags().items():
        if "--json" in flags:
            yield f"{COMMAND} {name} "


def from_the_commands(runs):
    with TemporaryDirectory() as folder:
        printed = command_tour.tour(Path(folder), runs)
    return {line for name, answer in printed for line in shape(f"{COMMAND} {name}", answer)}


def from_the_server():
    responses, messages = api_tour.tour()
    lines = {line for response in responses for line in _of_response(response)}
    return lines | {line for message in messages for line in _of_message(message)}


def _of_response(response):
    if response.is_success:
        subject = f"{route_of(response.request)} {response.status_code}"
    else:
        subject = f"refusal {response.status_code} {response.json()['code']}"
    media_type = response.headers["Content-Type"].partition(";")[0]
    yield f"{subject} is {media_type}"
    if "Retry-After" in response.headers:
        yield f"{subject} has Retry-After"
    if media_type == "application/json":
        yield from shape(subject, response.json())


def _of_message(message):
    if "refusal" in message:
        return shape(f"WebSocket refusal {message['refusal']['code']}", message)
    return shape("WebSocket news" if "revision" in message else "WebSocket pulse", message)


def route_of(request):
    """The published route that the request is for, if there is one."""
    asked = f"{request.method} {request.url.path}"
    routes = surface.operations()
    return next(
        (one for one in routes if re.fullmatch(re.sub(r"{\w+}", "[^/]+", one), asked)), None
    )
