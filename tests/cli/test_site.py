import pytest

from binary_matchbox.offline import site
from tests.offline.hosting import ONCE, built


@pytest.fixture(autouse=True)
def _parts_made_once(monkeypatch):
    monkeypatch.setattr(site, "PARTS", dict(ONCE))


def files_in(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def test_it_writes_the_site_and_a_new_build_replaces_only_its_own_files(run, tmp_path):
    out = tmp_path / "new folder" / "site"
    report = run("site", "--out", out, "--json").json
    assert files_in(out) == built()
    assert report["files"] == len(built())
    assert 5e6 < report["compressed_bytes"] < report["bytes"]

    theirs = {"CNAME": b"example.org", "game-notes/a.txt": b"mine"}
    (out / "game-notes").mkdir()
    for name, contents in theirs.items():
        (out / name).write_bytes(contents)
    site.PARTS["game"] = lambda: ONCE["game"]() | {"new.txt": b""}
    result = run("site", "--out", out, "--server", "https://play.example.org/")
    assert f"The offline edition is in {out}" in result.out
    assert files_in(out) == theirs | built(
        "https://play.example.org/#/friend", game={"new.txt": b""}
    )


@pytest.mark.parametrize("name", ["index.html", "service-worker.js", "manifest.webmanifest"])
def test_another_site_is_not_overwritten(run, tmp_path, name):
    (tmp_path / name).write_text("mine")
    result = run("site", "--out", tmp_path)
    assert (result.code, files_in(tmp_path)) == (2, {name: b"mine"})
    assert f"{tmp_path / name}: This file is not from the offline edition" in result.err


@pytest.mark.parametrize(("out", "cause"), [("file", "is a file"), ("file/x", "cannot be written")])
def test_a_folder_that_cannot_be_made_is_named(run, tmp_path, out, cause):
    (tmp_path / "file").touch()
    result = run("site", "--out", tmp_path / out)
    assert result.code == 2
    assert str(tmp_path / out) in result.err
    assert cause in result.err


@pytest.mark.parametrize(
    "server", ["", "example.org", "javascript:alert(1)", 'https://a.org/"><b>', "https://a:b@a.org"]
)
def test_the_server_must_be_a_web_address(run, tmp_path, server):
    result = run("site", "--out", tmp_path / "site", "--server", server)
    assert (result.code, (tmp_path / "site").exists()) == (2, False)
    assert "is not a server's address" in result.err
