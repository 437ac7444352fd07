"""Lists what programs may rely on, a line for each name, argument, tuple, flag and route.

Run as a module, it adds what is new to `surface.txt` alone, which is quick.
"""

import inspect
import re
from enum import Enum
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory

import typer

from binary_matchbox.cli.app import app
from tests.released import tuples
from tests.released.ledger import Ledger
from tests.server.clients import client
from tests.serving import served

PROMISED = Ledger("surface.txt")
PUBLIC = ("", ".players", ".strategy", ".coach", ".envs")
PACKAGES = [import_module(f"binary_matchbox{name}") for name in PUBLIC]
# An example imports these from a module that is otherwise private.
IN_EXAMPLES = [
    "binary_matchbox.certificate.certify",
    "binary_matchbox.solver.solve",
    "binary_matchbox.strategy.payoffs.mirrored",
    "binary_matchbox.table.scorekeeping.score_report",
]
# These are passed around, but what is inside them is private.
OPAQUE = {"Strategy": {"fits", "rules", "version"}}
# A route that is now published as one for each value of its parameter.
SPELLED_OUT = {"POST /api/v1/coach/{question}": ("hint", "review", "puzzles", "puzzle")}


def public():
    """Each public value, by its full name."""
    exported = [f"{package.__name__}.{name}" for package in PACKAGES for name in package.__all__]
    return {path: resolve_name(":".join(path.rsplit(".", 1))) for path in exported + IN_EXAMPLES}


def python():
    for path, value in public().items():
        yield from _described(path, value)


def _described(path, value):
    yield path
    yield from tuples.of_value(path, value)
    is_ours = getattr(value, "__module__", "").startswith("binary_matchbox")
    is_class = inspect.isclass(value)
    if is_ours and (inspect.isfunction(value) or (is_class and not issubclass(value, Enum))):
        for index, parameter in enumerate(_parameters(value)):
            place = "*" if parameter.kind is parameter.KEYWORD_ONLY else index
            default = "" if parameter.default is parameter.empty else "=..."
            yield f"{path}({place}: {parameter.name}{default})"
    if is_ours and is_class:
        own = (base for base in value.__mro__ if base.__module__.startswith("binary_matchbox"))
        for name in {name for base in own for name in vars(base) if not name.startswith("_")}:
            if name in OPAQUE.get(value.__name__, {name}):
                member = inspect.getattr_static(value, name)
                yield from _described(f"{path}.{name}", inspect.unwrap(member))


def _parameters(value):
    try:
        return inspect.signature(value).parameters.values()
    except ValueError:  # a constructor that is built in
        return ()


def flags():
    """Each command's name, and its flags."""
    commands = typer.main.get_command(app).commands
    return {
        name: [flag for option in command.params for flag in option.opts if flag.startswith("-")]
        for name, command in commands.items()
    }


def commands():
    for name, options in flags().items():
        yield from (f"binary-matchbox {name} {flag}".strip() for flag in ["", *options])


@cache
def operations():
    """Each route's entry in the OpenAPI document."""
    with (
        TemporaryDirectory() as folder,
        served(Path(folder, "matches.sqlite")) as site,
        client(site.url) as http,
    ):
        paths = http.get("/api/v1/openapi.json").json()["paths"]
    return {
        f"{method.upper()} {path}": operation
        for path, methods in paths.items()
        for method, operation in methods.items()
    }


def routes():
    yield from operations()
    for route, values in SPELLED_OUT.items():
        if all(re.sub(r"{\w+}", value, route) in operations() for value in values):
            yield route


def current():
    return {*python(), *commands(), *routes()}


if __name__ == "__main__":
    PROMISED.add(current())
