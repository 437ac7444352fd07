"""The client's third-party files come from a stand-in registry, however the game is installed."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile

import pytest

from binary_matchbox.offline import packages, site, vendor
from scripts.installer import uv
from tests.games import ROOT

pytestmark = pytest.mark.fault

COPIED = ("pyproject.toml", "README.md", "LICENSE", ".gitignore", "scripts/build_hook.py")


@pytest.fixture(scope="module")
def builder(tmp_path_factory):
    """What a build needs, fetched before a test hides the machine's settings."""
    folder = tmp_path_factory.mktemp("builder")
    needs = ("hatchling", "editables", "platformdirs")
    uv("pip", "install", "--python", sys.executable, "--target", folder, *needs)
    return folder


class Checkout:
    """The game's source, with a lock that pins the stand-in's packages."""

    def __init__(self, folder, school, uv):
        self.folder, self.school, self._uv = folder, school, uv
        self.venv = folder.with_name("venv")
        left_out = shutil.ignore_patterns("__pycache__", "vendor", "*.strategy")
        shutil.copytree(ROOT / "src", folder / "src", ignore=left_out)
        (folder / "scripts").mkdir()
        for name in COPIED:
            shutil.copy(ROOT / name, folder / name)
        self.release("1")
        self.uv("venv", "--python", sys.executable, self.venv)

    def release(self, version):
        """Every file of a release holds its own path and the version."""
        locked = {}
        for name, paths in vendor._SOURCES.items():
            with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as archive:
                for path in paths.values():
                    entry, text = tarfile.TarInfo(f"package/{path}"), f"{path} {version}".encode()
                    entry.size = len(text)
                    archive.addfile(entry, io.BytesIO(text))
            tarball = packed.getvalue()
            self.school.files[f"/{name}/-/{name.split('/')[-1]}-{version}.tgz"] = tarball
            pin = {"version": version, "integrity": packages.integrity_of(tarball)}
            locked[f"node_modules/{name}"] = pin
        (self.folder / "package-lock.json").write_text(json.dumps({"packages": locked}))

    def uv(self, *arguments):
        subprocess.run([self._uv, "--quiet", *arguments], cwd=self.folder, check=True)

    def install(self, *what):
        self.uv("pip", "install", "--python", self.venv, "--no-deps", "--no-build-isolation", *what)

    def ask(self, expression):
        """What the installed game makes of it, away from the checkout."""
        python = shutil.which("python", path=self.venv / ("Scripts" if os.name == "nt" else "bin"))
        code = f"from binary_matchbox.offline.vendor import *; print({expression})"
        done = subprocess.run([python, "-c", code], cwd=self.venv, capture_output=True, text=True)
        return (done.stdout + done.stderr).strip()


@pytest.fixture
def checkout(builder, school, programs, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(builder))
    (tmp_path / ".npmrc").write_text(f"registry={school.mirror_url}\ncafile=~/ca.pem")
    return Checkout(tmp_path / "game", school, programs["uv"])


def test_an_editable_install_follows_the_lock(checkout):
    script = checkout.folder / "src/binary_matchbox/web/vendor/preact.js"
    checkout.install("--editable", ".")
    assert script.read_text() == "dist/preact.mjs 1"
    checkout.release("2")
    checkout.install("--editable", ".")
    assert script.read_text() == "dist/preact.mjs 2"
    checkout.release("3")
    assert (
        checkout.ask("files()['preact.js'].decode()") == script.read_text() == "dist/preact.mjs 3"
    )


def test_a_source_archive_holds_no_copy_and_its_wheel_has_them_all(checkout):
    checkout.install("--editable", ".")
    checkout.uv("build", "--sdist", "--no-build-isolation", "--python", checkout.venv)
    (source,) = checkout.folder.glob("dist/*.tar.gz")
    with tarfile.open(source) as archive:
        assert not [name for name in archive.getnames() if "/vendor/" in name]
    checkout.install(source)
    assert checkout.ask("FOLDER").startswith(str(checkout.venv))
    assert checkout.ask("*sorted(installed_files())").split() == [
        "NOTICE.txt", "bevan.LICENSE.txt", "bevan.woff2", "figtree-400.woff2", "figtree-700.woff2",
        "figtree.LICENSE.txt", "preact.LICENSE.txt", "preact.js",
    ]  # fmt: skip


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_git_url_brings_them(checkout):
    git = ["git", "-c", "user.name=Ana", "-c", "user.email=ana@example.org"]
    for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "Start"]):
        subprocess.run([*git, *words], cwd=checkout.folder, check=True)
    checkout.install(f"git+{checkout.folder.as_uri()}")
    font = checkout.ask("installed_files()['bevan.woff2'].decode()")
    assert font == "files/bevan-latin-400-normal.woff2 1"


def test_with_no_registry_it_installs_and_gets_them_later_without_changing_itself(checkout, school):
    published, school.files = school.files, {}
    checkout.install(".")
    shutil.rmtree(checkout.folder)
    assert "npm pack preact@1 @fontsource/bevan@1 @fontsource/figtree@1" in checkout.ask("files()")
    school.files = published
    assert checkout.ask("files()['preact.js'].decode()") == "dist/preact.mjs 1"
    school.files = {}
    assert checkout.ask("len(files()), installed_files()") == "8 None"


@pytest.fixture
def missing(school, tmp_path, monkeypatch):
    """This process's game lacks the files, and its registry is the stand-in."""
    monkeypatch.setattr(vendor, "FOLDER", tmp_path / "vendor")
    monkeypatch.setattr(packages, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr("binary_matchbox.server.main.run", lambda *_: print("serving"))
    (tmp_path / ".npmrc").write_text(f"registry={school.mirror_url}\ncafile=~/ca.pem")


def test_serve_says_what_to_do_and_serves_the_api_all_the_same(missing, run, school):
    result = run("serve", "--port", 0, "--no-browser", "--lang", "es")
    assert f"no se ha podido descargar de {school.mirror_url}/preact/-/" in result.err
    assert (result.code, result.out.endswith("serving\n")) == (0, True)


def test_site_refuses_a_file_with_the_wrong_hash(missing, run, school, tmp_path, monkeypatch):
    monkeypatch.setitem(site.PARTS, "pyodide", dict)
    preact = vendor._packages()[0]
    school.files[f"/preact/-/preact-{preact.version}.tgz"] = b"something else"
    result = run("site", "--out", tmp_path / "site")
    assert (result.code, "does not match its hash" in result.err) == (2, True)
    assert not preact.cached_file.exists()
    assert not vendor.FOLDER.exists()
