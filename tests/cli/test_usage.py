"""Typer's own words must not reach a Spanish reader, whatever the command or Typer's version."""

import re
from pathlib import Path
from unittest.mock import Mock

import pytest
import typer

from binary_matchbox.cli.app import COMMANDS, app
from binary_matchbox.cli.screen import PROGRAM
from binary_matchbox.locale import catalogue

GROUP = typer.main.get_command(app)


def words(*texts):
    return set(re.findall(r"[^\W\d_]{2,}", " ".join(map(str, texts))))


SPANISH = words(
    *(text for code, text in catalogue("es").items() if code.startswith("cli.")),
    *COMMANDS,
    PROGRAM,
    "MM URL",
)


def english_in(text):
    """The words that are neither in our Spanish nor something to type."""
    to_type = r"--[a-z-]+|'[\w?]+'|por\s+omisión:\s+[^;\]]+|\S+\|\S+"
    return words(re.sub(to_type, "", text)) - SPANISH


def bad_values():
    """One for each kind of value that Typer checks for us, wherever that is first used."""
    kinds = {}
    for name, command in GROUP.commands.items():
        for one in command.params:
            kind = one.type_descriptor.annotation
            if kind not in (str, list[str], bool, Path):
                start = [name, *(option for option in one.opts[:1] if option.startswith("-"))]
                kinds.setdefault(kind, [*start, "?"])
    return kinds.values()


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_the_help_is_all_in_spanish(run, command):
    result = run(*command.split(), "--help", "--lang", "es")
    assert (result.code, result.out[:5]) == (0, "Uso: ")
    assert english_in(result.out) == set()


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_list_of_commands_cuts_no_sentence_off(run, language):
    listed = " ".join(run("--help", "--lang", language).out.split())
    assert [name for name in COMMANDS if catalogue(language)[f"cli.{name}"] not in listed] == []


@pytest.mark.parametrize("arguments", bad_values(), ids=" ".join)
def test_every_kind_of_value_is_refused_in_spanish(run, arguments):
    result = run(*arguments, "--lang", "es")
    assert result.code == 2
    assert arguments[-2] in result.err
    assert english_in(result.err) == set()


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("--", "Falta la orden."),
        ("zz", "No existe la orden 'zz'."),
        ("leage", "No existe la orden 'leage'. ¿Querías decir 'league'?"),
        ("saved --FILE", "No existe la opción --FILE."),
        ("duel --mathces 2", "No existe la opción --mathces. ¿Querías decir --matches?"),
        ("duel casual", "Falta el argumento 'JUGADOR'."),
        ("perft 1.txt", "Falta la opción '--depth'."),
        ("duel --seed", "La opción '--seed' necesita un valor."),
        ("duel --json=1", "La opción '--json' no lleva ningún valor."),
        ("saved {text} \x1b[2J", "Sobran argumentos ({text} \\x1b[2J)."),
        ("duel --seed 1.5", "El valor de '--seed' debe ser un número entero."),
        ("duel --seed " + "9" * 5000, "El valor de '--seed' tiene demasiadas cifras."),
        ("duel --seed \udcff", "El valor de '--seed' tiene caracteres que no se pueden leer."),
        (
            "print --paper a5",
            "El valor de '--paper' no puede ser 'a5'. Elige entre 'a4', 'letter'.",
        ),
        ("duel --matches 0", "El valor de '--matches' debe ser 1 o más."),
        ("serve --port 65536", "El valor de '--port' debe ser 65535 o menos."),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_mistake_is_told_in_spanish_and_in_english_as_typer_tells_it(
    run, capsys, arguments, told
):
    spanish = run(*arguments.split(), "--lang", "es")
    assert (spanish.code, spanish.out) == (2, "")
    assert spanish.err.endswith(f"Error: {told}\n")
    assert english_in(spanish.err.removesuffix(f"{told}\n")) == set()

    with pytest.raises(SystemExit) as ended:
        GROUP.main(arguments.split(), PROGRAM)
    typers_own = ended.value.code, *capsys.readouterr()
    assert run(*arguments.split()) == typers_own


def test_typer_asks_of_a_path_only_that_it_may_be_read():
    """Each of its other checks has a complaint that would need a message."""
    for command in GROUP.commands.values():
        for asked in (one.type_descriptor.parameter_info for one in command.params):
            assert all([asked.file_okay, asked.dir_okay, not asked.exists, not asked.writable])


def test_a_file_that_may_not_be_read_is_refused_in_spanish(run, tmp_path, monkeypatch):
    monkeypatch.setattr("os.access", lambda *_: False)  # root may read anything
    result = run("verify", "--file", tmp_path, "--lang", "es")
    assert result.code == 2
    assert "Error: No hay permiso para leer '" in result.err


@pytest.mark.parametrize(("language", "told"), [("en", "Aborted!"), ("es", "Interrumpido.")])
def test_input_that_ends_unexpectedly_exits_with_1(run, monkeypatch, language, told):
    monkeypatch.setattr("binary_matchbox.cli.screen.Screen.show", Mock(side_effect=EOFError))
    assert run("rivals", "--lang", language) == (1, "", f"\n{told}\n")
