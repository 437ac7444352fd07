"""The host's command, while a server runs on the same database."""

import json
from shutil import copy

import pytest

from binary_matchbox.cli import main
from binary_matchbox.server.profiles.attachments import Attachment
from tests.games import DATA
from tests.server.clients import Browser, client


@pytest.fixture
def run(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(["--lang", "en", "profiles", *map(str, arguments)])
        return ended.value.code, "".join(capsys.readouterr())

    return run


@pytest.mark.usefixtures("on_each_database")
def test_the_host_lists_renames_and_removes(site, database, run, monkeypatch):
    erased = []
    attachment = Attachment("extra", lambda *_: None, lambda _, id: erased.append(id))
    monkeypatch.setattr("binary_matchbox.server.app.ATTACHMENTS", (attachment,))

    def host(*arguments):
        return run(*arguments, "--database", database)

    assert host() == (0, "No profile was found.\n")
    with client(site.url) as one, client(site.url) as other:
        ana, twin = Browser(one), Browser(other)
        id, twins = ana.make("[red]Ána")["id"], twin.make("[red]ana")["id"]
        assert "1 device   [red]Ána\n" in host()[1]
        assert {one["id"] for one in json.loads(host("ANA", "--json")[1])["profiles"]} == {
            id,
            twins,
        }
        for mistake, cause in {
            ("[red]ana", "--remove"): "Several profiles",
            ("ana", "--remove"): "No profile has",
            ("--remove",): "Name one profile",
            (id, "--remove", "--rename", "x"): "Name one profile",
            (id, "--rename", " "): "A name needs",
            (id, "--rename", "x" * 25): "A name needs",
        }.items():
            code, said = host(*mistake)
            assert (code, said.startswith(cause)) == (2, True), said

        twin.ask("/name", name=id)
        assert host(id, "--rename", " Player  1")[0] == 0
        assert (ana.make("[red]Ána")["name"], twin.profile()["name"]) == ("Player 1", id)
        assert host("player 1", "--remove") == (0, f"Deleted the profile {id}: Player 1.\n")
        assert (ana.profile(), twin.profile()["id"], erased) == (None, twins, [id])


def test_a_database_that_is_missing_or_older_is_left_as_it_is(run, tmp_path):
    old = copy(DATA / "database_1.sqlite", tmp_path / "old.sqlite")
    before = old.read_bytes()
    code, said = run("--database", old)
    assert (code, "earlier release" in said, old.read_bytes()) == (2, True, before)
    assert run("--database", tmp_path / "missing.sqlite")[0] == 2
    assert not (tmp_path / "missing.sqlite").exists()
