"""`serve`: runs the server, and opens the game in a browser."""

import os
import sys
import webbrowser
from contextlib import closing, suppress
from threading import Thread
from typing import Annotated

import typer

from binary_matchbox.cli.folders import data_folder
from binary_matchbox.cli.screen import PROGRAM, Screen
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.rules import MatchboxError

USUAL_PORT = 8255
SPARE_PORTS = 20
_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(
    context: typer.Context,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="cli.serve.port")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="cli.serve.no_browser")] = False,
    address: Annotated[
        str, typer.Option("--host", metavar="ADDRESS", help="cli.serve.host")
    ] = "127.0.0.1",
    hosts: Annotated[
        list[str] | None, typer.Option("--allow-host", metavar="NAME", help="cli.serve.allow_host")
    ] = None,
    origins: Annotated[
        list[str] | None,
        typer.Option("--allow-origin", metavar="URL", help="cli.serve.allow_origin"),
    ] = None,
) -> None:
    # Imported here, since the other commands would start a second later for them.
    from binary_matchbox.server import Allowed, Host, Store, create_app  # noqa: PLC0415
    from binary_matchbox.server.listening import is_the_game, listen, server_for  # noqa: PLC0415

    screen: Screen = context.obj
    local = _EVERY_ADDRESS.get(address, address)
    name = f"[{local}]" if ":" in local else local
    first = USUAL_PORT if port is None else port

    # A port that was asked for is that one or none.
    for number in range(first, first + (SPARE_PORTS if port is None else 1)):
        if socket := listen(address, number):
            break
        if is_the_game(local, number):
            _announce(screen, "serve.already", f"http://{name}:{number}/", no_browser)
            return
    else:
        raise MatchboxError("serve.busy", port=first, program=PROGRAM)

    with socket, closing(Store(data_folder() / "matches.sqlite")) as store:
        app = create_app(
            Host(store, strategy_for), Allowed((name, *(hosts or ())), tuple(origins or ()))
        )
        if number != first:
            screen.say("serve.other_port", port=first)
        _announce(screen, "serve.running", f"http://{name}:{socket.getsockname()[1]}/", no_browser)
        with suppress(KeyboardInterrupt):
            server_for(app).run([socket])


def _announce(screen: Screen, code: str, url: str, no_browser: bool) -> None:
    screen.say_unbroken(code, url=url)
    # With no desktop, Python would start a text browser on top of this terminal.
    has_desktop = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & {
        *os.environ
    }
    if has_desktop and not no_browser:
        # Some browsers' commands return only when their window is closed.
        opener = Thread(target=webbrowser.open, args=[url], daemon=True)
        opener.start()
        opener.join(timeout=2)
