"""Lists what programs may rely on, a line for each name, argument, flag and route.

Run as a module, it adds whatever is new to `surface.txt`. It never takes a line away.
"""

import inspect
from enum import Enum
from importlib import import_module
from pathlib import Path

import typer

from binary_matchbox.cli.app import app
from binary_matchbox.server import Allowed, create_app

FILE = Path(__file__).with_name("surface.txt")
PUBLIC = ("", ".players", ".strategy", ".coach", ".envs")
PACKAGES = [import_module(f"binary_matchbox{name}") for name in PUBLIC]
# These are passed around, but what is inside them is private.
OPAQUE = {"Strategy": {"fits", "rules", "version"}}


def python():
    for package in PACKAGES:
        for name in package.__all__:
            yield from _described(f"{package.__name__}.{name}", getattr(package, name))


def _described(path, value):
    yield path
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


def routes():
    host = type("NoHost", (), {})()
    for path, methods in create_app(host, Allowed()).openapi()["paths"].items():
        yield from (f"{method.upper()} {path}" for method in methods)


def current():
    return {*python(), *commands(), *routes()}


def promised():
    return set(FILE.read_text("utf-8").splitlines())


if __name__ == "__main__":
    FILE.write_bytes("".join(f"{line}\n" for line in sorted(promised() | current())).encode())
