"""Puts the commands together, in the user's language, and turns refusals into exit code 2."""

import io
import sys
from collections.abc import Callable, Sequence
from typing import Annotated

import typer
from typer.core import TyperGroup

from binary_matchbox.locale import LANGUAGES, Message, system_language
from binary_matchbox.rules import MatchboxError

from .commands import (
    backup,
    connect,
    daily,
    duel,
    export,
    hint,
    lab,
    league,
    perft,
    play,
    playtest,
    print_kit,
    profiles,
    puzzle,
    replay,
    review,
    rivals,
    saved,
    serve,
    site,
    solve,
    verify,
)
from .screen import PROGRAM, Screen
from .usage import complaint, translate_help

# Every `help` here and in the commands is a message id, which `translate_help` looks up.
app = typer.Typer(
    help="cli.about",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
COMMANDS: dict[str, Callable[..., None]] = {
    "serve": serve.serve,
    "play": play.play,
    "daily": daily.daily,
    "rivals": rivals.rivals,
    "saved": saved.saved,
    "hint": hint.hint,
    "review": review.review,
    "puzzle": puzzle.puzzle,
    "replay": replay.replay,
    "print": print_kit.print_kit,
    "site": site.site,
    "backup": backup.backup,
    "profiles": profiles.profiles,
    "export": export.export,
    "lab": lab.lab,
    "playtest": playtest.playtest,
    "duel": duel.duel,
    "league": league.league,
    "connect": connect.connect,
    "solve": solve.solve,
    "verify": verify.verify,
    "perft": perft.perft,
}
for name, command in COMMANDS.items():
    app.command(name, help=f"cli.{name}")(command)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version  # noqa: PLC0415  (slow to import)

        print(version("binary-matchbox"))
        raise typer.Exit


@app.callback()
def _options(
    _language: Annotated[
        str | None, typer.Option("--lang", metavar="en|es", help="cli.lang")
    ] = None,
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="cli.version")
    ] = False,
) -> None:
    """Only declares the options: `--lang` is read earlier, since the help itself needs it."""


def main(arguments: Sequence[str] | None = None) -> None:
    _tolerate_any_encoding()
    language = system_language()
    try:
        language, arguments = _take_language(sys.argv[1:] if arguments is None else arguments)
        group = typer.main.get_command(app)
        assert isinstance(group, TyperGroup)
        translate_help(group, language)
        arguments = _with_command(group, arguments)
        # Standing alone, Typer would print its own complaints.
        sys.exit(group.main(arguments, PROGRAM, standalone_mode=False, obj=Screen(language)) or 0)
    except typer.TyperException as error:
        typer.echo(complaint(error, language), err=True)
        sys.exit(error.exit_code)
    except typer.Abort:
        Screen(language).warn(Message("cli.aborted"))
        sys.exit(1)
    except MatchboxError as error:
        Screen(language).warn(error)
        sys.exit(2)


def _take_language(arguments: Sequence[str]) -> tuple[str, list[str]]:
    """`--lang` may stand anywhere, before the command or after it."""
    language, others = system_language(), []
    remaining = iter(arguments)
    for argument in remaining:
        name, equals, value = argument.partition("=")
        if name == "--lang":
            language = (value if equals else next(remaining, "")).lower()
        else:
            others.append(argument)
    if language not in LANGUAGES:
        raise MatchboxError("cli.bad_language", text=language)
    return language, others


def _with_command(group: TyperGroup, arguments: list[str]) -> list[str]:
    """With no command named, it is `serve`; or `play`, if the first option is one of its own."""
    first = arguments[0].partition("=")[0] if arguments else None
    for name in ("serve", "play"):
        if first is None or any(first in option.opts for option in group.commands[name].params):
            return [name, *arguments]
    return arguments


def _tolerate_any_encoding() -> None:
    """A character that the terminal cannot carry becomes a question mark, not a crash."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # closed before we started
            setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "utf-8"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
