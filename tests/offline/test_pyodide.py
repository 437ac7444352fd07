"""Fetching Pyodide, from a registry that the test sets up."""

import os
from contextlib import closing

import pytest

from binary_matchbox import MatchboxError
from binary_matchbox.offline import npm, packages, pyodide
from tests.offline.hosting import ONCE, SUB_PATH, FileHost

TARBALL = f"pyodide/-/pyodide-{pyodide.VERSION}.tgz"


@pytest.fixture(scope="module")
def package():
    ONCE["pyodide"]()
    return pyodide.PACKAGE.tarball()


@pytest.fixture
def home(package, tmp_path, monkeypatch):
    """A user with no npm configuration and an empty cache, in a project of their own."""
    for name in list(os.environ):
        if name.lower().startswith("npm_config_") or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("npm_config_globalconfig", str(tmp_path / "global"))
    monkeypatch.setattr(packages, "cache_folder", lambda: tmp_path / "cache")
    (tmp_path / "project" / "deeper").mkdir(parents=True)
    (tmp_path / "project" / "package.json").write_text("{}")
    monkeypatch.chdir(tmp_path / "project" / "deeper")
    return tmp_path


@pytest.fixture
def registry(home, package):
    with closing(FileHost(home / "registry")) as host:
        host.publish({TARBALL: package})
        (home / ".npmrc").write_text(f"registry={host.url}\n")
        yield host


def refusal():
    with pytest.raises(MatchboxError) as refused:
        pyodide.runtime_files()
    return str(refused.value)


def test_it_is_downloaded_once(registry):
    assert pyodide.runtime_files() == pyodide.runtime_files() == ONCE["pyodide"]()
    assert registry.requests == [(f"/{SUB_PATH}/{TARBALL}", 200, None)]


def test_a_damaged_cache_is_replaced(registry, package):
    pyodide.PACKAGE.cached_file.parent.mkdir()
    pyodide.PACKAGE.cached_file.write_bytes(package[:1000])
    pyodide.runtime_files()
    assert pyodide.PACKAGE.cached_file.read_bytes() == package


def test_a_cache_that_cannot_be_written_stops_nothing(registry):
    pyodide.PACKAGE.cached_file.parent.write_text("a file is in the way")
    assert pyodide.runtime_files() == ONCE["pyodide"]()


def test_other_contents_are_refused_and_not_kept(registry, package):
    registry.publish({TARBALL: package + b"\0"})
    assert "its hash is wrong" in refusal()
    assert not pyodide.PACKAGE.cached_file.exists()


def test_a_failure_says_what_to_do_and_that_works(registry, package, home):
    (home / ".npmrc").write_text(f"registry={registry.origin.replace('//', '//ana:secret@')}/none")
    message = refusal()
    assert f"{registry.origin}/none/{TARBALL} (404 File not found)" in message
    assert f"npm pack pyodide@{pyodide.VERSION}" in message
    assert "secret" not in message
    assert message.endswith(str(pyodide.PACKAGE.cached_file))
    pyodide.PACKAGE.cached_file.parent.mkdir()
    pyodide.PACKAGE.cached_file.write_bytes(package)
    assert pyodide.runtime_files() == ONCE["pyodide"]()


@pytest.mark.parametrize("line", ["registry=nonsense", "registry=http://[", "cafile=missing.pem"])
def test_a_setting_that_makes_no_sense_is_refused_in_words(registry, home, line):
    (home / ".npmrc").write_text(f"registry={registry.url}\n{line}")
    assert "could not be downloaded" in refusal()


@pytest.mark.parametrize(
    ("lines", "sent"),
    [
        ("{here}/:_authToken=${{TOKEN}}", "Bearer 123"),
        ("{here}/:_authToken=far\n{here}/games/:_authToken=near", "Bearer near"),
        ('{here}/:_auth="YW5hOjEyMw=="', "Basic YW5hOjEyMw=="),
        ("{here}/:username=ana\n{here}/:_password=MTIz", "Basic YW5hOjEyMw=="),
        ("{here}/other/:_authToken=1\n//elsewhere.invalid/:_authToken=2\n_authToken=3", None),
    ],
)
def test_only_this_registrys_credential_is_sent(registry, home, monkeypatch, lines, sent):
    monkeypatch.setenv("TOKEN", "123")
    here = registry.origin.removeprefix("http:")
    (home / "project" / ".npmrc").write_text(lines.format(here=here))
    pyodide.runtime_files()
    assert registry.requests[0][2] == sent


def test_a_proxy_is_used_unless_the_host_is_exempt(registry, home):
    with closing(FileHost(home / "proxy")) as proxy:
        (home / "project" / ".npmrc").write_text(f"proxy={proxy.origin}")
        refusal()
        (home / "global").write_text("noproxy=example.invalid,127.0.0.1")
        pyodide.runtime_files()
    assert [path for path, *_ in proxy.requests] == [registry.url + TARBALL]


def test_settings_rank_as_in_npm(home, monkeypatch):
    def registry():
        return npm.tarball_url("x", "1", npm.read_settings()).removesuffix("/x/-/x-1.tgz")

    assert registry() == "https://registry.npmjs.org"
    for file in ("global", ".npmrc", "project/.npmrc"):
        (home / file).write_text(f"registry=https://a.invalid/{file}/")
        assert registry() == f"https://a.invalid/{file}"
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", "https://b.invalid")
    assert registry() == "https://b.invalid"


def test_a_scope_may_have_its_own_registry():
    settings = {"registry": "https://a.invalid", "@own:registry": "https://b.invalid/"}
    assert npm.tarball_url("@own/x", "1", settings) == "https://b.invalid/@own/x/-/x-1.tgz"
    assert npm.tarball_url("@any/x", "1", settings) == "https://a.invalid/@any/x/-/x-1.tgz"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "registry = https://a.invalid/ ; ours\r\n",
        '  registry="https://a.invalid/" # ours\n; registry=no\n# registry=no',
        "registry=no\rregistry='https://a.invalid/'\r@scope:registry=no",
    ],
)
def test_the_file_is_read_as_people_write_it(home, text, encoding):
    (home / ".npmrc").write_bytes(text.encode(encoding))
    assert npm.read_settings()["registry"] == "https://a.invalid/"
