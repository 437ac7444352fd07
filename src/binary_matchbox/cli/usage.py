"""Puts Typer's own words, in the help and in its complaints, into the reader's language.

Typer has no hook for this: most of its sentences never pass through gettext, and some are
Pydantic's. So the English of each `cli.usage` message is Typer's, letter for letter, and serves to
recognise it. A sentence that is not recognised stays in English, which a test notices.
"""

import re
from collections.abc import Sequence
from functools import cache

import typer
from typer.core import TyperArgument, TyperGroup, TyperOption

from binary_matchbox.locale import catalogue, translate

_PLACEHOLDER = re.compile(r"[A-Z]{3,}|<[^>]+>")  # FILE, or <str>
_NOTE = re.compile(r"(?:(?<=  \[)|(?<=; ))[^;\[\]]+(?=[^\[]*\]$)")  # each of [default: 1; required]


def translate_help(group: TyperGroup, language: str) -> None:
    """Every `help` of ours is a message id until now."""
    for command in (group, *group.commands.values()):
        command.context_class = _Context
        # Given no short help, the list of commands would cut a long line off.
        command.help = command.short_help = translate(language, str(command.help))
        for parameter in command.params:
            if isinstance(parameter, TyperOption | TyperArgument):
                parameter.help = translate(language, str(parameter.help))


def complaint(error: typer.TyperException, language: str) -> str:
    """What is wrong with a command line, laid out as Typer would."""
    told = translate(language, "cli.error", cause=_reworded(error.format_message(), language))
    if context := getattr(error, "ctx", None):
        tip = translate(language, "cli.try_help", command=context.command_path)
        return f"{context.get_usage()}\n{tip}\n\n{told}"
    return told


class _Formatter(typer.Context.formatter_class):  # type: ignore[valid-type, misc]
    """This rewords the help before it is wrapped and aligned."""

    language: str

    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        prefix = translate(self.language, "cli.usage")
        super().write_usage(prog, _reworded_parts(_PLACEHOLDER, args, self.language), prefix)

    def write_heading(self, heading: str) -> None:
        super().write_heading(_reworded(heading, self.language))

    def write_dl(self, rows: Sequence[tuple[str, str]], **layout: int) -> None:
        language = self.language
        terms = (_reworded_parts(_PLACEHOLDER, term, language) for term, _ in rows)
        texts = (_reworded_parts(_NOTE, _reworded(text, language), language) for _, text in rows)
        super().write_dl(list(zip(terms, texts, strict=True)), **layout)


class _Context(typer.Context):
    formatter_class = _Formatter

    def make_formatter(self) -> _Formatter:
        formatter = super().make_formatter()
        assert isinstance(formatter, _Formatter)
        formatter.language = self.obj.language
        return formatter


def _reworded(english: str, language: str) -> str:
    for code, pattern in _patterns():
        if found := pattern.fullmatch(english):
            params = found.groupdict()
            if "parameter" in params:  # an option, or an argument's placeholder
                params["parameter"] = _reworded_parts(_PLACEHOLDER, params["parameter"], language)
            return translate(language, code, **params)
    return english


def _reworded_parts(part: re.Pattern[str], text: str, language: str) -> str:
    return part.sub(lambda found: _reworded(found[0], language), text)


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    """From the longest, since a short one may also fit what a longer one is for."""
    patterns = [
        (code, re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.*)", re.escape(str(template)))))
        for code, template in catalogue("en").items()
        if code.rpartition(".")[0] == "cli.usage"
    ]
    return sorted(patterns, key=lambda its: -len(its[1].pattern))
