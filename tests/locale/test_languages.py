"""Which language a system or a request asks for."""

import pytest

from binary_matchbox import locale
from binary_matchbox.locale import accepted_language, system_language


@pytest.fixture(autouse=True)
def no_settings(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, "")


@pytest.mark.parametrize(
    ("settings", "language"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es@euro"}, "es"),
        ({"LANG": "es.UTF-8"}, "es"),
        ({"LANG": "spanish"}, "es"),
        ({"LANG": "estonian"}, "en"),
        ({"LANG": "eu_ES.UTF-8"}, "en"),
        ({"LANG": "es_ES.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANG": "es_ES.UTF-8", "LC_MESSAGES": "fr_FR.UTF-8"}, "en"),
        ({"LANGUAGE": "ca:es:en", "LANG": "ca_ES.UTF-8"}, "es"),
        ({"LANGUAGE": "enm::es_AR", "LANG": "en_GB.UTF-8"}, "es"),
        ({"LANGUAGE": "ca:gl", "LANG": "es_ES.UTF-8"}, "es"),
        ({"LANGUAGE": "es", "LANG": "C.UTF-8"}, "es"),
        ({"LANGUAGE": "es"}, "es"),
        ({"LANGUAGE": "es", "LC_ALL": "C"}, "en"),
    ],
)
def test_the_language_follows_the_variables(settings, language, monkeypatch):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert system_language() == language


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("Spanish_Spain.1252", "es"),
        ("Spanish (Latin America)_Latin America.1252", "es"),
        ("es-419", "es"),
        ("Estonian_Estonia.1257", "en"),
        ("Esperanto_World.65001", "en"),
        ("English_United States.1252", "en"),
    ],
)
def test_without_them_it_follows_the_locale_as_windows_names_it(name, language, monkeypatch):
    monkeypatch.setattr(locale, "setlocale", lambda category: name)
    assert system_language() == language


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("fr", "en"),
        ("ES-mx", "es"),
        ("est, esu", "en"),
        ("enm, es", "es"),
        ("es, en", "es"),
        ("en;q=0.5, es;q=0.5", "en"),
        ("en;q=0.8 , es ; Q=0.801", "es"),
        ("es-MX, en;q=0.9, es;q=0.5", "es"),
        ("es;q=0,en", "en"),
        ("es;q=0.000", "en"),
        ("es-MX, es;q=0", "en"),
        ("es-MX;q=0, es", "es"),
        ("es-MX;q=0", "en"),
        ("en;q=0", "es"),
        ("en;q=0, es;q=0", "en"),
        ("*", "en"),
        ("*, es", "es"),
        ("*, es;q=0.5", "en"),
        ("*;q=0.5, en;q=0.1", "es"),
        ("*;q=0, es;q=0.1", "es"),
        ("en;q=2, en;q=nan, en;q=-1, en;q=, en;x=1, en-, ,;, es;q=0.1", "es"),
    ],
)
def test_a_header_is_weighed(header, language):
    assert accepted_language(header) == language


def test_only_the_start_of_a_long_header_is_read():
    assert accepted_language("es," + "fr," * 100_000) == "es"
    assert accepted_language("fr," * 100_000 + "es") == "en"


def test_a_refusal_that_is_cut_short_does_not_become_a_wish():
    assert {accepted_language("," * length + "es;q=0") for length in range(2000)} == {"en"}
