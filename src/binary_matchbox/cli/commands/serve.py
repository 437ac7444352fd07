"""`serve`: runs the server, and opens the game in a browser."""

import os
import sys
import webbrowser
from contextlib import closing
from io import StringIO
from threading import Thread
from typing import Annotated

import typer
from rich.text import Text

from binary_matchbox.cli.screen import PROGRAM, Screen
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.locale import Message
from binary_matchbox.rules import MatchboxError

from .options import Database, chosen_database

USUAL_PORT = 8255
SPARE_PORTS = 20
_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(
    context: typer.Context,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="cli.serve.port")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="cli.serve.no_browser")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="cli.serve.lan")] = False,
    database: Database = None,
    verbose: Annotated[bool, typer.Option("--verbose", help="cli.serve.verbose")] = False,
    address: Annotated[
        str | None, typer.Option("--host", metavar="ADDRESS", help="cli.serve.host")
    ] = None,
    hosts: Annotated[
        list[str] | None, typer.Option("--allow-host", metavar="NAME", help="cli.serve.allow_host")
    ] = None,
    origins: Annotated[
        list[str] | None,
        typer.Option("--allow-origin", metavar="URL", help="cli.serve.allow_origin"),
    ] = None,
    no_ratings: Annotated[bool, typer.Option("--no-ratings", help="cli.serve.no_ratings")] = False,
) -> None:
    # Imported here, since the other commands would start a second later for them.
    from binary_matchbox.server.infra.database.engine import Database as OpenDatabase  # noqa: PLC0415
    from binary_matchbox.server.infra.http.lan import lan_addresses  # noqa: PLC0415
    from binary_matchbox.server.infra.http.listener import is_the_game, listen  # noqa: PLC0415
    from binary_matchbox.server.infra.http.security import Allowed  # noqa: PLC0415
    from binary_matchbox.server.main import run  # noqa: PLC0415

    screen: Screen = context.obj
    address = address or ("0.0.0.0" if lan else "127.0.0.1")
    nearby = (lan_addresses() if address in _EVERY_ADDRESS else [address]) if lan else []
    if lan and not nearby:
        raise MatchboxError("serve.lan.none")
    local = _EVERY_ADDRESS.get(address, address)
    name = f"[{local}]" if ":" in local else local
    first = USUAL_PORT if port is None else port

    def show_progress(done: int, total: int) -> None:
        screen.warn(Message("database.upgrading", done=done, total=total))

    # A port that was asked for is that one or none.
    for number in range(first, first + (SPARE_PORTS if port is None else 1)):
        # Asked first, since Windows lets every address be bound beside a server on loopback.
        if number and is_the_game(local, number):
            if lan:
                raise MatchboxError("serve.lan.running", port=number)
            _announce(screen, "serve.already", f"http://{name}:{number}/", no_browser)
            return
        if socket := listen(address, number):
            break
    else:
        raise MatchboxError("serve.busy", port=first, program=PROGRAM)

    with (
        socket,
        closing(OpenDatabase(chosen_database(database), on_progress=show_progress)) as opened,
    ):
        allowed = Allowed((name, *nearby, *(hosts or ())), tuple(origins or ()))
        vendor = _vendor_files(screen)
        if number != first:
            screen.say("serve.other_port", port=first)
        own, *shared = (f"http://{host}:{socket.getsockname()[1]}/" for host in (name, *nearby))
        _announce(screen, "serve.running", own, no_browser)
        if screen.console.is_terminal:  # and not a service's log
            screen.say("serve.stay")
        if shared:
            _show_to_phones(screen, *shared)
        elif address == "127.0.0.1" and not hosts:
            screen.say("serve.alone", program=PROGRAM)
        if opened.has_another_server:
            screen.say_unbroken("database.shared", path=opened.name)
        shared_url = next(iter(shared), None)
        run(socket, opened, strategy_for, vendor, allowed, shared_url, verbose, not no_ratings)


def _vendor_files(screen: Screen) -> dict[str, bytes]:
    """Without them there is no browser client, but the API is still served."""
    from binary_matchbox.offline import vendor  # noqa: PLC0415

    if found := vendor.installed_files():
        return found
    screen.warn(Message("install.fetching_client"))  # a dead network can take a minute to say so
    try:
        return vendor.files()
    except MatchboxError as error:
        screen.warn(error)
        return {}


def _show_to_phones(screen: Screen, url: str, *others: str) -> None:
    import segno  # noqa: PLC0415

    screen.show()
    screen.say_unbroken("serve.lan", url=url)
    if screen.console.encoding.startswith("utf"):
        code = StringIO()
        segno.make_qr(url).terminal(code, compact=True)
        screen.show(Text(code.getvalue().rstrip("\n"), "bright_white on black", no_wrap=True))
    for other in others:
        screen.say_unbroken("serve.lan.other", url=other)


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
